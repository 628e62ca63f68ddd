#pragma once

#include "core/common/Dice.h"
#include "core/table/Lobby.h"

#include <QWidget>

class QBoxLayout;
class QFormLayout;
class QRadioButton;

namespace goodcard {

/// One game's side of the set-up page.
class Options : public QWidget {
    Q_OBJECT
public:
    Options();

    virtual void setPlayers(const Lobby &lobby) = 0;
    virtual Setup setup(const QStringList &players, const QDateTime &now) const = 0;

protected:
    QBoxLayout *column() const { return m_column; }
    /// A way to play, with the sentence that explains it.
    QRadioButton *addWay(const QString &name, const QString &title, const QString &sentence);
    /// Ends the column with the house rules, folded away.
    QFormLayout *addHouseRules(const QList<QAction *> &beside = {});

    template <class Field> static Field *named(const char *name, Field *field)
    {
        field->setObjectName(name);
        return field;
    }

private:
    QBoxLayout *m_column;
};

} // namespace goodcard
