#pragma once

#include "core/table/TableState.h"
#include "ui/common/Art.h"

// What happens in the sample weekend of Good Boy!
namespace goodcard::sample {

/// Something that happened to the card.
struct Deed {
    goodboy::Fact fact;
    bool forgotten = false; ///< It has no note, and comes out only at the check.
};

/// One thing that the learner can say or do, and what comes of it.
struct Choice {
    QString label;
    art::Mood mood = art::Mood::Calm;
    QString headline;
    QString answer;
    QList<Deed> deeds; ///< With none, the learner tries again.
};

struct Scene {
    QString when;
    QString headline;
    QString text;
    art::Mood mood = art::Mood::Calm;
    QList<Deed> unseen; ///< What the friends have done since the last scene.
    QList<Choice> choices;
};

/// The learner, who is the first Handler, and four friends.
QStringList players();
/// However they are played, the learner ends with the card.
QList<Scene> scenes();

/// What the friends say at the telling, and what to click. It follows the learner through any wrong turn.
QString coachLine(const TableState &state, const QList<Deed> &deeds);

} // namespace goodcard::sample
