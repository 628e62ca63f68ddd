#include "ui/table/Table.h"

#include "core/archive/Archive.h"
#include "core/match/BgStats.h"

namespace goodcard {

namespace {

/// The serial of the round in which the laptop has been round the table.
constexpr auto looksNote = "looks-skipped";
constexpr auto newPlayersNote = "new-players";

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
    return turn.kind == Turn::Look && after.seats[turn.seat].place != PlayedAt::Laptop ? after.nextLook(turn.seat)
                                                                                       : turn;
}

} // namespace

Table::Table(std::shared_ptr<Match> match, const Clock &clock, QObject *parent)
    : QObject(parent)
    , m_match(std::move(match))
    , m_clock(clock)
    , m_deadline(clock)
    , m_outcomeDue(clock)
{
    m_told = m_ahead = read();
    m_ahead.untold = m_ahead.result && !m_match->note(untoldNote).isEmpty();
    resetTurn();
    connect(m_match.get(), &Match::publicViewChanged, this, &Table::followEnding);
    connect(m_match.get(), &Match::notesChanged, this, &Table::update);
    connect(m_match.get(), &Match::changed, this, &Table::seatViewsChanged);
    connect(&m_teller, &Teller::changed, this, &Table::update);
    connect(&clock, &Clock::jumped, this, &Table::update);
    connect(&m_deadline, &Alarm::rang, this, &Table::update);
    connect(&m_outcomeDue, &Alarm::rang, this, [this] {
        m_holding = false;
        update();
    });
}

SeatView Table::seatView(Seat seat) const
{
    SeatView view = m_match->seatView(seat);
    if (const auto *own = std::get_if<bestcard::SeatView>(&view); own && m_holding)
        return bestcard::SeatView{.table = *m_told.bestCard(), .seat = seat, .noted = own->noted, .held = own->held};
    return view;
}

int Table::entryMadeBy(const QString &ref, Seat author) const
{
    SeatView view = m_match->seatView(author);
    MatchFile file = m_match->file();
    const auto made = std::find_if(file.moves.crbegin(), file.moves.crend(),
                                   [&](const QJsonObject &move) { return move[u"ref"] == ref; });
    if (made != file.moves.crbegin()) { // The first answer was lost, and play has gone on.
        file.moves.resize(file.moves.crend() - made);
        view = replay(file).map([&](const Replay &then) { return then.game.seatView(author); }).value_or(view);
    }
    int latest = 0;
    for (const goodboy::Fact &fact : std::as_const(std::get<goodboy::SeatView>(view).entries))
        latest = std::max(latest, fact.entry);
    return latest;
}

QDateTime Table::lastLaptopBallot(Seat seat) const
{
    const QList<QJsonObject> &moves = m_match->file().moves;
    const auto cast = std::find_if(moves.crbegin(), moves.crend(), [&](const QJsonObject &move) {
        return move[u"type"] == bestcard::Ballot::type && move[u"seat"] == seat + 1 && !move.contains(u"ref");
    });
    return cast == moves.crend() ? QDateTime() : QDateTime::fromString((*cast)[u"at"].toString(), Qt::ISODate);
}

Attempt Table::attemptJson(const QJsonObject &move)
{
    const qsizetype round = m_ahead.bestCard() ? m_ahead.bestCard()->rounds.size() : 0;
    const bool isStacked = round < m_deals.size() && move[u"type"] == bestcard::StartRound::type;
    return m_match->attempt(isStacked ? writeMove(bestcard::StartRound{.deal = m_deals.at(round)}) : move);
}

void Table::markNewPlayers()
{
    check(m_match->setNote(newPlayersNote, "1"));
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

void Table::takeTurn(Turn turn)
{
    const Turn former = std::exchange(m_ahead.turn, turn);
    if (former.kind == Turn::Look && turn.kind == Turn::None && m_ahead.round()->nextToLook)
        check(m_match->setNote(looksNote, QByteArray::number(m_ahead.round()->serial)));
    update();
}

void Table::resetTurn()
{
    m_ahead.turn = firstTurn(m_ahead);
    m_teller.showStory({});
    update();
}

Attempt Table::undo()
{
    return m_ahead.phase() == Phase::Telling ? m_teller.takeBack() : attempt(Undo());
}

void Table::tellWinners()
{
    keepUntold(false);
}

void Table::setPaced(bool paced)
{
    m_paced = paced;
    if (!paced)
        skipBuildUp();
}

void Table::skipBuildUp()
{
    if (!std::exchange(m_holding, false))
        return;
    update();
    emit buildUpSkipped();
}

Result<QByteArray> Table::csv(Separator separator) const
{
    return replay(m_match->file()).map([=](const Replay &match) { return writeCsvWith(match.game, separator); });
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

/// Runs before any list hears that the match is over.
void Table::followEnding()
{
    const PublicView &view = m_match->publicView();
    if (isOver(view) == isOver(m_ahead.view)) {
        update();
        return;
    }
    // Only a last reveal comes before the winners of best card!, and only a tie before those of Good Boy!
    bool hasFinale = false;
    if (const auto *table = std::get_if<bestcard::PublicView>(&view))
        hasFinale =
            table->over && table->rounds.size() > m_ahead.bestCard()->rounds.size() && table->rounds.last().counted;
    else if (const auto &card = std::get<goodboy::PublicView>(view); !card.rules.catchesBreakTies)
        hasFinale = catchesWouldSettleTie(card);
    keepUntold(hasFinale);
    m_teller.showStory({});
}

void Table::keepUntold(bool untold)
{
    m_ahead.untold = untold;
    check(m_match->setNote(untoldNote, untold ? "0" : QByteArray()));
    update();
}

TableState Table::read() const
{
    TableState state = m_ahead;
    if (state.view != m_match->publicView()) {
        state.view = m_match->publicView();
        state.result = m_match->finalView();
    }
    state.telling = m_teller.read();
    state.seats = readSeats();
    state.looksSkipped = state.round() && m_match->note(looksNote).toInt() == state.round()->serial;
    state.hasNewPlayers = !m_match->note(newPlayersNote).isEmpty();
    if (state.practice && state.round() && state.talk.serial != state.round()->serial) {
        const bestcard::BySeat<bestcard::Card> silence(state.seats.size());
        state.talk = {state.round()->serial, silence, silence};
    }
    readNextRound(state);
    state.timeUp = state.isPastDeadline(m_clock.now());
    return state;
}

void Table::update()
{
    TableState next = read();
    next.turn = turnAfter(m_ahead, next);
    m_deadline.setFor(next.timeUp ? QDateTime() : next.deadline());
    // A look or a new name leaves a build-up running. Any move that undo would take back ends it.
    const QList<TableEvent> news = eventsBetween(m_ahead, next);
    const int waitMs = m_paced && !news.isEmpty() ? buildUpMs(news.first(), next) : 0;
    if (waitMs > 0)
        m_outcomeDue.setIn(std::chrono::milliseconds(waitMs));
    m_holding = waitMs > 0 || (m_holding && stepsOf(next.view) == stepsOf(m_ahead.view));
    const bool wallDiffers = std::exchange(m_ahead, next) != next && m_holding;
    if (m_holding) {
        next = m_told;
        next.buildUp = true;
        next.turn = {};
    }

    const TableState before = std::exchange(m_told, next);
    // Queued, so that no move is made from inside the announcement of another.
    if (!isInRound() && !waitingMoves().isEmpty())
        QMetaObject::invokeMethod(this, &Table::makeWaitingMoves, Qt::QueuedConnection);
    if (before == next && !wallDiffers)
        return;
    emit stateChanged();
    if (before.view != next.view)
        emit viewChanged();
    if (before.seats != next.seats)
        emit seatsChanged();
    emit seatViewsChanged();
    for (const TableEvent &event : eventsBetween(before, next))
        emit happened(event);
}

} // namespace goodcard
