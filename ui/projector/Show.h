#pragma once

#include "core/common/Settings.h"
#include "ui/projector/ShowWindow.h"

#include <QPointer>
#include <QScreen>

namespace goodcard::show {

/// The show on the laptop's screens, from its start to its stop. It keeps its window on the right screen as screens
/// come and go.
class Show : public QObject {
    Q_OBJECT
public:
    /// One that `resumes` was up when the app last ran.
    Show(Desk &desk, Room &room, Director &director, Settings &settings, bool resumes);
    ~Show() override;
    Q_DISABLE_COPY_MOVE(Show)

    void setWindowed(bool windowed);
    /// Takes the show to the next screen, and remembers it. If the laptop's window is there, they trade places.
    void swapScreens();

signals:
    /// The user closed its window.
    void closed();
    void laptopClosed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void watch(const QScreen *screen);
    void loseScreen(const QScreen *screen);
    QScreen *otherScreen() const;
    bool laptopIsNeeded() const;
    void place();
    void raiseWindow(QScreen *screen, bool coversLaptop);
    void forwardKey(QKeyCombination key);
    void forwardClick(const QString &button);
    void dropWindow();

    Desk &m_desk;
    Room &m_room;
    Settings &m_settings;
    Director &m_director;
    std::unique_ptr<ShowWindow> m_window;
    QPointer<QScreen> m_screen; ///< The one that the window fills.
    std::shared_ptr<void> m_screenSaverHold;
    QTimer m_placeSoon;
    bool m_windowed;
    bool m_hadOwnScreen; ///< Then it waits for one, rather than cover the laptop.
    bool m_lostScreen = false;
};

/// Puts a window that is about to open where the last swap left it, if both screens of that swap are there.
void resumeSwap(QWidget &window, const Settings &settings);

} // namespace goodcard::show
