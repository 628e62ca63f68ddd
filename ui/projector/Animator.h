#pragma once

#include "core/common/Alarm.h"
#include "ui/projector/Scene.h"

#include <QSet>

namespace goodcard::show {

/// Runs the beats of the scene that is up: asks for frames while one is under way, and calls out its sounds.
class Animator : public QObject {
    Q_OBJECT
public:
    enum Change {
        Animate, ///< Beats that are new start now.
        Settle, ///< They are over at once, and only their last sound is heard.
        Cut, ///< Nothing has just happened in the game, so nothing moves or sounds.
    };

    explicit Animator(const Clock &clock);

    void present(Scene scene, Change change);
    /// Ends the beats that are running.
    void skip();
    /// Lets the beats that have played play again.
    void forget() { m_seen.clear(); }

    const Scene &scene() const { return m_scene; }
    Ages ages() const;
    bool isMoving() const { return !m_started.isEmpty(); }

signals:
    void frameDue();
    /// The scene has no outcome still to come.
    void outcomeShown();
    void soundDue(goodcard::Sound sound);

private:
    void advance();
    bool isToCome(const SoundCue &cue) const;

    const Clock &m_clock;
    Alarm m_nextFrame;
    Scene m_scene;
    Ages m_lengths;
    QSet<QString> m_seen;
    QHash<QString, QDateTime> m_started;
    Ages m_heard; ///< How far each running beat's sounds have been played.
};

} // namespace goodcard::show
