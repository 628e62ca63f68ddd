#pragma once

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

} // namespace goodcard
