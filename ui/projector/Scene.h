#pragma once

#include "ui/projector/Graphics.h"
#include "ui/projector/Motion.h"
#include "ui/sound/Sound.h"

#include <deque>

namespace goodcard::show {

/// Names and scores are no smaller, which is over 1/24 of a scene's height.
inline constexpr int nameSize = 48;
/// The share of the screen that a TV may crop at each edge. No text lies there.
inline constexpr qreal overscan = 0.05;

struct Layer {
    QRectF box; ///< From the corner of its piece.
    Graphic graphic;
    bool operator==(const Layer &) const = default;
};

/// Graphics that move as one.
struct Piece {
    QRectF box;
    QList<Layer> layers;
    qreal tilt = 0;
    QColor curtain; ///< In place of layers: a colour over the whole screen.
    QString meaning; ///< For a screen reader, where the labels do not say it all.
    QString button; ///< What a click on it presses on the laptop's page, by object name.
    Motion motion;

    /// `where` is in the scene's units, like `box`.
    Piece &with(const QRectF &where, const Graphic &graphic);
    Piece &with(const Graphic &graphic, qreal sideMargin = 0, qreal endMargin = 0);
    Piece &tilted(qreal degrees);
    Piece &means(const QString &text);
    Piece &presses(const QString &name);
    Piece &enters(const When &when, const Effect &effect);
    Piece &leaves(const When &when, const Effect &effect);
    bool operator==(const Piece &) const = default;
};

struct SoundCue {
    When when;
    Sound sound = Sound::Bark;
    bool operator==(const SoundCue &) const = default;
};

/// What the show looks and sounds like for now: a value, laid out left to right in units that make the screen at
/// least 1518 wide and 1138 high.
struct Scene {
    Scene() = default;
    Scene(const QSize &screen, const Theme &colours);

    QString name;
    GameKind game = GameKind::GoodBoy;
    const Theme *theme = &Theme::light();
    QSizeF size;
    QRectF area; ///< Inside the margins, and above the strip of keys.
    std::deque<Piece> pieces; ///< From back to front. Adding one moves no other.
    QList<SoundCue> sounds;
    std::optional<When> outcomeAt; ///< When it has shown all that the laptop and the phones then say.
    QDateTime staleAt; ///< When the clock will change it. Null for never.

    Piece &add(const QRectF &box);
    Piece &add(const QRectF &box, const Graphic &graphic) { return add(box).with(graphic); }
    /// Drops over all that was added before it, and is lifted again.
    void addCurtain(const QColor &colour, const When &down, const When &up);
    void play(Sound sound, const When &when) { sounds.append({when, sound}); }
    void changesAt(const QDateTime &time);

    /// In the game's face and the theme's ink. It may shrink by a third.
    Label text(const QString &words, int pixels) const;
    /// A player's name, which is shortened rather than shrunk.
    Label nameLabel(const QString &player, int pixels = nameSize) const;
    Plate sticker(const QColor &fill, qreal radius = 16, Plate::Shape shape = Plate::Rounded) const;

    /// For a language that is read from the right.
    void mirror();
    /// The piece there that presses a button, or null. None is clicked through a curtain.
    const Piece *buttonAt(const QPointF &point, const Ages &ages) const;
    /// How long each of its beats lasts.
    Ages beats() const;
    /// What it says once it has settled, a line for each piece.
    QString transcript() const;
};

} // namespace goodcard::show
