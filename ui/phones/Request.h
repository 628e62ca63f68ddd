#pragma once

#include "core/bestcard/Cards.h"
#include "core/goodboy/Moves.h"
#include "core/table/Proposal.h"

// All that a phone can say. The token decides which seat acts, and none of the host's moves can be spelt.
namespace goodcard::phones {

struct Hello {
    QString code;
    QByteArray token;
    QString language;
};

struct Ping { };

/// During set-up: takes the name at `line` of the list or the line with that `key`, or else adds one.
struct SignUp {
    QString name;
    std::optional<int> line;
    std::optional<int> key;
};

struct Claim {
    Seat seat = 0;
    QString pin;
    bool askHost = false; ///< If it takes the host's leave, rather than be refused.
};

struct AskToJoin {
    QString name;
};

/// Takes back what the phone has asked of the host.
struct NeverMind { };

struct ChoosePin {
    QString pin;
    bool keepFormer = false; ///< The one of their last match.
};

struct Peek {
    std::optional<int> round; ///< The serial of the round whose cards were seen.
    QDateTime when; ///< Of a reading of the card.
};

struct Vote {
    bestcard::Choice choice;
    int vote = 0;
    QDateTime when;
};

/// How a `call` names each `Proposal::Kind`. The first has a request of its own, `ready`.
inline constexpr std::array proposalWords{"", "last-round", "close-vote", "play-off", "rematch"};

struct Back {
    Proposal::Kind kind = Proposal::Deal;
    int about = 0;
    bool takeBack = false;
};

struct StartTimer { };

struct SitOut {
    bool sitsOut = true;
};

struct GoHome { };

struct LetIn {
    QString name;
};

/// In a practice round: the card that the sender says they hold.
struct Say {
    bestcard::Card card = bestcard::Card::Kite;
};

/// A catch or a challenge: a new one, or one of the sender's own written anew.
struct Entry {
    goodboy::EntryKind kind = goodboy::EntryKind::Catch;
    Seat other = 0;
    QDateTime when;
    bool justNow = false; ///< `when` is only the time of the tap.
    std::optional<int> replaces;
    bool sameTime = false; ///< As the entry that it replaces.
    bool check = false; ///< The player wants to be asked if it looks unlikely.
    bool onTheSpot = false; ///< The time of the tap is also when it happened.
    std::optional<QString> command; ///< A correction without one keeps what was there.
    std::optional<QString> quote;
};

struct Retract {
    int entry = 1;
};

/// The sender has seen whether they start with the card.
struct Acknowledge { };

/// Of a type that this Good Card does not have. A page keeps sending a request until it is answered.
struct Unknown { };

struct Request {
    QString id; ///< Comes back in the answer, and makes a repeated entry harmless.
    QString match;
    std::variant<Hello, Ping, SignUp, Claim, AskToJoin, NeverMind, ChoosePin, Peek, Vote, Entry, Retract, Acknowledge,
                 Back, StartTimer, SitOut, GoHome, LetIn, Say, Unknown>
        what;
    std::optional<Seat> as; ///< The seat that the phone had when the player acted.
};

/// Nothing if it is not a message of the protocol.
std::optional<Request> readRequest(const QByteArray &message);

} // namespace goodcard::phones
