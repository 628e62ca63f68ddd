#pragma once

#include "core/archive/Archive.h"
#include "ui/common/Desk.h"

#include <QWidget>

class QGridLayout;
class QLineEdit;
class QListWidget;

namespace goodcard {

/// The players of a new match: typed, pasted or picked from those who played before, then put in order.
class RosterEditor : public QWidget {
    Q_OBJECT
public:
    RosterEditor(Desk &desk, QList<Player> remembered);

    QStringList names() const;
    /// Empty for a player who is to be found or added by name.
    QStringList playerIds() const;
    void addPlayer(const Player &player);
    /// Takes in what is still in the field. False if that was refused.
    bool addTyped();

signals:
    void changed();
    /// Enter in the empty field.
    void finished();

private:
    void takePaste(const QString &text);
    void moveCurrent(int by);
    void offerRemembered();

    Desk &m_desk;
    QLineEdit *m_field;
    QListWidget *m_list;
    QGridLayout *m_offers;
    QList<Player> m_remembered;
    qsizetype m_typedLength = 0;
};

} // namespace goodcard
