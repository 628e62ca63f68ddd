#pragma once

#include "ui/common/Words.h"
#include "ui/print/Document.h"

// What the pages of both games share.
namespace goodcard::printing {

inline constexpr Type captionType{.size = 2.7, .ink = greyInk};
inline constexpr Type columnType{.size = 2.7, .align = Qt::AlignCenter, .ink = greyInk};
inline constexpr qreal sectionGap = 5;

/// The game's mark and title, with what the page is, and a note at the far side.
void addMasthead(Flow &flow, GameKind game, const QString &subtitle, const QString &note = {});
/// A crown and a sentence.
void addWinners(Flow &flow, GameKind game, const Standings &standings);
void addHeading(Flow &flow, GameKind game, const QString &heading);
/// Each step beside its drawing, in the largest letters that fit `height`. If even small ones do not, it runs on.
void addLesson(Flow &flow, GameKind game, const QList<words::LessonStep> &steps, qreal height);
void addBullets(Flow &flow, const QStringList &lines);

} // namespace goodcard::printing
