#pragma once

#include "core/table/ReplayView.h"

#include <QWidget>

class QLabel;

namespace goodcard {

class Button;
class Desk;
class PlaceModel;
class Room;

/// A finished best card! match, round by round, with its deals face up. The show follows it.
class ReplayPage : public QWidget {
    Q_OBJECT
public:
    ReplayPage(Desk &desk, Room &room, const bestcard::FinalView &result);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeControls();
    void turnTo(qsizetype step);

    Room &m_room;
    QList<ReplayView> m_steps;
    qsizetype m_step = 0;
    PlaceModel *m_places;
    QLabel *m_sentence;
    QLabel *m_detail;
    Button *m_first;
    Button *m_previous;
    Button *m_last;
    Button *m_next;
    Button *m_done; ///< In place of `m_next` at the result, so that a held arrow key stops there.
};

} // namespace goodcard
