#include "ui/goodboy/ResultScreen.h"

#include "core/common/Text.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/goodboy/CardSheet.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/EventList.h"
#include "ui/goodboy/Forms.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

namespace {

/// Fifty names would not fit in a headline, and the card shows them all.
constexpr int mostNamesInHeadline = 5;

/// A secret match runs on honour, so its result says who read the card, and whose PIN was reset.
QStringList forTheRecord(const FinalView &view)
{
    constexpr qsizetype shown = 3;
    QStringList readers;
    for (const Reading &reading : view.readings)
        readers.append(view.table.names.value(reading.seat));
    readers.removeDuplicates();

    QStringList lines;
    if (!readers.isEmpty())
        lines.append(ResultScreen::tr("The card was read by %1.").arg(words::nameList(readers)));
    const QList<PinResetNotice> &resets = view.table.pinResets;
    for (const PinResetNotice &reset : resets.last(std::min(shown, resets.size())))
        lines.append(describeReset(reset, view.table.names));
    return lines;
}

} // namespace

ResultScreen::ResultScreen(Table &table, const QList<QAction *> &resultActions)
    : Board(table)
    , m_banner(new Banner)
    , m_events(new EventList(tr("Who caught whom"), words::storyLine))
    , m_record(makeNote({}, "record"))
    , m_share(makeButton("shareWin", {}, {}, this, [this] { settleTie(false); })->makePrimary())
    , m_settle(makeButton("settleTie", Text::tr("Most catches settles the tie"), Qt::Key_T, this,
                          [this] { settleTie(true); }))
    , m_fix(makeButton("fix", tr("Fix the story"), Qt::Key_F, this, [this] { m_table.check(m_table.teller().fix()); }))
    , m_bar(makeResultBar(resultActions))
{
    m_share->alsoOnClicker(Qt::Key_PageDown);
    m_events->setPlaceholder(tr("Nobody was caught."));
    connect(m_events, &EventList::picked, this, [this](const Fact &entry) {
        if (m_table.allows(Action::Correct))
            askAboutEntry(this, m_table, entry);
    });

    QBoxLayout *title = makeRow({makeHeading(tr("Who caught whom"), Face::Display, 1.2), m_fix});
    title->setStretch(0, 1);
    QBoxLayout *story = makeColumn({m_events, m_record});
    story->insertLayout(0, title);
    story->setStretch(1, 1);
    m_side = new Panel(story);
    m_side->setFixedWidth(em(24));
    QBoxLayout *sheets = makeRow({new Panel(makeColumn({new CardSheet(table)})), m_side});
    sheets->setSpacing(em(0.8));

    QBoxLayout *column = makeColumn({m_banner, m_bar});
    column->insertLayout(1, sheets, 1);
    column->insertLayout(2, makeAnswerRow({m_share, m_settle}));
    setLayout(column);
}

void ResultScreen::refresh()
{
    const TableState &state = m_table.state();
    const auto &view = std::get<FinalView>(*state.result);
    const bool isTied = catchesWouldSettleTie(view.table);

    // A button that goes would pass the focus, and Enter with it, to another.
    if (qobject_cast<Button *>(focusWidget()))
        setFocus();
    m_share->setVisible(state.untold);
    m_share->setLabel(isTied ? tr("Share the win") : Text::tr("And the winner is…"));
    m_settle->setVisible(isTied && state.untold);
    m_fix->setVisible(state.allows(Action::Fix));
    m_bar->setVisible(!state.untold);
    m_side->setVisible(!view.fromPaper);
    m_events->setEvents(view.table.card->events, view.table.names);
    m_record->setText(forTheRecord(view).join('\n'));
    m_record->setVisible(!m_record->text().isEmpty());

    if (!state.untold) {
        announceWinners(view);
    } else if (isTied) {
        const words::Question tie = words::tie(view.table);
        m_banner->tell(art::Mood::Sly, tie.headline, tie.advice);
    } else {
        m_banner->tell(art::Mood::Sly, Text::tr("Who has been a good boy?"), {});
    }
}

void ResultScreen::settleTie(bool byCatches)
{
    m_table.check(m_table.teller().settleTie(byCatches));
}

void ResultScreen::announceWinners(const FinalView &view)
{
    const Standings &standings = view.table.card->standings;
    const int winners = int(winnerNames(standings).size());
    QStringList lines = words::honours(view);
    if (lines.isEmpty() && view.endedAt.isValid())
        lines.append(tr("The match ended on %1.").arg(words::dateAndTime(view.endedAt)));
    m_banner->tell(art::Mood::Winner,
                   winners > mostNamesInHeadline ? Text::tr("%n player(s) share the win!", nullptr, winners)
                                                 : words::winners(standings),
                   lines.join(' '));
}

} // namespace goodcard::goodboy
