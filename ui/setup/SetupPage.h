#pragma once

#include "core/table/Room.h"
#include "ui/common/Desk.h"

#include <QWidget>

class QLabel;

namespace goodcard {

class Options;
class RosterEditor;

/// Who plays and how, for either game.
class SetupPage : public QWidget {
    Q_OBJECT
public:
    SetupPage(Desk &desk, Room &room, Settings &settings, GameKind game, const QList<Player> &remembered);

private:
    void showEvent(QShowEvent *event) override;
    Setup draft() const;
    void followRoster();
    void start();

    Desk &m_desk;
    Room &m_room;
    Settings &m_settings;
    GameKind m_game;
    RosterEditor *m_roster;
    Options *m_options;
    QLabel *m_count;
};

} // namespace goodcard
