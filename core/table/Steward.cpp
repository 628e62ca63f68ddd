#include "core/table/Steward.h"

#include "core/table/Table.h"

namespace goodcard {

namespace {

/// For a ballot to change, and then for the verdict to sink in.
constexpr int pauseSeconds = 3;
/// For the last reveal to be read, and for a tie to be talked over.
constexpr int finaleSeconds = 6;
constexpr int tiedFinaleSeconds = 15;

QList<Seat> playersAt(const TableState &state, PlayedAt place)
{
    QList<Seat> seats = seatsOf(state.bestCard()->playing());
    seats.removeIf([&](Seat seat) { return state.seats.value(seat).place != place; });
    return seats;
}

/// Bots call for nothing.
int majorityIn(const TableState &state)
{
    return bestcard::majorityOf(int(state.bestCard()->playing().count(true) - playersAt(state, PlayedAt::Bot).size()));
}

/// What there is to call for, with the most obvious first.
QList<Proposal> openProposals(const TableState &state)
{
    const bestcard::PublicView &view = *state.bestCard();
    const int nextRound = int(view.rounds.size()) + 1;
    QList<Proposal> open;
    if (state.phase() == Phase::BetweenRounds && !state.asksForGreen())
        open.append({Proposal::Deal, nextRound});
    if (state.phase() == Phase::BetweenRounds && nextRound > 1 && state.allows(Action::LastRound))
        open.append({Proposal::LastRound, nextRound});
    if (state.phase() == Phase::Voting && view.round->voted.count(true) >= view.majority && !state.practice)
        open.append({Proposal::CloseVote, view.round->vote});
    if (state.allows(Action::UseResult))
        open.append(Proposal{Proposal::Rematch});
    if (state.allows(Action::PlayOff))
        open.append(Proposal{Proposal::PlayOff});
    return open;
}

/// Calls hold for as long as this stays the same.
auto occasionOf(const PublicView &view)
{
    const auto &table = std::get<bestcard::PublicView>(view);
    return std::tuple(table.rounds.size(), table.round ? table.round->vote : 0, table.over);
}

bool isCarried(const Proposal &proposal)
{
    return proposal.missing <= 0;
}

} // namespace

Steward::Steward(Table &table, Match &match, const Clock &clock)
    : m_table(table)
    , m_match(match)
    , m_alarm(clock)
{
    QObject::connect(&m_alarm, &Alarm::rang, &m_alarm, [this] { goOn(); });
}

QList<Proposal> Steward::proposalsIn(const TableState &state) const
{
    QList<Proposal> proposals = openProposals(state);
    for (Proposal &proposal : proposals) {
        for (const Seat seat : playersAt(state, PlayedAt::Phone)) {
            if (m_match.annex().backings.contains(Backing{proposal.kind, seat}))
                proposal.backers.append(seat);
        }
        proposal.missing = majorityIn(state) - int(proposal.backers.size());
    }
    return proposals;
}

Attempt Steward::back(Seat seat, Proposal::Kind kind, int about, bool backs)
{
    const TableState &state = m_table.state();
    const bestcard::PublicView *view = state.bestCard();
    if (!view)
        return Refusal::OtherGame;
    if (const Objection objection = checkSeated(view->seated, seat))
        return *objection;
    if (view->sittingOut.contains(seat))
        return Refusal::SitsOut;

    const QList<Proposal> proposals = proposalsIn(state);
    const auto proposal = std::ranges::find(proposals, kind, &Proposal::kind);
    if (proposal == proposals.end() || proposal->about != about) {
        const bool isStillToCome = kind == Proposal::Deal && about > view->rounds.size() + (view->round ? 1 : 0);
        if (!isStillToCome)
            return {};
        return view->over ? Refusal::MatchOver : Refusal::CannotDealThatRound;
    }
    if (proposal->backers.contains(seat) == backs)
        return {};
    if (backs && proposal->missing <= 1)
        return carryOut(kind);
    return m_match.changeAnnex([&](Annex &annex) {
        annex.backings.removeAll(Backing{kind, seat});
        if (backs)
            annex.backings.append({kind, seat});
    });
}

void Steward::yieldToLaptop()
{
    m_table.check(m_match.changeAnnex([](Annex &annex) { annex.ledByPhones = false; }));
}

Attempt Steward::carryOut(Proposal::Kind kind)
{
    switch (kind) {
    case Proposal::Deal: return m_table.attempt(bestcard::StartRound());
    case Proposal::LastRound: return m_table.attempt(bestcard::LastRound());
    case Proposal::CloseVote: return m_table.commit(writeMove(bestcard::CloseVote()), letPhonesLead);
    case Proposal::PlayOff: return m_table.attempt(bestcard::SetRules{{.playOff = true}});
    case Proposal::Rematch: break;
    }
    const Attempt started = m_startRematch ? m_startRematch() : Refusal::MatchOver;
    return started.then([this] { return m_match.changeAnnex([](Annex &annex) { annex.backings.clear(); }); });
}

Steward::Step Steward::stepIn(const TableState &state) const
{
    // The bots of a practice match vote after its one player, and there is no laptop to overrule them.
    const bool practisesOnPhone = state.practice && state.seats.first().place == PlayedAt::Phone;
    if (!m_match.annex().ledByPhones && !practisesOnPhone)
        return Step::None;

    const bool laptopTakesBallot = state.turn.kind == Turn::Cover || state.turn.kind == Turn::Ballot;
    if (state.phase() == Phase::Voting && state.awaited().isEmpty() && !laptopTakesBallot)
        return playersAt(state, PlayedAt::Laptop).isEmpty() ? Step::CloseVote : Step::None;
    // Of real cards, somebody has to say where the best one was.
    if (state.phase() == Phase::Decided && state.round()->dealt)
        return Step::Reveal;
    return state.phase() == Phase::Finale ? Step::TellWinners : Step::None;
}

void Steward::plan(TableState &state, const QString &move, bool wallIsBehind)
{
    if (!state.bestCard())
        return;
    const Step next = stepIn(state);
    const Step step = wallIsBehind ? Step::None : next;
    int seconds = pauseSeconds;
    if (step == Step::TellWinners)
        seconds = state.allows(Action::PlayOff) ? tiedFinaleSeconds : finaleSeconds;

    const QDateTime now = m_table.clock().now();
    const bool clockWentBack = m_stepAt.isValid() && m_stepAt > now.addSecs(seconds);
    if (step != m_step || move == QLatin1String(bestcard::Ballot::type) || clockWentBack)
        m_stepAt = step == Step::None ? QDateTime() : now.addSecs(seconds);
    m_step = step;

    state.goesOnByItself = next != Step::None;
    state.closesAt = step == Step::CloseVote ? m_stepAt : QDateTime();
    // Nobody is asked to call for what is about to happen, or for what the phones are too few to carry.
    const bool isCallable = !state.closesAt.isValid() && playersAt(state, PlayedAt::Phone).size() >= majorityIn(state);
    state.proposals = isCallable ? proposalsIn(state) : QList<Proposal>();
    // When somebody sits out or leaves, those who have called may be enough.
    m_alarm.setFor(std::ranges::any_of(state.proposals, isCarried) ? now : m_stepAt);
}

void Steward::goOn()
{
    const QList<Proposal> proposals = m_table.state().proposals;
    if (const auto carried = std::ranges::find_if(proposals, isCarried); carried != proposals.end())
        m_table.check(carryOut(carried->kind));
    else if (m_step == Step::CloseVote)
        m_table.check(carryOut(Proposal::CloseVote));
    else if (m_step == Step::Reveal)
        m_table.check(m_table.commit(writeMove(bestcard::Reveal()), letPhonesLead));
    else if (m_step == Step::TellWinners)
        m_table.tellWinners();
}

void Steward::follow(Annex &annex, const QString &move, const Game &after) const
{
    // A look, a timer or a new name is no step of play.
    if (m_match.kind() != GameKind::BestCard || after.depth() == m_match.game().depth())
        return;
    annex.ledByPhones = false;
    if (move == QLatin1String(Undo::type) || occasionOf(after.publicView()) != occasionOf(m_match.publicView()))
        annex.backings.clear();
}

void Steward::letPhonesLead(Annex &annex, const Game &)
{
    annex.ledByPhones = true;
}

} // namespace goodcard
