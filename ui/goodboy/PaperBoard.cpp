#include "ui/goodboy/PaperBoard.h"

#include "ui/goodboy/CardSheet.h"
#include "ui/goodboy/Parts.h"
#include "ui/goodboy/SideBar.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

PaperBoard::PaperBoard(const Table &table, const HostActions &actions)
    : Board(table)
    , m_banner(new Banner)
    , m_card(new CardSheet)
{
    auto *side = new SideBar(table, actions, {makeButton(actions.leave)});
    QBoxLayout *play = makeColumn({m_banner, new Panel(makeColumn({m_card}))});
    play->setStretch(1, 1);
    setLayout(side->beside(play));
    connect(side, &SideBar::timeUpChanged, this, &PaperBoard::refresh);
}

void PaperBoard::refresh()
{
    m_card->setRows(tableRows(m_table.view()));
    if (m_table.isTimeUp()) {
        m_banner->tell(art::Mood::Sleepy, tr("Bring the card home"),
                       tr("Time’s up. Type in the totals from the paper card to see who won."));
    } else {
        m_banner->tell(art::Mood::Calm, tr("The card is in someone’s pocket"),
                       tr("The Handler writes each X on the paper card. At the end, type in its totals here."));
    }
}

} // namespace goodcard::goodboy
