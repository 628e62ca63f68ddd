#pragma once

#include "core/common/Text.h"
#include "ui/common/Boxes.h"
#include "ui/projector/Scene.h"
#include "ui/projector/Situation.h"

// What several scenes are laid out and furnished with.
namespace goodcard::show {

QRectF centred(const QSizeF &size, const QPointF &centre);
QRectF squareIn(const QRectF &room);
/// The shape of a playing card.
QRectF cardAt(const QPointF &centre, qreal height);

/// Boxes of those widths in centred lines: as many as `room` holds.
QList<QRectF> flow(const QRectF &room, const QList<qreal> &widths, qreal height, qreal gap);
/// The number of columns that brings `count` cells closest to the `ideal` size.
int columnsFor(const QSizeF &room, qsizetype count, const QSizeF &ideal);
/// Which of `pages` is up. They turn by themselves.
int pageOf(Scene &scene, const Situation &situation, qsizetype pages);

/// The countdown, whose next tick changes the scene.
QString timeLeft(Scene &scene, const QDateTime &now, const QDateTime &endsAt);

/// For use in sentences, where one very long name would crowd out the rest.
QStringList shortened(QStringList names);
/// A name as large as a box of that height allows.
Label nameFor(const Scene &scene, const QString &name, qreal height);
/// A small tilt, the same each time for the same `index`.
qreal wobble(qsizetype index);

/// The top corners of best card! are kept this wide for the round's number and the weekend's clock.
inline constexpr qreal cornerWidth = 260;

/// Takes the top of `room`. Returns the title's piece.
Piece &addHeading(Scene &scene, QRectF &room, const QString &title, const QString &subtitle);
/// A bone in Good Boy!, an index card in best card!
Piece &addTag(Scene &scene, const QRectF &box, const QString &name, bool highlighted = false);
/// Fills `room` with name tags, and returns them.
QList<Piece *> addTags(Scene &scene, const QRectF &room, const QStringList &names, qsizetype highlighted = -1);
/// Three cards, with the blank one on top.
void addFan(Scene &scene, const QRectF &room);
/// The dog beside a fan of cards.
void addMascots(Scene &scene, const QRectF &room);
void addRays(Scene &scene, const QRectF &box, const When &when);
void addConfetti(Scene &scene, const When &when);
/// Takes the side of `room` if phones are invited.
void addInvitation(Scene &scene, QRectF &room, const Invitation &invitation);

} // namespace goodcard::show
