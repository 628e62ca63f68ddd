#pragma once

#include "core/match/Views.h"

#include <QColor>
#include <QFont>
#include <QLocale>
#include <QPalette>

namespace goodcard {

/// The colours of window, projector and phone. Text in an `on…` colour goes on the fill of that name;
/// `ink`, `muted`, `redInk` and `greenInk` go on `background` and `surface`.
struct Theme {
    bool isDark = false;
    QColor background;
    QColor surface;
    QColor line;
    QColor ink;
    QColor muted;
    QColor redInk; ///< X's, errors and lost points.
    QColor greenInk;
    QColor collar; ///< The accent of Good Boy!
    QColor onCollar;
    QColor green; ///< The accent of best card!
    QColor onGreen;
    QColor tag; ///< Bone-shaped name tags.
    QColor onTag;
    QColor card; ///< Index cards.
    QColor onCard;

    static const Theme &light();
    static const Theme &dark();
    /// Whichever of the two a widget is showing.
    static const Theme &of(const QPalette &palette);

    /// With the game's accent as the highlight.
    QPalette palette(GameKind game = GameKind::GoodBoy) const;
};

enum class Face {
    Body,
    Display, ///< Round and bold: headings, and Good Boy!
    Marker, ///< The marker pen of best card!
};

inline Face faceOf(GameKind game)
{
    return game == GameKind::GoodBoy ? Face::Display : Face::Marker;
}

/// Some systems start at 9 points, which nobody reads across a table.
inline constexpr qreal usualPointSize = 11;

/// Gives all text the theme's faces, at the system's size, so that it looks the same on every laptop.
void useThemeFonts(QLocale::Language language);
QFont scaledFont(QFont font, qreal scale);
/// For widgets: `scale` times the window's text size.
QFont scaledFont(Face face, qreal scale);
/// For scenes and paper, which have their own units.
QFont pixelFont(Face face, qreal pixels);
/// `lines` heights of the window's text in pixels, so that layouts grow with it.
int em(qreal lines = 1);

} // namespace goodcard
