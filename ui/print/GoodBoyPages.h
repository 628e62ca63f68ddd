#pragma once

#include "ui/print/Document.h"

namespace goodcard::printing {

/// A view without a card gives a sheet to fill in. `result` may be null.
Document goodBoySheet(const goodboy::PublicView &table, const goodboy::FinalView *result, Paper paper);
Document goodBoyKit(const goodboy::PublicView &table, Paper paper);

/// The height of the folding card, which doubles for a crowd.
qreal pocketCardHeight(const goodboy::PublicView &table);
void drawPocketCard(Canvas &canvas, QRectF box, const goodboy::PublicView &table, const QString &caption);

/// A box for each X that a player can get, the first `marks` of them stamped. The last is heavier: it is the way out.
void drawMarkBoxes(Canvas &canvas, const QRectF &box, int boxes, int marks, int variation);
/// The outline of a name tag.
void drawBone(Canvas &canvas, const QRectF &box, const QPen &pen);
/// On bones if they are short, and otherwise as a list.
void addCommands(Flow &flow, const QStringList &commands, qreal boneHeight);
/// "Ends Sun 25 Oct 2026, 18:00", or a line to write it on.
QString deadlineText(const goodboy::PublicView &table);
/// Those that the match has changed.
QStringList houseRules(const goodboy::Rules &rules);

} // namespace goodcard::printing
