#pragma once

#include "core/table/Room.h"
#include "ui/common/Desk.h"
#include "ui/common/Words.h"

#include <QWidget>

class QBoxLayout;

namespace goodcard {

class Button;

/// How to play, by the rules of the match at hand. The projector shows the step that the host is on.
class LessonPage : public QWidget {
    Q_OBJECT
public:
    LessonPage(Desk &desk, Room &room, GameKind game);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void listSteps();
    void turnTo(int step);

    Room &m_room;
    GameKind m_game;
    QList<words::LessonStep> m_steps;
    int m_step = 0;
    QList<Button *> m_markers;
    QBoxLayout *m_contents;
    QBoxLayout *m_sheet;
    Button *m_next;
};

} // namespace goodcard
