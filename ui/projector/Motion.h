#pragma once

#include <QEasingCurve>
#include <QHash>
#include <QPointF>

#include <optional>

namespace goodcard::show {

/// Milliseconds into a beat. A beat is one thing that happened, such as "reveal 3". It plays when a scene first names
/// it, and carries on when that scene is made anew.
struct When {
    QString beat;
    int ms = 0;
    When operator+(qsizetype later) const { return {beat, ms + int(later)}; }
    bool operator==(const When &) const = default;
};

When beat(const QString &what, qint64 which = 0);

/// The milliseconds that each running beat has had. Any other is over.
using Ages = QHash<QString, qint64>;

/// How a piece differs from the way it rests.
struct Pose {
    QPointF offset;
    qreal scale = 1;
    qreal width = 1; ///< Nothing when it is seen edge on.
    qreal angle = 0;
    qreal opacity = 1;
    bool operator==(const Pose &) const = default;
};

/// A way in from a pose, or out to it.
struct Effect {
    Pose pose;
    int length = 0;
    QEasingCurve::Type curve = QEasingCurve::OutCubic;
    bool waits = false; ///< On the way in, the piece is seen in that pose until its time comes.
    bool operator==(const Effect &) const = default;
};

namespace effect {
inline constexpr Effect cut{};
inline constexpr Effect fade{{.opacity = 0}, 220};
inline constexpr Effect pop{{.scale = 0.3, .opacity = 0.4}, 320, QEasingCurve::OutBack};
inline constexpr Effect rise{{.offset = {0, 50}, .opacity = 0}, 320};
inline constexpr Effect stamp{{.scale = 2.6, .angle = -14, .opacity = 0.1}, 200, QEasingCurve::InQuad};
/// Half of a turn: one side leaves with it, and then the other enters.
inline constexpr Effect flip{{.scale = 1.12, .width = 0}, 130, QEasingCurve::OutQuad};

constexpr Effect flight(QPointF offset, qreal angle = 0)
{
    return {{.offset = offset, .angle = angle}, 420};
}
} // namespace effect

struct Tween {
    When when;
    Effect effect;
    bool operator==(const Tween &) const = default;
};

/// A piece that has an exit is no part of the settled scene, so it must say nothing that the others do not.
struct Motion {
    std::optional<Tween> entrance;
    std::optional<Tween> exit;

    /// Nothing while the piece is off stage.
    std::optional<Pose> poseAt(const Ages &ages) const;
    bool operator==(const Motion &) const = default;
};

} // namespace goodcard::show
