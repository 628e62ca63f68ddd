#pragma once

#include "core/bestcard/Cards.h"
#include "ui/common/Theme.h"

#include <QPolygonF>

#include <variant>

class QPainter;

// What a scene is drawn with. Each is a plain value, so that equal ones are drawn once and kept.
namespace goodcard::show {

/// Shrinks to fit its box, down to `smallest`, and is then narrowed or shortened.
struct Label {
    QString text;
    Face face = Face::Display;
    int size = 48;
    int smallest = 48;
    QColor ink;
    Qt::AlignmentFlag side = Qt::AlignHCenter; ///< Left is where reading starts.
    bool wraps = false;

    template <class T> Label with(T Label::*field, const T &value) const
    {
        Label label = *this;
        label.*field = value;
        return label;
    }
    Label in(const QColor &colour) const { return with(&Label::ink, colour); }
    Label aligned(Qt::AlignmentFlag to) const { return with(&Label::side, to); }
    Label downTo(int pixels) const { return with(&Label::smallest, std::min(pixels, size)); }
    Label wrapped() const { return with(&Label::wraps, true); }
    /// On one line at its full size.
    qreal width() const;
    bool operator==(const Label &) const = default;
};

/// A flat shape. With an edge it is a sticker, and casts a shadow.
struct Plate {
    enum Shape { Rounded, Bone, Star, Bubble };
    QColor fill;
    QColor edge;
    qreal radius = 16;
    Shape shape = Rounded;
    bool operator==(const Plate &) const = default;
};

/// A file of resources/drawings.
struct Drawing {
    QString name;
    QColor ink = Qt::black;
    bool operator==(const Drawing &) const = default;
};

struct PlayingCard {
    std::optional<bestcard::Card> card; ///< Absent: face down.
    QColor paper;
    bool operator==(const PlayingCard &) const = default;
};

struct ColourCard {
    bestcard::Colour colour = bestcard::Colour::Green;
    bool operator==(const ColourCard &) const = default;
};

/// A line through points that are measured from its box's corner.
struct Stroke {
    QPolygonF points;
    QColor ink;
    qreal width = 6;
    Qt::PenStyle style = Qt::SolidLine;
    bool operator==(const Stroke &) const = default;
};

/// Part of a ring, clockwise from the top.
struct Dial {
    qreal share = 1;
    QColor ink;
    bool operator==(const Dial &) const = default;
};

struct Rays {
    QColor ink;
    bool operator==(const Rays &) const = default;
};

struct QrSymbol {
    QString url;
    bool operator==(const QrSymbol &) const = default;
};

using Graphic = std::variant<Label, Plate, Drawing, PlayingCard, ColourCard, Stroke, Dial, Rays, QrSymbol>;

/// How far a graphic may reach beyond its box, with shadows, accents and descenders.
inline constexpr qreal bleed = 18;

void paintGraphic(QPainter &painter, const QRectF &box, const Graphic &graphic);

} // namespace goodcard::show
