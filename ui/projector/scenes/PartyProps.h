#pragma once

#include "ui/common/PartyWords.h"
#include "ui/projector/scenes/Props.h"

// What the ceremony, the lobby and the party's picture share.
namespace goodcard::show {

/// With names that leave room for each other in a sentence.
Recap withShortNames(Recap recap);

/// A rosette around a drawing. `variation` picks its colour.
void withMedal(Piece &piece, const Scene &scene, const QRectF &box, const QString &drawing, int variation);
/// A medal, and beside it the title, who gets it and why.
Piece &addHonourCard(Scene &scene, const QRectF &box, const words::Honour &honour, int variation);
/// One bone with all their names.
Piece &addChampionTag(Scene &scene, const QRectF &box, const words::Honour &champions);
/// A chip for each of the party's figures.
QList<Piece *> addFigures(Scene &scene, const QRectF &room, const Recap &recap);

struct StandingsLook {
    QString title;
    int hiddenRanks = 0; ///< Those down to this rank are still to be told.
    qreal lowestLine = 34; ///< Whoever does not fit then is only counted.
    bool crowns = true; ///< Not before the ceremony has named the champion.
};
/// A card with each player's place and wins.
void addPartyStandings(Scene &scene, const QRectF &room, const Recap &recap, const StandingsLook &look);

} // namespace goodcard::show
