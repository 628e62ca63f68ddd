#pragma once

#include "core/match/Views.h"

namespace goodcard {

/// One player's part in a finished match, as the hall of fame counts it.
struct SeatResult {
    int score = 0;
    bool winner = false;
    int bestCardsHeld = 0;
    int bluffsWon = 0; ///< Held the best card, and the table was wrong.
    int ballotsCast = 0; ///< In the deciding votes of rounds whose best card was shown.
    int ballotsRight = 0;
    int catchesMade = 0; ///< Only catches that gave an X.
    int catchesSuffered = 0;
    QList<int> caughtBy; ///< Catches suffered, by the catcher's seat. Empty where that is not known.
    bool operator==(const SeatResult &) const = default;
};

/// What the archive keeps beside a log, so that lists and statistics replay nothing. All of it is public.
struct Summary {
    GameKind game = GameKind::GoodBoy;
    QStringList players; ///< As typed; `labelsFor` tells namesakes apart.
    bool over = false;
    QDateTime startedAt;
    QDateTime deadline;
    QDateTime endedAt; ///< When it counts. Finishing it late or fixing it does not move that.
    QList<SeatResult> results; ///< Empty until the match is over.
    QStringList people; ///< By seat, the id that its latest rename gave, if any.
    bool operator==(const Summary &) const = default;
};

QList<SeatResult> resultsOf(const goodboy::FinalView &view);
QList<SeatResult> resultsOf(const bestcard::FinalView &view);

} // namespace goodcard
