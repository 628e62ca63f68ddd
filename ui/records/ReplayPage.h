#pragma once

#include "core/match/Playback.h"

#include <QWidget>

class QLabel;
class QListView;

namespace goodcard {

class Button;
class PlaceModel;
class Room;
class StepModel;

/// A finished best card! match, move by move, with its deals face up. The show follows it.
class ReplayPage : public QWidget {
    Q_OBJECT
public:
    ReplayPage(Room &room, Playback playback);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeControls();
    int position() const;
    void seek(int moves);
    void showFrame();
    QString detailOf(const Frame &frame) const;

    Room &m_room;
    StepModel *m_steps;
    PlaceModel *m_places;
    QListView *m_list;
    QLabel *m_sentence;
    QLabel *m_detail;
    QList<Button *> m_backward;
    QList<Button *> m_forward;
};

} // namespace goodcard
