#include "ui/projector/Motion.h"

#include <cmath>

namespace goodcard::show {

namespace {

/// Below 0 before it starts, and 1 or more once it is done.
qreal progressOf(const Tween &tween, const Ages &ages)
{
    const auto age = ages.constFind(tween.when.beat);
    if (age == ages.cend())
        return 1;
    const auto elapsed = qreal(*age - tween.when.ms);
    if (tween.effect.length == 0)
        return elapsed < 0 ? -1 : 1;
    return elapsed / tween.effect.length;
}

Pose towards(const Effect &effect, qreal rested)
{
    const qreal share = 1 - QEasingCurve(effect.curve).valueForProgress(rested);
    const Pose &pose = effect.pose;
    return {.offset = pose.offset * share,
            .scale = std::lerp(1.0, pose.scale, share),
            .width = std::lerp(1.0, pose.width, share),
            .angle = pose.angle * share,
            .opacity = std::min(1.0, std::lerp(1.0, pose.opacity, share))};
}

} // namespace

When beat(const QString &what, qint64 which)
{
    return {what + ' ' + QString::number(which)};
}

std::optional<Pose> Motion::poseAt(const Ages &ages) const
{
    const qreal gone = exit ? progressOf(*exit, ages) : -1;
    if (gone >= 1)
        return {};
    if (gone >= 0)
        return towards(exit->effect, 1 - gone);
    const qreal arrived = entrance ? progressOf(*entrance, ages) : 1;
    if (arrived >= 1)
        return Pose();
    if (arrived < 0 && !entrance->effect.waits)
        return {};
    return towards(entrance->effect, std::max(0.0, arrived));
}

} // namespace goodcard::show
