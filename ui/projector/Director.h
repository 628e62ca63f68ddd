#pragma once

#include "core/common/Settings.h"
#include "ui/common/Desk.h"
#include "ui/projector/Animator.h"
#include "ui/projector/Situation.h"

namespace goodcard::show {

/// What the room has to show now.
Situation situationIn(const Room &room, Archive &archive);

/// Follows the room while the show runs on a screen or in a browser, and keeps the right scene playing.
class Director : public QObject {
    Q_OBJECT
public:
    Director(Desk &desk, Room &room, Archive &archive, Settings &settings);
    ~Director() override;
    Q_DISABLE_COPY_MOVE(Director)

    Animator &animator() { return m_animator; }
    /// The animator's scene for browsers: in their shape, and with nothing of the laptop's window. Kept while they
    /// watch.
    const Scene &wall() const { return m_wall; }
    /// A scene worth drawing ahead, or an empty one.
    Scene likelyNext() const;
    void setScreenSize(const QSize &size);
    /// Over the laptop's own window, the show adds that window's keys and messages.
    void setCoversLaptop(bool covers);
    // While the room can see the show in either way, the table tells no outcome before it does.
    void setOnScreen(bool onScreen);
    void setInBrowsers(bool inBrowsers);
    void setBlackedOut(bool blackedOut);
    bool isBlackedOut() const { return m_blackedOut; }
    /// Ends the animation or, if there is none, the pause on a reveal.
    void skip();
    /// One scene for all the changes of a move.
    void refreshSoon();

signals:
    /// Browsers may have something new to see.
    void wallChanged();
    void blackOutChanged();

private:
    void refresh();
    void readLaptop();
    void setWall(const Scene &scene);
    void followTable();
    void followPage();
    void follow(const TableEvents &events);
    void actOut(const TableEvent &event);
    void tellOutcome();
    void setPace();
    void showMessage(const QString &message);

    Desk &m_desk;
    Room &m_room;
    Archive &m_archive;
    Settings &m_settings;
    Animator m_animator;
    Situation m_situation;
    QSize m_screenSize{1920, 1080};
    bool m_coversLaptop = false;
    Scene m_wall;
    bool m_onScreen = false;
    bool m_inBrowsers = false;
    bool m_blackedOut = false;
    bool m_cut;
    int m_newsCount = 0;
    bool m_listStale = false;
    bool m_refreshQueued = false;
    QTimer m_keysShown;
    Alarm m_sceneStale;
    Alarm m_messageRead;
};

} // namespace goodcard::show
