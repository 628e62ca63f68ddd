#include "ui/setup/BestCardOptions.h"

#include "core/common/Text.h"
#include "ui/common/Widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QRadioButton>
#include <QSpinBox>

namespace goodcard {

BestCardOptions::BestCardOptions()
    : m_appDeals(addWay("appDeals", tr("the &app deals"), tr("no cards needed. pass the laptop round, or use phones.")))
    , m_hidden(named("hiddenBallots", new QCheckBox(tr("hidden &ballots, passing the laptop"))))
    , m_bestColour(named("bestColour", new QCheckBox(tr("best &colour, the advanced rule: green gets +3"))))
    , m_drawColours(named("drawColours", new QCheckBox(tr("the app &draws the colours"))))
    , m_target(named("target", new QSpinBox))
    , m_floor(named("floorAtZero", new QCheckBox(Text::tr("scores never fall below &zero"))))
    , m_playOff(named("playOff", new QCheckBox(Text::tr("a &tie at the top is played off"))))
{
    addWay("realCards", tr("&real cards"), tr("you deal, and the app keeps score in three keys a round."));
    m_appDeals->setChecked(true);
    column()->addSpacing(em(0.8));
    for (QCheckBox *box : {m_hidden, m_bestColour, m_drawColours})
        column()->addWidget(box);
    const auto offerDraw = [this] { m_drawColours->setVisible(m_bestColour->isChecked() && !m_appDeals->isChecked()); };
    offerDraw();
    connect(m_bestColour, &QCheckBox::toggled, this, offerDraw);
    connect(m_appDeals, &QRadioButton::toggled, this, offerDraw);

    m_target->setRange(1, bestcard::maxTarget);
    m_target->setValue(bestcard::Rules().target);
    QFormLayout *house = addHouseRules();
    house->addRow(Text::tr("&points to win"), m_target);
    house->addRow(m_floor);
    house->addRow(m_playOff);
}

Setup BestCardOptions::setup(const QStringList &players, const QDateTime &now) const
{
    const bestcard::Rules rules{.target = m_target->value(),
                                .bestColour = m_bestColour->isChecked(),
                                .floorAtZero = m_floor->isChecked(),
                                .openBallots = !m_hidden->isChecked(),
                                .appDeals = m_appDeals->isChecked(),
                                .drawColours = !m_drawColours->isHidden() && m_drawColours->isChecked(),
                                .playOff = m_playOff->isChecked()};
    return bestcard::Setup{players, rules, now};
}

} // namespace goodcard
