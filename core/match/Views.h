#pragma once

#include "core/bestcard/Views.h"
#include "core/goodboy/Views.h"

#include <array>

namespace goodcard {

/// Also the index of that game's alternative in each variant below.
enum class GameKind { GoodBoy, BestCard };
inline constexpr std::array gameWords{"good-boy", "best-card"};

using Setup = std::variant<goodboy::Setup, bestcard::Setup>;
using PublicView = std::variant<goodboy::PublicView, bestcard::PublicView>;
using SeatView = std::variant<goodboy::SeatView, bestcard::SeatView>;
using FinalView = std::variant<goodboy::FinalView, bestcard::FinalView>;

template <class GoodBoy, class BestCard> GameKind kindOf(const std::variant<GoodBoy, BestCard> &either)
{
    return GameKind(either.index());
}

inline int mostPlayersOf(GameKind kind)
{
    return kind == GameKind::GoodBoy ? goodboy::maxPlayers : bestcard::maxPlayers;
}

/// "good-boy" or "best-card", as in files and on the command line.
QString gameWord(GameKind kind);
/// The game's title, which is not translated.
QString gameTitle(GameKind kind);

// What both games' public views have.
QStringList namesOf(const PublicView &view);
QList<bool> seatedOf(const PublicView &view);
bool isOver(const PublicView &view);
Steps stepsOf(const PublicView &view);
/// Empty while a secret or paper card hides them.
Standings standingsOf(const PublicView &view);

} // namespace goodcard
