// The part of Table that works out its state and announces it.

#include "core/table/Table.h"

#include "core/match/BgStats.h"

namespace goodcard {

namespace {

Turn firstTurn(const TableState &state)
{
    return state.phase() == Phase::Looking ? state.nextLook() : Turn();
}

/// Whether the laptop stays with whoever has it, now that the match has changed.
Turn turnAfter(const TableState &before, const TableState &after)
{
    const Turn turn = after.turn;
    if (turn.kind == Turn::Visit)
        return !isOver(after.view) && !after.telling && seatedOf(after.view).value(turn.seat) ? turn : Turn();

    const auto voteOf = [](const auto *round) { return std::tie(round->vote, round->verdict, round->ballotsOpen); };
    if (!before.round() || !after.round() || voteOf(before.round()) != voteOf(after.round()))
        return firstTurn(after);

    // After an undo, the laptop goes back to whoever's ballot it took.
    for (Seat seat = 0; seat < after.seats.size(); ++seat) {
        if (before.round()->voted[seat] && !after.round()->voted[seat])
            return after.ballotOf(seat);
    }
    if (turn.kind == Turn::Look && after.seats[turn.seat].place != PlayedAt::Laptop)
        return after.nextLook(turn.seat);
    return turn;
}

} // namespace

Table::Table(std::shared_ptr<Match> match, const Clock &clock, QObject *parent)
    : QObject(parent)
    , m_match(std::move(match))
    , m_clock(clock)
    , m_deadline(clock)
{
    m_ahead = read();
    m_ahead.turn = firstTurn(m_ahead);
    m_told = m_ahead;
    update();
    connect(m_match.get(), &Match::changed, this, &Table::follow);
    connect(m_match.get(), &Match::annexChanged, this, &Table::annexChanged);
    connect(&m_teller, &Teller::changed, this, [this](const TableEvents &news) { update({}, news); });
    connect(&clock, &Clock::jumped, this, [this] { update(); });
    connect(&m_deadline, &Alarm::rang, this, [this] { update(); });
}

SeatView Table::seatView(Seat seat) const
{
    const SeatView &view = m_match->seatView(seat);
    if (const auto *own = std::get_if<bestcard::SeatView>(&view); own && m_holding)
        return bestcard::SeatView{.table = *m_told.bestCard(), .seat = seat, .noted = own->noted, .held = own->held};
    return view;
}

void Table::markNewPlayers()
{
    check(m_match->changeAnnex([](Annex &annex) { annex.hasNewPlayers = true; }));
}

void Table::practise(const QList<bestcard::Deal> &deals)
{
    m_deals = deals;
    m_ahead.practice = true;
    update();
}

void Table::setTalk(const bestcard::Talk &talk)
{
    m_ahead.talk = talk;
    update();
}

void Table::setShowing(bool showing)
{
    m_showing = showing;
    m_ahead.turn = firstTurn(m_ahead);
    m_teller.dropStory();
    update();
}

void Table::takeTurn(Turn turn)
{
    const bool endsTheLooks = m_ahead.turn.kind == Turn::Look && turn.kind == Turn::None && m_ahead.round()->nextToLook;
    m_ahead.turn = turn;
    if (endsTheLooks)
        check(m_match->changeAnnex([this](Annex &annex) { annex.looksSkippedIn = m_ahead.round()->serial; }));
    update();
}

void Table::tellWinners()
{
    if (!m_ahead.untold)
        return;
    skipBuildUp();
    m_news.append(TableEvent{TableEvent::Won});
    if (!check(m_match->changeAnnex([](Annex &annex) { annex.untold = false; })))
        m_news.clear();
}

void Table::setPaced(bool paced)
{
    m_paced = paced;
    if (!paced)
        skipBuildUp();
}

void Table::tellOutcome()
{
    m_holding = false;
    update();
}

void Table::skipBuildUp()
{
    if (!m_holding)
        return;
    tellOutcome();
    emit buildUpSkipped();
}

QString Table::bgStatsLink() const
{
    return goodcard::bgStatsLink(*m_match, m_clock.now());
}

bool Table::check(const Attempt &attempt)
{
    if (!attempt)
        emit failed(attempt.error());
    return bool(attempt);
}

/// The match and its annex as they are now, with what only this table knows carried over.
TableState Table::read() const
{
    const Annex &annex = m_match->annex();
    TableState state = m_ahead;
    if (state.view != m_match->publicView()) {
        state.view = m_match->publicView();
        state.result = m_match->game().finalView();
    }
    state.untold = annex.untold && state.result;
    state.telling = m_teller.read();
    state.seats = readSeats();
    state.looksSkipped = state.round() && state.round()->serial == annex.looksSkippedIn;
    state.hasNewPlayers = annex.hasNewPlayers;
    if (state.practice && state.round() && state.talk.serial != state.round()->serial) {
        const bestcard::BySeat<bestcard::Card> silence(state.seats.size());
        state.talk = {state.round()->serial, silence, silence};
    }
    readNextRound(state);
    state.timeUp = state.isPastDeadline(m_clock.now());
    return state;
}

void Table::readNextRound(TableState &state) const
{
    using namespace bestcard;
    state.joiners.clear();
    state.leavers.clear();
    state.newcomers.clear();
    for (const Queued &request : m_queue.unanswered()) {
        if (state.bestCard() && request.isNewcomer() && !state.newcomers.contains(request.name()))
            state.newcomers.append(request.name());
    }
    if (state.bestCard()) {
        state.sittingOutNext = state.bestCard()->sittingOut;
        state.rulesNext = state.bestCard()->rules;
    }
    if (isOver(state.view))
        return;
    for (const Queued &entry : m_queue.waiting()) {
        const Result<Stamped<Move>> waiting = readMove<Move>(entry.move);
        if (!waiting)
            continue;
        if (entry.isJoin())
            state.joiners.append(entry.name());
        else if (const auto *leave = std::get_if<Leave>(&waiting->move))
            state.leavers.append(leave->seat);
        else if (const auto *out = std::get_if<SitOut>(&waiting->move))
            state.sittingOutNext.append(out->seat);
        else if (const auto *in = std::get_if<SitIn>(&waiting->move))
            state.sittingOutNext.removeAll(in->seat);
        else if (const auto *change = std::get_if<SetRules>(&waiting->move))
            state.rulesNext = change->rules.appliedTo(state.rulesNext);
    }
}

void Table::follow(const QString &move)
{
    // A story that is being shown no longer fits a result that has changed.
    if (m_match->publicView() != m_ahead.view)
        m_teller.dropStory();
    update(move);
    emit seatViewsChanged();
}

/// `move` is the type of the move that has changed the match, if one has. `news` are the events of an intent.
void Table::update(const QString &move, const TableEvents &news)
{
    const TableState formerAhead = m_ahead;
    m_ahead = read();
    m_ahead.turn = m_showing ? turnAfter(formerAhead, m_ahead) : Turn();
    m_deadline.setFor(m_ahead.timeUp ? QDateTime() : m_ahead.deadline());

    // A look or a new name leaves a build-up running. Any move that undo would take back ends it.
    const TableEvents caused = move.isEmpty() ? news : eventsOfMove(move, formerAhead, m_ahead);
    if (m_holding && stepsOf(m_ahead.view) != stepsOf(formerAhead.view)) {
        m_holding = false;
        m_news.clear();
    }
    if (m_paced && hasBuildUp(caused, m_ahead))
        m_holding = true;
    m_news += caused;
    m_steward.plan(m_ahead, move, m_holding);

    const TableState formerTold = m_told;
    if (m_holding) {
        m_told.buildUp = true;
        m_told.turn = {};
        m_told.proposals.clear();
        m_told.closesAt = {};
    } else {
        m_told = m_ahead;
    }

    // Queued, so that no move is made from inside the announcement of another.
    if (m_queue.hasWork())
        QMetaObject::invokeMethod(this, [this] { m_queue.keepPromises(); }, Qt::QueuedConnection);
    const bool endsOrReopens = isOver(formerAhead.view) != isOver(m_ahead.view);
    announce(formerTold, m_holding && m_ahead != formerAhead);
    if (endsOrReopens)
        emit overChanged();
}

void Table::announce(const TableState &before, bool wallHasNews)
{
    if (before == m_told && !wallHasNews)
        return;
    // A listener may change the state again.
    const TableState told = m_told;
    TableEvents events;
    if (!m_holding)
        events.swap(m_news);
    events += callsBetween(before, told);

    if (!events.isEmpty())
        emit happened(events);
    emit stateChanged();
    if (before.view != told.view)
        emit viewChanged();
    if (before.seats != told.seats)
        emit seatsChanged();
    emit seatViewsChanged();
}

} // namespace goodcard
