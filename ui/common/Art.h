#pragma once

#include "core/bestcard/Cards.h"
#include "ui/common/Lines.h"
#include "ui/common/Theme.h"

#include <QPainterPath>

class QPainter;

// The drawings and shapes that window, projector and paper share. All of them stay vectors.
namespace goodcard::art {

enum class Mood { Calm, Happy, Sly, Caught, Sleepy, Winner };

/// Centres a file of resources/drawings, such as "marks/paw", in `box`. A line drawing takes the `ink`.
void draw(QPainter &painter, const QRectF &box, const QString &name, const QColor &ink = Qt::black);

QString dog(Mood mood);
/// Empty for the best card, which is blank.
QString drawing(bestcard::Card card);
QString symbol(bestcard::Colour colour);
/// Dark ink can be read on each.
QColor hue(bestcard::Colour colour);

/// A name tag that fills `box`.
QPainterPath bone(const QRectF &box);
/// An X in ink. `variation` tilts it, the same way each time.
void drawStamp(QPainter &painter, const QRectF &box, const QColor &ink, int variation);
/// A colour card: its symbol on its hue.
void drawColour(QPainter &painter, const QRectF &box, bestcard::Colour colour);
/// A card of best card!, face up with its drawing and word, or face down if `card` is absent.
void drawCard(QPainter &painter, const QRectF &box, std::optional<bestcard::Card> card, const QColor &paper,
              const QColor &ink);
/// The size of its letters, as a share of its width.
inline constexpr qreal nameOnCard = 0.14;

} // namespace goodcard::art
