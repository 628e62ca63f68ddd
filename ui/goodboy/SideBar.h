#pragma once

#include "ui/goodboy/Board.h"

#include <QWidget>

class QBoxLayout;

namespace goodcard::goodboy {

/// What every way to play shows beside the card: the clock, the commands and the way to the result.
class SideBar : public QWidget {
    Q_OBJECT
public:
    /// `extra` goes below the commands.
    SideBar(Table &table, const HostActions &actions, const QList<QWidget *> &extra);

    /// A layout of `play` with this bar beside it.
    QLayout *beside(QLayout *play);
};

/// A panel's title, with the button that edits what is in it.
QBoxLayout *makePanelTitle(const QString &title, QAction *edit);

} // namespace goodcard::goodboy
