#pragma once

#include "ui/common/Desk.h"
#include "ui/projector/Animator.h"
#include "ui/projector/Situation.h"

namespace goodcard::show {

/// What the desk has to show now.
Situation situationAt(Desk &desk);

/// Follows the desk while the show runs, and keeps the right scene playing.
class Director : public QObject {
    Q_OBJECT
public:
    explicit Director(Desk &desk);

    Animator &animator() { return m_animator; }
    /// A scene worth drawing ahead, or an empty one.
    Scene likelyNext() const;
    void setScreenSize(const QSize &size);
    /// Over the laptop's own window, the show adds that window's keys and messages.
    void setCoversLaptop(bool covers);
    /// Ends the animation or, if there is none, the pause on a reveal.
    void skip();
    /// Looks at the desk once the laptop's pages have had their turn: one of them may yet set a cue.
    void refreshSoon();

private:
    void refresh();
    void followView();
    void showMessage(const QString &message);

    Desk &m_desk;
    Animator m_animator;
    Situation m_situation;
    QSize m_screenSize{1920, 1080};
    bool m_coversLaptop = false;
    bool m_cut = true;
    bool m_listStale = false;
    bool m_refreshQueued = false;
    QTimer m_keysShown;
    Alarm m_sceneStale;
    Alarm m_messageRead;
};

} // namespace goodcard::show
