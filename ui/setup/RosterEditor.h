#pragma once

#include "ui/common/Desk.h"
#include "ui/setup/LobbyModel.h"

#include <QWidget>

class QGridLayout;
class QListView;

namespace goodcard {

class NameField;

/// The players of a new match: typed, pasted or picked from those who played before, then put in order.
class RosterEditor : public QWidget {
    Q_OBJECT
public:
    RosterEditor(Desk &desk, Lobby &lobby, QList<Player> remembered);

    /// Takes in what is still in the field. False if that was refused, or has to be asked about.
    bool addTyped();

signals:
    /// Enter in the empty field.
    void finished();

private:
    void moveCurrent(int by);
    void offer(QList<Player> remembered);

    Lobby &m_lobby;
    LobbyModel *m_model;
    NameField *m_field;
    QListView *m_list;
    QGridLayout *m_offers;
};

} // namespace goodcard
