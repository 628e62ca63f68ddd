#include "ui/goodboy/ResultScreen.h"

#include "ui/common/GoodBoyWords.h"
#include "ui/common/ResultBar.h"
#include "ui/goodboy/CardSheet.h"
#include "ui/goodboy/Parts.h"
#include "ui/goodboy/StoryScreen.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

namespace {

/// Fifty names would not fit in a headline, and the card shows them all.
constexpr int mostNamesInHeadline = 5;

} // namespace

ResultScreen::ResultScreen(const Table &table, const HostActions &actions, bool withFinale)
    : Board(table)
    , m_kind(withFinale ? Cue::Finale : Cue::Play)
    , m_banner(new Banner)
    , m_card(new CardSheet)
    , m_cardPanel(new Panel(makeColumn({m_card})))
    , m_story(new StoryScreen(table, actions))
    , m_next(makeButton("next", {}, {}, this, [this] { goTo(Cue::Finale, m_step + 1); })->makePrimary())
    , m_tell(makeButton("story", {}, Qt::Key_Return, this,
                        [this] { goTo(m_kind == Cue::Story ? Cue::Play : Cue::Story); }))
    , m_previous(
          makeButton("previous", tr("Step back"), Qt::Key_Backspace, this, [this] { goTo(Cue::Finale, m_step - 1); }))
    , m_skip(makeButton("skipFinale", tr("Skip to the winners"), Qt::Key_S, this,
                        [this] { goTo(Cue::Finale, maxPlayers); }))
    , m_again(makeButton("finaleAgain", tr("Play the finale again"), Qt::Key_F, this, [this] { goTo(Cue::Finale); }))
    , m_bar(makeResultBar(table.desk))
{
    m_step = table.desk.cue().step; // Zero, unless another page came between.
    QBoxLayout *buttons = makeRow({m_next, m_tell, m_previous, m_skip, m_again});
    buttons->setStretch(0, 1);
    QBoxLayout *column = makeColumn({m_banner, m_cardPanel, m_story, m_bar});
    column->insertLayout(3, buttons);
    column->setStretch(1, 1);
    column->setStretch(2, 1);
    setLayout(column);
}

void ResultScreen::refresh()
{
    const auto view = std::get<FinalView>(*m_table.match->finalView());
    const Standings &standings = view.table.card->standings;
    const int steps = finaleSteps(standings);
    const bool inFinale = m_kind == Cue::Finale;
    m_step = inFinale ? std::clamp(m_step, 0, steps) : steps;
    const bool counting = m_step < steps;
    // Totals from paper have no story.
    if (m_kind == Cue::Story && view.fromPaper)
        m_kind = Cue::Play;
    const bool inStory = m_kind == Cue::Story;

    m_card->setRows(resultRows(view.table, m_step));
    if (inStory)
        m_story->setView(view);
    m_cardPanel->setVisible(!inStory);
    m_story->setVisible(inStory);
    m_next->setVisible(counting);
    m_tell->setVisible(!counting && !view.fromPaper);
    m_previous->setVisible(inFinale);
    m_previous->setEnabled(m_step > 0);
    m_skip->setVisible(counting);
    m_again->setVisible(!inFinale);
    m_bar->setVisible(!counting);
    if (counting) {
        m_next->setLabel(m_step + 1 < steps ? tr("Who is next?") : tr("And the winner is…"));
        announceStep(standings);
    } else {
        m_tell->setLabel(inStory ? tr("Back to the result") : tr("Tell the story"));
        announceWinners(view);
    }
    m_table.desk.setCue({.kind = m_kind, .step = inFinale ? m_step : 0});
}

void ResultScreen::goTo(Cue::Kind kind, int step)
{
    m_kind = kind;
    m_step = step;
    setFocus();
    refresh();
}

void ResultScreen::announceStep(const Standings &standings)
{
    QStringList names;
    Standing told;
    for (const Standing &standing : standings) {
        if (isToldBy(m_step, standings, standing.seat) && !isToldBy(m_step - 1, standings, standing.seat)) {
            names.append(standing.name);
            told = standing;
        }
    }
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
    QStringList lines = m_kind == Cue::Story ? QStringList() : words::honours(view);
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
