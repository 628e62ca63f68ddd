#pragma once

#include "core/stats/Party.h"

#include <QWidget>

class QComboBox;

namespace goodcard {

using OpenParty = std::function<void(const Party &)>;

/// The hall of fame's parties, newest first. It hides while there are none.
class PartyList : public QWidget {
    Q_OBJECT
public:
    explicit PartyList(const OpenParty &open);

    void setParties(const QList<Party> &parties);

private:
    QList<Party> m_parties;
    QComboBox *m_choice;
};

} // namespace goodcard
