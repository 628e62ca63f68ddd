#pragma once

#include "ui/common/Desk.h"
#include "ui/table/Room.h"

#include <QWidget>

namespace goodcard {

class Button;

/// How to play, on one screen. The step that the host is on is the one that the projector shows.
class LessonPage : public QWidget {
    Q_OBJECT
public:
    LessonPage(Desk &desk, Room &room, GameKind game);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void turnTo(int step);

    Room &m_room;
    GameKind m_game;
    int m_step = 0;
    QList<Button *> m_markers;
};

} // namespace goodcard
