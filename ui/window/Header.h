#pragma once

#include "core/table/Room.h"
#include "ui/common/Desk.h"

#include <QWidget>

class QLabel;

namespace goodcard {

/// The strip above every page: the way back, the page's title, undo, and the projector and phones.
class Header : public QWidget {
    Q_OBJECT
public:
    Header(Desk &desk, QAction *back);

    void setTitle(const QString &title, bool isMatch);

private:
    QAction *m_back;
    QWidget *m_backButton;
    QLabel *m_title;
    QWidget *m_steps;
};

/// What the desk says, below the header. News goes by itself; an error stays until it is dismissed or play goes on.
QWidget *makeMessageBar(Desk &desk, Room &room);

} // namespace goodcard
