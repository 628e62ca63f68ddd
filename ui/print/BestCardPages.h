#pragma once

#include "ui/print/Documents.h"

namespace goodcard::printing {

/// A view with names and no standings gives a sheet to fill in.
Document bestCardSheet(const bestcard::PublicView &table, Paper paper);
Document bestCardKit(const std::optional<Setup> &rules, Paper paper, Sides sides);

inline constexpr qreal scoreTableHeight = 27;
/// Who gets what, as a reminder.
void drawScoreTable(Canvas &canvas, QRectF box, const bestcard::Rules &rules);
/// The leading players' totals, round by round. Before any round it is a grid to draw on.
void drawChart(Canvas &canvas, QRectF box, const bestcard::PublicView &table);
/// The line that the chart gives the player at that place in the standings; no pen if it leaves them out.
QPen chartLine(qsizetype place);

} // namespace goodcard::printing
