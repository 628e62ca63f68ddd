#pragma once

#include "core/match/Match.h"

// Moves below the table, for the tests of core/match and for made-up logs. Tests of play go through `Table`.
namespace goodcard::test {

inline Result<void> attempt(Match &match, const QJsonObject &move)
{
    return match.attempt(move).worded();
}

template <class M> Result<void> attempt(Match &match, const M &move)
{
    return attempt(match, writeMove(move));
}

/// Returns the move as it would be stored.
inline Result<QJsonObject> attempt(Game &game, QJsonObject move, const QDateTime &now, Dice &dice)
{
    return game.attempt(move, now, dice).worded().map([&] { return move; });
}

} // namespace goodcard::test
