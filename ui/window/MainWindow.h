#pragma once

#include "ui/common/Desk.h"

#include <QMainWindow>
#include <QPointer>

class QScrollArea;

namespace goodcard {

class Header;

/// Menus, a header and one page at a time.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(const Services &services);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Desk &desk() { return *m_desk; }
    /// Call once the features have added their actions. Opens the match that was open last.
    void populate();

protected:
    void changeEvent(QEvent *event) override;

private:
    void addMenus();
    void takePage();
    void layOver(QWidget *page);
    void goBack();
    void showDeskPage(const Cue &resumed = {});
    void setPage(QWidget *page);
    void applyPalette();

    std::unique_ptr<Desk> m_desk;
    QScrollArea *m_scroller;
    Header *m_header = nullptr;
    QAction *m_back = nullptr;
    QMenu *m_matchMenu = nullptr;
    QList<QWidget *> m_overlays; ///< The last is showing. The others wait, so that a set-up keeps its names.
};

} // namespace goodcard
