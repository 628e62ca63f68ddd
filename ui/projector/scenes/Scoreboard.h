#pragma once

#include "ui/projector/scenes/Props.h"

namespace goodcard::show {

/// A bone with the name, and whether that player is out or has left.
void addNameTag(const Scene &scene, Piece &piece, QRectF box, const Standing &standing);

/// The card of Good Boy!: a line for each player, in columns once there are many.
class Scoreboard {
public:
    /// With more players than this it needs the whole width of a scene.
    static constexpr int fewPlayers = 12;

    Scoreboard(Scene &scene, const QRectF &room, qsizetype lines, int marksToLose);

    /// The square before a name, for a rank or the Handler's card.
    QRectF badge(qsizetype line) const;
    /// With `stamped`, the player's last X lands then.
    Piece &addPlayer(qsizetype line, const Standing &standing, const std::optional<When> &stamped = {});
    /// The same with their rank, or a crown.
    Piece &addRanked(qsizetype line, const Standing &standing);
    /// Tints a line. It goes before that line's player.
    Piece &addHighlight(qsizetype line);

private:
    QRectF cell(qsizetype line) const;
    QRectF tag(qsizetype line) const;
    qreal marksWidth() const;
    void addMarks(Piece &piece, qsizetype line, const Standing &standing, const std::optional<When> &stamped);

    Scene &m_scene;
    int m_marksToLose;
    qsizetype m_rows = 1;
    QRectF m_first;
    bool m_hasSlots = true; ///< A box for each X; without the room, one X and a number.
};

} // namespace goodcard::show
