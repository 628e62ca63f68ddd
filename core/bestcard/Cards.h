#pragma once

#include "core/common/Roster.h"

#include <array>

namespace goodcard {
class Fields;
}

namespace goodcard::bestcard {

// clang-format off
enum class Card {
    Kite, Fish, Teapot, Umbrella, Cactus, Rocket, Snail, Crown, Anchor, Banana,
    Key, Ghost, Ladder, Mushroom, Bicycle, Sock, Moon, Guitar, Candle, Glasses,
    Best,
};
/// The cards' names in the match file, and of their drawings.
inline constexpr std::array cardWords{
    "kite", "fish", "teapot", "umbrella", "cactus", "rocket", "snail", "crown", "anchor", "banana",
    "key", "ghost", "ladder", "mushroom", "bicycle", "sock", "moon", "guitar", "candle", "glasses",
    "best",
};
// clang-format on
inline constexpr int prettyGoodCards = int(Card::Best);

enum class Colour { Green, Red, Blue, Yellow, Purple };
inline constexpr std::array colourWords{"green", "red", "blue", "yellow", "purple"};
inline constexpr std::array colourDeck{Colour::Green,  Colour::Red,    Colour::Red,    Colour::Blue,  Colour::Blue,
                                       Colour::Yellow, Colour::Yellow, Colour::Purple, Colour::Purple};

/// By seat; nothing for a player who has left.
template <class T> using BySeat = QList<std::optional<T>>;

/// A ballot, a verdict, or (a player or the centre only) the place of the best card.
struct Choice {
    enum Kind { Player, Centre, NoVote, GiveUp };
    Kind kind = Centre;
    Seat seat = 0;

    static constexpr Choice player(Seat seat) { return {Player, seat}; }
    static constexpr Choice centre() { return {Centre}; }
    static constexpr Choice noVote() { return {NoVote}; }
    static constexpr Choice giveUp() { return {GiveUp}; }
    constexpr bool isPlace() const { return kind == Player || kind == Centre; }
    bool operator==(const Choice &) const = default;
};

struct Deal {
    BySeat<Card> noted;
    BySeat<Card> held;
    Card centre = Card::Best;

    Choice bestCard() const
    {
        const qsizetype holder = held.indexOf(std::optional(Card::Best));
        return holder < 0 ? Choice::centre() : Choice::player(Seat(holder));
    }
    std::optional<Card> cardAt(Choice place) const
    {
        return place.kind == Choice::Player ? held.value(place.seat) : centre;
    }
    void fields(Fields &json);
    bool operator==(const Deal &) const = default;
};

} // namespace goodcard::bestcard
