#pragma once

#include "core/table/Room.h"
#include "ui/common/Desk.h"

#include <QWidget>

class QLabel;

namespace goodcard {

class Button;

/// The strip above every page: the way back, the page's title, undo, the projector and phones, and More.
class Header : public QWidget {
    Q_OBJECT
public:
    explicit Header(Desk &desk);

    enum Kind { Home, Match, Elsewhere };
    void setPage(const QString &title, Kind kind);

signals:
    void backAsked();
    void moreAsked(QPoint at);

private:
    Button *m_back;
    QLabel *m_title;
    QWidget *m_steps;
    Button *m_more;
};

/// What the desk says, below the header. News goes by itself; an error stays until it is dismissed or play goes on.
QWidget *makeMessageBar(Desk &desk, Room &room);

} // namespace goodcard
