#include "ui/goodboy/PaperBoard.h"

#include "ui/goodboy/CardSheet.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/SideBar.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

PaperBoard::PaperBoard(Table &table, const HostActions &actions)
    : Board(table)
    , m_banner(new Banner)
{
    auto *side = new SideBar(table, actions, {makeButton(actions.leave)});
    QBoxLayout *play = makeColumn({m_banner, new Panel(makeColumn({new CardSheet(table)}))});
    play->setStretch(1, 1);
    setLayout(side->beside(play));
}

void PaperBoard::refresh()
{
    if (m_table.state().timeUp) {
        m_banner->tell(art::Mood::Sleepy, tr("Bring the card home"),
                       tr("Time’s up. Type in the totals from the paper card to see who won."));
    } else {
        m_banner->tell(art::Mood::Calm, tr("The card is in someone’s pocket"),
                       tr("The Handler writes each X on the paper card. At the end, type in its totals here."));
    }
}

} // namespace goodcard::goodboy
