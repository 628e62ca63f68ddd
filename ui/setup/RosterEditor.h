#pragma once

#include "ui/common/Desk.h"
#include "ui/setup/LobbyModel.h"

#include <QWidget>

class QGridLayout;
class QLineEdit;
class QListView;

namespace goodcard {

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

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool addNames(const QStringList &names);
    void undoAdding();
    int addPlayer(const Player &player);
    void takePaste(const QString &text);
    void moveCurrent(int by);
    void offerRemembered();

    Desk &m_desk;
    Lobby &m_lobby;
    LobbyModel *m_model;
    QLineEdit *m_field;
    QListView *m_list;
    QGridLayout *m_offers;
    QList<Player> m_remembered;
    QList<QList<int>> m_added; ///< The keys of the lines that each paste or entry made, for undo.
    qsizetype m_typedLength = 0;
};

} // namespace goodcard
