#pragma once

#include "core/common/Settings.h"
#include "core/table/Room.h"
#include "ui/common/Desk.h"
#include "ui/window/Zoom.h"

#include <QMainWindow>

class QScrollArea;

namespace goodcard {

class Caption;
class Header;

/// What `main` builds and hands in.
struct Services {
    Library &library;
    const Clock &clock;
    Dice &dice;
    Settings &settings;
};

/// Menus, a header and one page at a time.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow(const Services &services, Room &room);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Desk &desk() { return m_desk; }
    /// Call once the features have added their actions. Opens the match that was open last.
    void populate();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void addMenus();
    void fillMatchMenu();
    void showMore(QPoint at);
    bool pressByPlace(const QKeyEvent &event);
    void leavePage();
    QWidget *makeHomePage();
    void setUp(GameKind game);
    void takePage();
    void layOver(QWidget *page);
    void goBack();
    void followTable();
    void showDeskPage();
    void setPage(QWidget *page);
    void applyPalette();

    Services m_services;
    Room &m_room;
    Zoom m_zoom;
    Desk m_desk{this};
    QScrollArea *m_scroller;
    Header *m_header = nullptr;
    Caption *m_caption = nullptr;
    QAction *m_back = nullptr;
    QMenu *m_matchMenu = nullptr;
    QList<QWidget *> m_overlays; ///< The last is showing. The others wait.
};

} // namespace goodcard
