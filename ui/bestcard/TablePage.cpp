#include "ui/bestcard/TablePage.h"

#include "ui/bestcard/DiscussionTimer.h"
#include "ui/bestcard/LookStages.h"
#include "ui/bestcard/Overrule.h"
#include "ui/bestcard/ResultStages.h"
#include "ui/bestcard/ScoreTable.h"
#include "ui/bestcard/VoteStages.h"
#include "ui/common/Widgets.h"
#include "ui/privacy/SeatLocks.h"

#include <QAction>

namespace goodcard::bestcard {

namespace {

/// The serial of the round in which the laptop has been round the table.
constexpr auto looksNote = "looks-skipped";

/// Looks, ballots and the timer change under a stage; anything else needs a new one.
bool fitsSameStage(const PublicView &a, const PublicView &b)
{
    if (!a.round || !b.round)
        return a == b;
    return std::tie(a.names, a.round->vote, a.round->verdict, a.round->ballotsOpen)
        == std::tie(b.names, b.round->vote, b.round->verdict, b.round->ballotsOpen);
}

} // namespace

TablePage::TablePage(Desk &desk, std::shared_ptr<Match> match)
    : m_desk(desk)
    , m_match(std::move(match))
    , m_shown(view())
    , m_stageColumn(makeColumn({}))
    , m_status(makeHeading({}, Face::Marker, 1.3))
    , m_timer(new DiscussionTimer(desk, m_match))
    , m_scores(new ScoreTable)
{
    setWindowTitle(gameTitle(GameKind::BestCard));
    m_status->setObjectName("status");
    addOverrules();
    QBoxLayout *side = makeColumn({m_status, m_scores, m_timer});
    side->addLayout(makeRow({new Button(m_correct), new Button(m_finish)}));
    auto *panel = new Panel(side);
    panel->setFixedWidth(em(20.2));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(em(), em(0.6), em(), em(0.8));
    row->setSpacing(em());
    row->addLayout(m_stageColumn, 1);
    row->addWidget(panel);

    connect(m_scores, &ScoreTable::roundActivated, this,
            [this](int number) { askToCorrectRound(m_desk, m_match, number); });
    connect(m_match.get(), &Match::publicViewChanged, this, &TablePage::followMatch);
    connect(m_match.get(), &Match::notesChanged, this, &TablePage::followMatch);
    showStep(firstStep(view()));
}

void TablePage::addOverrules()
{
    const auto add = [this](const char *name, const QString &text, const QKeySequence &key,
                            const std::function<void()> &act) {
        auto *action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcut(key);
        action->setAutoRepeat(false);
        connect(action, &QAction::triggered, this, act);
        addAction(action);
        return action;
    };
    m_correct = add("correct", tr("&Correct or void an earlier round…"), Qt::CTRL | Qt::Key_E,
                    [this] { askToCorrectRound(m_desk, m_match, int(view().rounds.size())); });
    m_correct->setIconText(tr("correct"));
    m_void = add("void", tr("&Void this round"), Qt::CTRL | Qt::Key_D, [this] { voidRound(); });
    m_leave = add("leave", tr("Remove a &player…"), Qt::CTRL | Qt::Key_L, [this] { askWhoLeaves(m_desk, m_match); });
    m_hidden = add("hiddenBallots", tr("&Hidden ballots"), Qt::CTRL | Qt::Key_G, [this] {
        m_desk.check(m_match->submit(SetBallots{!view().rules.openBallots}));
        refresh();
    });
    m_hidden->setCheckable(true);
    m_last = add("callLastRound", tr("Call the &last round"), Qt::CTRL | Qt::Key_K,
                 [this] { m_desk.check(m_match->submit(LastRound())); });
    m_finish =
        add("finish", tr("&Finish now"), Qt::CTRL | Qt::Key_F, [this] { m_desk.check(m_match->submit(Finish())); });
    m_finish->setIconText(tr("finish"));
}

void TablePage::voidRound()
{
    if (m_desk.check(m_match->submit(VoidRound())))
        m_desk.say(tr("that round never happened. players can come and go before the next."));
}

bool TablePage::areLooksSkipped() const
{
    return view().round && m_match->note(looksNote).toInt() == view().round->serial;
}

void TablePage::takeStep(Step step)
{
    const bool leavesLooks = m_step.kind == Step::Look && step.kind == Step::Table;
    showStep(step);
    if (leavesLooks && view().round->nextToLook)
        m_desk.check(m_match->setNote(looksNote, QByteArray::number(view().round->serial)));
}

void TablePage::followMatch()
{
    // A page that has been left lives on until the event loop deletes it.
    if (!parentWidget())
        return;
    const PublicView before = std::exchange(m_shown, view());
    if (!fitsSameStage(before, view())) {
        showStep(firstStep(before));
        return;
    }
    const auto lostBallot = [&](Seat seat) { return before.round->voted[seat] && !view().round->voted[seat]; };
    // After an undo, the laptop goes back to whoever's ballot it took.
    if (const std::optional<Seat> voter = view().round ? nextSeat(view(), -1, lostBallot) : std::nullopt)
        showStep(ballotOf(*view().round, voter));
    else
        refresh();
}

Step TablePage::firstStep(const PublicView &before) const
{
    if (view().over) {
        const bool endedByReveal = view().rounds.size() > before.rounds.size() && view().rounds.last().counted;
        return {endedByReveal ? Step::Table : Step::Winners};
    }
    const std::optional<OpenRoundView> &round = view().round;
    if (!round || !round->dealt || round->verdict || round->splitVotes > 0 || round->voted.contains(true))
        return {};
    if (areLooksSkipped())
        return {};
    const SeatLocks locks(*m_match, m_desk.clock());
    const auto looker =
        nextSeat(view(), -1, [&](Seat seat) { return round->looks[seat] == 0 && !locks.hasPhone(seat); });
    return looker ? Step{Step::Look, *looker} : Step();
}

Stage *TablePage::makeStage(Step step)
{
    switch (step.kind) {
    case Step::Winners: return new WinnersStage(m_desk, m_match);
    case Step::PickLooker: return new PickLookerStage(m_desk, m_match);
    case Step::Look: return new LookStage(m_desk, m_match, step.seat);
    case Step::PassBallot: return new PassBallotStage(m_desk, m_match, step.seat);
    case Step::Ballot: return new BallotStage(m_desk, m_match, step.seat);
    case Step::Table: break;
    }
    if (!view().round)
        return new RevealStage(m_desk, m_match);
    if (view().round->verdict)
        return new VerdictStage(m_desk, m_match);
    return new TalkStage(m_desk, m_match);
}

void TablePage::showStep(Step step)
{
    Stage *former = std::exchange(m_stage, makeStage(step));
    m_step = step;
    if (former)
        former->disconnect(this);
    discard(former);
    m_stageColumn->addWidget(m_stage);
    connect(m_stage, &Stage::stepRequested, this, &TablePage::takeStep);
    refresh();
    m_stage->show();
    m_stage->setFocus();
}

void TablePage::refresh()
{
    const PublicView &table = view();
    const QString number = QString::number(table.rounds.size() + (table.round ? 1 : 0));
    if (table.over)
        m_status->setText(tr("final scores"));
    else if (table.lastRoundCalled)
        m_status->setText(tr("last round. the leader wins."));
    else if (table.round || !table.rounds.isEmpty())
        m_status->setText(tr("round %1. first to %2.").arg(number, QString::number(table.rules.target)));
    else
        m_status->setText(tr("first to %1.").arg(table.rules.target));
    m_scores->setView(table);
    m_timer->setVisible(table.round && !table.round->verdict);
    m_correct->setEnabled(!table.rounds.isEmpty());
    m_void->setEnabled(table.round.has_value());
    m_last->setEnabled(!table.over && !table.lastRoundCalled);
    m_hidden->setChecked(!table.rules.openBallots);
    for (QAction *action : {m_finish, m_leave, m_hidden})
        action->setEnabled(!table.over);

    const bool hiddenBallot =
        m_step.kind == Step::PassBallot || (m_step.kind == Step::Ballot && !table.round->ballotsOpen);
    const bool isPrivate = m_step.kind == Step::Look || hiddenBallot;
    const bool calls = isPrivate || m_step.kind == Step::Ballot;
    m_desk.setCue({.kind = table.over ? Cue::Finale : Cue::Play,
                   .game = GameKind::BestCard,
                   .step = m_step.kind == Step::Winners ? finaleSteps(table.standings) : 0,
                   .calling = calls ? std::optional(m_step.seat) : std::nullopt,
                   .looksSkipped = areLooksSkipped(),
                   .needsLaptop = isPrivate});
    m_stage->refresh();
}

} // namespace goodcard::bestcard
