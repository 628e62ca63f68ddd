#pragma once

#include "ui/common/Desk.h"

#include <QWidget>

namespace goodcard {

class Button;

/// How to play, on one screen. The step that the host is on is the one that the projector shows.
class LessonPage : public QWidget {
    Q_OBJECT
public:
    LessonPage(Desk &desk, GameKind game);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void turnTo(int step);

    Desk &m_desk;
    GameKind m_game;
    int m_step = 0;
    QList<Button *> m_markers;
};

} // namespace goodcard
