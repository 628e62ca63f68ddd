#include "ui/goodboy/ResultScreen.h"

#include "ui/common/GoodBoyWords.h"
#include "ui/goodboy/CardSheet.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/StoryScreen.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

namespace {

/// Fifty names would not fit in a headline, and the card shows them all.
constexpr int mostNamesInHeadline = 5;

} // namespace

ResultScreen::ResultScreen(Table &table, const HostActions &actions, const QList<QAction *> &resultActions)
    : Board(table)
    , m_banner(new Banner)
    , m_cardPanel(new Panel(makeColumn({new CardSheet(table)})))
    , m_story(new StoryScreen(table, actions))
    , m_next(makeButton("next", {}, {}, this, [this] { stepBy(1); })->makePrimary())
    , m_tell(makeButton("story", {}, Qt::Key_Return, this, [this] { m_table.tellStory(!m_table.state().story); }))
    , m_previous(makeButton("previous", tr("Step back"), Qt::Key_Backspace, this, [this] { stepBy(-1); }))
    , m_skip(makeButton("skipFinale", tr("Skip to the winners"), Qt::Key_S, this, [this] { stepBy(maxPlayers); }))
    , m_again(makeButton("finaleAgain", tr("Play the finale again"), Qt::Key_F, this, [this] { stepBy(-maxPlayers); }))
    , m_tieBreak(makeButton("tieBreak", tr("Most catches settles the tie"), Qt::Key_T, this,
                            [this] {
                                m_table.play(SetRules{{!viewOf(m_table).rules.catchesBreakTies}});
                                refresh();
                            }))
    , m_bar(makeResultBar(resultActions))
{
    m_next->alsoOnClicker(Qt::Key_PageDown);
    m_previous->alsoOnClicker(Qt::Key_PageUp);
    QBoxLayout *buttons = makeRow({m_next, m_tell, m_tieBreak, m_previous, m_skip, m_again});
    m_tieBreak->setCheckable(true);
    buttons->setStretch(0, 1);
    QBoxLayout *column = makeColumn({m_banner, m_cardPanel, m_story, m_bar});
    column->insertLayout(3, buttons);
    column->setStretch(1, 1);
    column->setStretch(2, 1);
    setLayout(column);
}

void ResultScreen::refresh()
{
    const TableState &state = m_table.state();
    const auto &view = std::get<FinalView>(*state.result);
    const bool counting = state.phase() == Phase::Finale;
    // A button that goes would pass the focus, and Enter with it, to another.
    if (qobject_cast<Button *>(focusWidget()))
        setFocus();
    if (state.story)
        m_story->setView(view);
    m_cardPanel->setVisible(!state.story);
    m_story->setVisible(state.story);
    m_next->setVisible(counting);
    m_tell->setVisible(!counting && !view.fromPaper);
    m_previous->setVisible(!state.story);
    m_previous->setEnabled(state.finaleStep != 0);
    m_skip->setVisible(counting);
    m_again->setVisible(!counting);
    // Before any place is told, so that nobody knows whom it favours, and again for second thoughts.
    m_tieBreak->setVisible(state.finaleStep.value_or(0) == 0 && !state.story && catchesWouldSettleTie(view.table));
    m_tieBreak->setChecked(view.table.rules.catchesBreakTies);
    m_bar->setVisible(!counting);
    if (counting) {
        m_next->setLabel(*state.finaleStep + 1 < state.finaleSteps() ? tr("Who is next?") : tr("And the winner is…"));
        announceStep(view.table.card->standings, *state.finaleStep);
    } else {
        m_tell->setLabel(state.story ? tr("Back to the result") : tr("Tell the story"));
        announceWinners(view);
    }
}

void ResultScreen::stepBy(int steps)
{
    m_table.tellFinale(m_table.state().finaleStep.value_or(m_table.state().finaleSteps()) + steps);
}

void ResultScreen::announceStep(const Standings &standings, int step)
{
    const auto [names, told] = placeToldAt(standings, step);
    if (names.isEmpty()) {
        m_banner->tell(art::Mood::Sly, tr("Who has been a good boy?"),
                       tr("Gather round. We count down from the most X’s to the winners."));
        return;
    }
    const QString who =
        names.size() > mostNamesInHeadline ? tr("%n player(s)", nullptr, int(names.size())) : words::nameList(names);
    //: %1 is a rank.
    const QString place = tr("Place %1, with %n X(’s).", nullptr, told.score).arg(words::number(told.rank));
    m_banner->tell(told.score > 0 ? art::Mood::Caught : art::Mood::Calm, who,
                   told.left ? tr("Left before the end.") : place);
}

void ResultScreen::announceWinners(const FinalView &view)
{
    const Standings &standings = view.table.card->standings;
    const int winners = int(winnerNames(standings).size());
    QStringList lines = m_table.state().story ? QStringList() : words::honours(view);
    if (const auto gaps = std::ranges::count_if(view.table.card->events, &Event::gap); gaps > 0)
        lines.append(tr("The story has %n gap(s), and mending may change the result.", nullptr, int(gaps)));
    if (lines.isEmpty() && view.endedAt.isValid())
        lines.append(tr("The match ended on %1.").arg(words::dateAndTime(view.endedAt)));
    m_banner->tell(art::Mood::Winner,
                   winners > mostNamesInHeadline ? tr("%n player(s) share the win!", nullptr, winners)
                                                 : words::winners(standings),
                   lines.join(' '));
}

} // namespace goodcard::goodboy
