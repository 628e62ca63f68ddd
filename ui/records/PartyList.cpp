#include "ui/records/PartyList.h"

#include "ui/common/Button.h"
#include "ui/common/PartyWords.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QComboBox>

namespace goodcard {

PartyList::PartyList(const OpenParty &open)
    : m_choice(new QComboBox)
{
    m_choice->setObjectName("parties");
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMaximumWidth(em(30));
    auto *caption = new QLabel(tr("&Parties"));
    caption->setBuddy(m_choice);
    auto *button = new Button("openParty", tr("Champion and awards"), Qt::CTRL | Qt::Key_A);
    connect(button, &Button::clicked, this, [this, open] { open(m_parties.at(m_choice->currentIndex())); });
    QBoxLayout *row = makeRow({caption, m_choice, button, nullptr});
    row->setStretchFactor(m_choice, 3);
    setLayout(row);
}

void PartyList::setParties(const QList<Party> &parties)
{
    m_parties = parties;
    const int chosen = m_choice->currentIndex();
    QStringList lines;
    for (const Party &party : parties)
        lines.append(words::partyLine(party));
    m_choice->clear();
    m_choice->addItems(lines);
    m_choice->setCurrentIndex(chosen < lines.size() ? std::max(chosen, 0) : 0);
    setHidden(parties.isEmpty());
}

} // namespace goodcard
