#pragma once

#include "core/table/Ceremony.h"

// How a party is told on the laptop, the wall, paper and phones.
namespace goodcard::words {

/// Its name, or one that fits any party.
QString partyName(const Party &party);
/// "23 to 25 October 2026".
QString days(const Period &period);
/// "Lake house · 23 to 25 October 2026", for a list.
QString partyLine(const Party &party);
/// "13 matches", "9 players", and the rounds and catches if there were any.
QStringList partyFigures(const Recap &recap);

/// For a column of wins: "2", "2 + 1 shared" or "1 shared".
QString winCount(const Record &record);
/// "Won 2 of 13 matches" or, with shared wins, "2 wins, and 1 shared".
QString winsOf(const Record &record);

/// A title, an award or a moment.
struct Honour {
    QString title;
    QStringList names; ///< Of those who get it. A moment has none.
    QString reason;
    QString drawing; ///< A name for `art::draw`.
    QString quote;

    /// "Ana and Ben" or, of more than `most`, "Ana, Ben and 7 more".
    QString who(qsizetype most = 4) const;
    /// All of it in a line or two, to be read out.
    QString sentence() const;
};

Honour championship(const Recap &recap);
Honour honour(const Recap &recap, const Award &award);
Honour honour(const Recap &recap, const Moment &moment);
/// What the ceremony says at its present step.
Honour announcement(const Ceremony &ceremony);
/// The championship, if anybody won, and the awards.
QList<Honour> honoursOf(const Recap &recap);
/// One player's own: their place, titles and figures.
QStringList keepsake(const Recap &recap, int player);
/// The whole recap as plain text.
QString recapText(const Recap &recap);

} // namespace goodcard::words
