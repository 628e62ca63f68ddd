#include "ui/bestcard/BestCardPage.h"

#include "core/common/Text.h"
#include "ui/bestcard/Overrule.h"
#include "ui/bestcard/ScoreView.h"
#include "ui/bestcard/Steps.h"
#include "ui/common/BestCardWords.h"
#include "ui/common/Widgets.h"
#include "ui/platform/ScreenReader.h"
#include "ui/privacy/RoomQuestion.h"

#include <QAction>

namespace goodcard::bestcard {

namespace {

/// Looks, ballots and the timer change under a step; anything else needs a new one.
bool fitsSameStep(const TableState &a, const TableState &b)
{
    if (!a.round() || !b.round())
        return a.view == b.view && a.phase() == b.phase();
    const auto stepOf = [](const TableState &state) {
        return std::tie(state.turn, state.buildUp, state.bestCard()->names, state.round()->vote, state.round()->verdict,
                        state.round()->ballotsOpen, state.talk);
    };
    return stepOf(a) == stepOf(b);
}

/// When it runs out it says so, and nothing more.
QWidget *makeTimer(Table &table)
{
    QLabel *left = makeHeading({}, Face::Display, 1.4);
    left->setObjectName("timeLeft");
    left->setAlignment(Qt::AlignCenter);
    auto *more = new Button("timer", {}, Qt::Key_T);
    more->makeRepeatable();
    more->setFocusPolicy(Qt::TabFocus);
    auto *timer = new QWidget;
    timer->setLayout(makeColumn({left, more}));
    QObject::connect(more, &Button::clicked, timer, [&table] { table.check(table.windTimer()); });
    QObject::connect(more, &Button::clicked, left, [left] { announce(left); });
    QObject::connect(&table, &Table::happened, left, [left](const TableEvents &events) {
        if (events.contains(TableEvent{TableEvent::TimeUp}))
            desktop::announce(left, BestCardPage::tr("time. no rush."));
    });
    drawOnTime(table, timer, [=, &table] {
        const QDateTime end = table.state().deadline();
        const qint64 seconds = (table.clock().now().msecsTo(end) + 999) / 1000;
        left->setText(seconds > 0 ? words::minutesAndSeconds(seconds) : BestCardPage::tr("time. no rush."));
        left->setVisible(end.isValid());
        more->setVisible(table.state().turn.kind == Turn::None);
        more->setLabel(end.isValid() ? Text::tr("a minute more") : Text::tr("two-minute timer"));
        return seconds > 0 ? end.addSecs(1 - seconds) : QDateTime();
    });
    return timer;
}

/// Who comes and goes, and what the phones are calling for.
QString absences(const TableState &state)
{
    const PublicView &view = *state.bestCard();
    QStringList out;
    QStringList outNext;
    QStringList inNext = state.joiners;
    for (const Seat seat : seatsOf(view.seated)) {
        const bool isOut = view.sittingOut.contains(seat);
        if (state.leavers.contains(seat))
            outNext.append(view.names[seat]);
        else if (isOut != state.sittingOutNext.contains(seat))
            (isOut ? inNext : outNext).append(view.names[seat]);
        else if (isOut)
            out.append(view.names[seat]);
    }
    QStringList lines;
    if (!out.isEmpty())
        lines.append(BestCardPage::tr("sitting out: %1.").arg(words::nameList(out)));
    if (!outNext.isEmpty())
        lines.append(BestCardPage::tr("out from the next round: %1.").arg(words::nameList(outNext)));
    if (!inNext.isEmpty())
        lines.append(BestCardPage::tr("in from the next round: %1.").arg(words::nameList(inNext)));
    if (const RuleChanges changes = RuleChanges::between(view.rules, state.rulesNext); changes != RuleChanges())
        lines.append(BestCardPage::tr("from the next round: %1").arg(words::ruleChanges(changes)));
    if (view.over)
        lines.clear();
    for (const Proposal &proposal : state.proposals) {
        if (!proposal.backers.isEmpty())
            lines.append(words::proposalAndBacking(proposal, view.names));
    }
    return lines.join('\n');
}

} // namespace

BestCardPage::BestCardPage(Table &table, Desk &desk, Settings &settings)
    : m_table(table)
    , m_desk(desk)
    , m_settings(settings)
    , m_stepColumn(makeColumn({}))
    , m_status(makeHeading({}, Face::Marker, 1.3))
    , m_absences(makeNote({}, "absences"))
    , m_hint(makeNote(tr("click a round to correct it.")))
    , m_timer(makeTimer(table))
{
    setWindowTitle(gameTitle(GameKind::BestCard));
    m_status->setObjectName("status");

    addOverrules();
    auto *panel = new Panel(makeColumn({m_status, new ScoreView(table), m_hint, m_absences, m_timer}));
    panel->setFixedWidth(em(20.2));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(em(), em(0.6), em(), em(0.8));
    row->setSpacing(em());
    row->addLayout(m_stepColumn, 1);
    row->addWidget(panel);

    connect(&table, &Table::stateChanged, this, &BestCardPage::refresh);
    refresh();
}

void BestCardPage::addOverrules()
{
    const auto add = [this](Action allowed, const char *name, const QString &text, Qt::Key key,
                            const std::function<void()> &act) {
        return enableWhile(m_table, allowed, makeAction(this, name, text, Qt::CTRL | key, act));
    };
    m_stopTimer = makeAction(this, "stopTimer", tr("Stop the &timer"), Qt::Key_X, [this] { m_table.play(SetTimer()); });
    add(Action::VoidRound, "void", tr("&Void this round"), Qt::Key_D, [this] {
        if (m_table.play(VoidRound()))
            m_desk.say(tr("that round never happened. players can come and go before the next."));
    });
    add(Action::ChangeRules, "houseRules", tr("Change the house r&ules…"), Qt::Key_W,
        [this] { askForHouseRules(this, m_table); });
    m_hidden = add(Action::ChangeRules, "hiddenBallots", tr("&Hidden ballots"), Qt::Key_G, [this] {
        m_table.play(SetBallots{!m_shown.bestCard()->rules.openBallots});
        refresh();
    });
    m_hidden->setCheckable(true);
    enableWhile(m_table, Action::ChangeRules,
                makeAction(this, "screenIsSeen", tr("The room can see this screen…"), {},
                           [this] { askAboutScreenAgain(m_settings, m_table, this); }));
    add(Action::LastRound, "callLastRound", tr("Call the &last round"), Qt::Key_K,
        [this] { m_table.play(LastRound()); });
    add(Action::Finish, "finish", tr("&Finish now"), Qt::Key_F, [this] { askToFinish(this, m_table); });
}

StepPanel *BestCardPage::makeStep()
{
    const Turn turn = m_shown.turn;
    switch (turn.kind) {
    case Turn::PickLooker: return new PickLookerStep(m_table);
    case Turn::Look: return new LookStep(m_table, m_settings, turn.seat);
    case Turn::Claim: return new ClaimStep(m_table, turn.seat);
    case Turn::Cover: return new PassBallotStep(m_table, m_settings, turn.seat);
    case Turn::Ballot: return new BallotStep(m_table, turn.seat);
    default: break;
    }
    switch (m_shown.phase()) {
    case Phase::BuildUp: return new WaitStep(m_table);
    case Phase::Decided: return new VerdictStep(m_table);
    case Phase::BetweenRounds:
    case Phase::Finale: return new RevealStep(m_table);
    case Phase::Result:
        return new WinnersStep(m_table, m_desk.actions(m_shown.practice ? Place::Practice : Place::Result));
    default: return new TalkStep(m_table);
    }
}

void BestCardPage::refresh()
{
    const TableState before = std::exchange(m_shown, m_table.state());
    const PublicView &view = *m_shown.bestCard();
    const QString number = QString::number(view.rounds.size() + (view.round ? 1 : 0));
    if (view.over)
        m_status->setText(tr("final scores"));
    else if (view.lastRoundCalled)
        m_status->setText(Text::tr("last round. the leader wins."));
    else if (view.inPlayOff)
        m_status->setText(Text::tr("play-off. lead alone to win."));
    else if (view.round)
        m_status->setText(tr("round %1. first to %2.").arg(number, QString::number(view.rules.target)));
    else
        m_status->setText(Text::tr("first to %1.").arg(view.rules.target));
    m_absences->setText(absences(m_shown));
    m_absences->setVisible(!m_absences->text().isEmpty());
    m_timer->setVisible(view.round && !view.round->verdict && !m_shown.practice);
    m_hint->setVisible(!view.round && m_shown.allows(Action::Correct));
    m_stopTimer->setEnabled(m_shown.deadline().isValid());
    m_hidden->setChecked(!view.rules.openBallots);

    const bool isNew = !fitsSameStep(before, m_shown);
    if (isNew) {
        discard(m_step);
        m_step = makeStep();
    }
    m_step->refresh();
    if (isNew) {
        m_stepColumn->addWidget(m_step);
        m_step->show();
        m_step->setFocus();
    }
}

} // namespace goodcard::bestcard
