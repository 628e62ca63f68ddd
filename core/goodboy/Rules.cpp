#include "core/goodboy/Rules.h"

#include "core/common/Referee.h"
#include "core/goodboy/Telling.h"

namespace goodcard::goodboy {

namespace {

bool isValidCommandList(const QStringList &commands)
{
    return commands.size() <= maxCommands && std::ranges::all_of(commands, [](const QString &command) {
               return hasLengthUpTo(command, maxCommandLength);
           });
}

bool isStillSecret(const State &state)
{
    return state.rules.secret && !state.play.isOver();
}

bool isOnPaper(const State &state)
{
    return state.rules.paper || state.play.totals;
}

Objection checkEntry(const State &state, Seat author, Seat other, const QDateTime &at)
{
    if (isOnPaper(state))
        return Refusal::KeptOnPaper;
    if (checkSeat(state.play.seated, author) || checkSeat(state.play.seated, other))
        return Refusal::NoSuchSeat;
    if (author == other)
        return Refusal::SameSeat;
    if (!at.isValid())
        return Refusal::TimeMissing;
    if (state.startsAt.isValid() && at < state.startsAt)
        return Refusal::BeforeStart;
    if (state.endsAt.isValid() && at > state.endsAt)
        return Refusal::AfterDeadline;
    return {};
}

Objection checkDetails(const State &state, const Fact &entry)
{
    if (const Objection objection = checkWords(entry.details))
        return objection;
    const QDateTime &happenedAt = entry.details.happenedAt;
    return happenedAt.isValid() ? checkEntry(state, entry.author, entry.other, happenedAt) : Objection();
}

Objection checkEntryNumber(const Play &play, Seat author, int entry)
{
    if (const Objection objection = checkSeat(play.seated, author))
        return objection;
    if (entry < 1 || entry > play.entryCounts[author])
        return Refusal::NoSuchEntry;
    return {};
}

void write(Play &play, const LedgerLine &line)
{
    play.ledger.push(line);
    play.latestFactAt = std::max(play.latestFactAt, line.fact.at);
}

/// After a change to the past. A secret match does not end by itself, so it is only counted when it is viewed.
Objection recount(State &state)
{
    if (state.rules.secret)
        return {};
    const Tally counted = tally(state);
    state.play.marks = counted.marks;
    state.play.oneLeft = counted.survivor && !state.rules.paper;
    return referee::countCorrection(state);
}

/// X's only add up, so whether one player is left does not depend on the order of the catches.
void checkForLastOneIn(State &state)
{
    Play &play = state.play;
    int playersIn = 0;
    for (Seat seat = 0; seat < play.seated.size(); ++seat)
        playersIn += play.seated.at(seat) && play.marks.at(seat) < state.rules.marksToLose ? 1 : 0;
    play.oneLeft = playersIn <= 1 && !state.rules.secret && !state.rules.paper;
}

Objection enter(State &state, Fact::Kind kind, Seat author, Seat other, const QDateTime &at, const Details &details)
{
    if (const Objection objection = checkEntry(state, author, other, at))
        return objection;
    Play &play = state.play;
    const Fact fact{kind, author, other, at, ++play.entryCounts[author], 0, details};
    if (const Objection objection = checkDetails(state, fact))
        return objection;
    write(play, {fact});
    if (at > state.firstOverAt && !play.isOver())
        state.firstOverAt = {};
    if (kind != Fact::Catch)
        return {};
    if (at < play.latestAdjustmentAt)
        return recount(state);
    if (play.marks.at(other) < state.rules.marksToLose)
        ++play.marks[other];
    checkForLastOneIn(state);
    return {};
}

/// When a fact of the table's own takes place: after all that is written, unless that is secret.
QDateTime tableTime(const State &state, const QDateTime &at)
{
    if (isStillSecret(state) && at.isValid())
        return at;
    return std::max(at, state.play.latestFactAt);
}

Objection act(State &state, const Catch &move, const QDateTime &at)
{
    return enter(state, Fact::Catch, move.by, move.victim, at, move.details);
}

Objection act(State &state, const Challenge &move, const QDateTime &at)
{
    return enter(state, Fact::Challenge, move.holder, move.challenger, at, move.details);
}

Objection act(State &state, const Amend &move, const QDateTime &)
{
    if (const Objection objection = checkEntry(state, move.author, move.other, move.when))
        return objection;
    const int entry = move.entry ? *move.entry : ++state.play.entryCounts[move.author];
    if (const Objection objection = checkEntryNumber(state.play, move.author, entry))
        return objection;
    const Fact::Kind kind = move.kind == EntryKind::Catch ? Fact::Catch : Fact::Challenge;
    const Fact fact{kind, move.author, move.other, move.when, entry, 0, move.details};
    if (const Objection objection = checkDetails(state, fact))
        return objection;
    write(state.play, {fact});
    return recount(state);
}

Objection act(State &state, const Withdraw &move, const QDateTime &)
{
    if (isOnPaper(state))
        return Refusal::KeptOnPaper;
    if (const Objection objection = checkEntryNumber(state.play, move.author, move.entry))
        return objection;
    write(state.play, {{.author = move.author, .entry = move.entry}, true});
    return recount(state);
}

Objection markDisputed(State &state, Seat author, int entry, bool disputed)
{
    if (isOnPaper(state))
        return Refusal::KeptOnPaper;
    if (const Objection objection = checkEntryNumber(state.play, author, entry))
        return objection;
    write(state.play, {.fact = {.author = author, .entry = entry}, .disputes = disputed});
    return {};
}

Objection act(State &state, const Dispute &move, const QDateTime &)
{
    return markDisputed(state, move.author, move.entry, true);
}

Objection act(State &state, const Uphold &move, const QDateTime &)
{
    return markDisputed(state, move.author, move.entry, false);
}

Objection act(State &state, const HandOver &move, const QDateTime &at)
{
    if (state.rules.secret)
        return Refusal::OverruleInSecretMatch;
    if (state.rules.paper)
        return Refusal::KeptOnPaper;
    if (const Objection objection = checkSeated(state.play.seated, move.to))
        return objection;
    if (state.play.marks.at(move.to) >= state.rules.marksToLose)
        return Refusal::HandlerIsOut;
    write(state.play, {{Fact::HandOver, move.to, move.to, tableTime(state, at)}});
    return {};
}

Objection act(State &state, const Adjust &move, const QDateTime &at)
{
    Play &play = state.play;
    if (isStillSecret(state))
        return Refusal::OverruleInSecretMatch;
    if (state.rules.paper && !play.isOver())
        return Refusal::KeptOnPaper;
    if (const Objection objection = checkSeat(play.seated, move.seat))
        return objection;
    const int marks = (play.totals ? play.totals->marks : verdict(state).marks).at(move.seat) + move.by;
    if (marks < 0 || marks > state.rules.marksToLose)
        return Refusal::MarksOutOfRange;
    if (play.totals) {
        play.totals->marks[move.seat] = marks;
        return {};
    }
    if (state.told) {
        play.afterTelling.push({Fact::Adjustment, move.seat, move.seat, at, 0, move.by});
        return referee::countCorrection(state);
    }
    play.latestAdjustmentAt = tableTime(state, at);
    write(play, {{Fact::Adjustment, move.seat, move.seat, play.latestAdjustmentAt, 0, move.by}});
    return state.rules.secret ? referee::countCorrection(state) : recount(state);
}

Objection act(State &state, const Totals &move, const QDateTime &at)
{
    Play &play = state.play;
    if (move.marks.size() != play.seated.size()
        || (!move.catches.isEmpty() && move.catches.size() != move.marks.size()))
        return Refusal::BadTotals;
    if (std::ranges::any_of(move.marks, [&](int marks) { return marks < 0 || marks > state.rules.marksToLose; }))
        return Refusal::MarksOutOfRange;
    play.totals = move;
    if (!play.finished) {
        play.finished = true;
        play.finishedAt = at;
    }
    return {};
}

Objection act(State &state, const Finish &, const QDateTime &at)
{
    if (state.rules.paper && !state.told)
        return Refusal::KeptOnPaper;
    state.play.finished = true;
    state.play.finishedAt = at;
    return {};
}

Objection act(State &state, const Join &move, const QDateTime &at)
{
    Play &play = state.play;
    const Seat seat = int(play.seated.size());
    if (seat >= maxPlayers)
        return Refusal::TableFull;
    play.marks.append(0);
    play.entryCounts.append(0);
    write(play, {{Fact::Joined, seat, seat, tableTime(state, at)}});
    return referee::seatJoiner(state, move);
}

Objection act(State &state, const Leave &move, const QDateTime &at)
{
    Play &play = state.play;
    if (state.isTelling())
        return Refusal::InTelling;
    if (const Objection objection = checkSeated(play.seated, move.seat))
        return objection;
    if (move.to == move.seat)
        return Refusal::SameSeat;
    if (const Objection objection = checkSeated(play.seated, move.to.value_or(move.seat)))
        return objection;
    if (play.seated.count(true) < minPlayers)
        return Refusal::TooFewLeft;
    play.seated[move.seat] = false;
    const QDateTime time = std::max(tableTime(state, at), play.latestReturnAt);
    play.latestLeavingAt = std::max(play.latestLeavingAt, time);
    write(play, {{Fact::Left, move.seat, move.to.value_or(move.seat), time}});
    checkForLastOneIn(state);
    return {};
}

Objection act(State &state, const Rejoin &move, const QDateTime &at)
{
    if (const Objection objection = referee::seatAgain(state, move))
        return objection;
    Play &play = state.play;
    play.latestReturnAt = std::max({tableTime(state, at), play.latestLeavingAt, play.latestReturnAt});
    write(play, {{Fact::Returned, move.seat, move.seat, play.latestReturnAt}});
    return {};
}

Objection act(State &state, const SetDeadline &move, const QDateTime &at)
{
    if (state.play.isOver())
        return Refusal::MatchOver;
    if (move.endsAt.isValid() && move.endsAt < at)
        return Refusal::DeadlineInPast;
    if (move.endsAt.isValid() && move.endsAt < state.startsAt)
        return Refusal::EndsBeforeStart;
    state.endsAt = move.endsAt;
    return {};
}

Objection act(State &state, const SetCommands &move, const QDateTime &)
{
    if (!isValidCommandList(move.commands))
        return Refusal::BadCommands;
    state.commands = move.commands;
    return {};
}

Objection act(State &state, const SetRules &move, const QDateTime &)
{
    state.rules.catchesBreakTies = move.rules.catchesBreakTies.value_or(state.rules.catchesBreakTies);
    return {};
}

Objection checkPrivatePage(const State &state, Seat seat)
{
    if (!state.rules.secret)
        return Refusal::NotASecretMatch;
    if (state.play.isOver())
        return Refusal::MatchOver;
    return checkSeated(state.play.seated, seat);
}

Objection act(State &state, const PinReset &move, const QDateTime &at)
{
    if (const Objection objection = checkPrivatePage(state, move.seat))
        return objection;
    const auto cannotVouch = [&](Seat witness) {
        return witness == move.seat || checkSeated(state.play.seated, witness);
    };
    if (move.witnesses.size() != 2 || move.witnesses[0] == move.witnesses[1]
        || std::ranges::any_of(move.witnesses, cannotVouch))
        return Refusal::BadWitnesses;
    state.pinResets.push({move.seat, move.witnesses, at});
    return {};
}

Objection act(State &state, const Look &move, const QDateTime &at)
{
    // A reading on a phone that was out of reach may arrive after its reader has left, or after the end.
    const bool arrivesLate =
        state.rules.followCard && move.readCard && (!state.play.isOver() || at < state.play.finishedAt);
    if (const Objection objection =
            arrivesLate ? checkSeat(state.play.seated, move.seat) : checkPrivatePage(state, move.seat))
        return objection;
    if (move.readCard)
        state.readings.push({move.seat, at});
    return {};
}

Objection checkUndoable(const State &state)
{
    if (state.rules.secret)
        return Refusal::UndoInSecretMatch;
    return state.isTelling() ? Objection(Refusal::InTelling) : Objection();
}

Objection act(State &state, const Undo &, const QDateTime &)
{
    const Objection objection = checkUndoable(state);
    return objection ? objection : referee::undo(state);
}

Objection act(State &state, const Redo &, const QDateTime &)
{
    const Objection objection = checkUndoable(state);
    return objection ? objection : referee::redo(state);
}

Objection act(State &state, const StartTelling &, const QDateTime &at)
{
    return startTelling(state, at);
}

Objection act(State &state, const Tell &move, const QDateTime &)
{
    return tell(state, move);
}

Objection act(State &state, const Untell &move, const QDateTime &)
{
    return untell(state, move);
}

Objection act(State &state, const Retell &move, const QDateTime &)
{
    return retell(state, move);
}

Objection act(State &state, const Rename &move, const QDateTime &)
{
    return referee::rename(state, move);
}

Objection checkSetup(const Setup &setup)
{
    if (setup.players.size() < minPlayers || setup.players.size() > maxPlayers)
        return Refusal::GoodBoyPlayerCount;
    if (setup.firstHandler < 0 || setup.firstHandler >= setup.players.size())
        return Refusal::NoSuchSeat;
    if (setup.rules.secret && setup.rules.paper)
        return Refusal::SecretAndPaper;
    if ((setup.rules.followCard || setup.rules.onHonour || setup.rules.openStart) && !setup.rules.secret)
        return Refusal::FollowNeedsSecret;
    if (setup.commands && !isValidCommandList(*setup.commands))
        return Refusal::BadCommands;
    if (setup.endsAt.isValid() && setup.endsAt < setup.startsAt)
        return Refusal::EndsBeforeStart;
    return {};
}

} // namespace

tl::expected<State, Refusal> start(const Setup &setup)
{
    if (const Objection objection = checkSetup(setup))
        return tl::make_unexpected(*objection);
    State state{.rules = setup.rules,
                .firstHandler = setup.firstHandler,
                .startsAt = setup.startsAt,
                .endsAt = setup.endsAt,
                .commands = setup.commands};
    if (const Objection objection = referee::seatPlayers(state, setup.players))
        return tl::make_unexpected(*objection);
    state.play.marks.fill(0, setup.players.size());
    state.play.entryCounts.fill(0, setup.players.size());
    return state;
}

tl::expected<State, Refusal> apply(const State &state, const Move &move, const QDateTime &at)
{
    return referee::judge(state, move, [&](State &next, const auto &made) {
        const Objection objection = act(next, made, at);
        if (next.play.isOver() && !next.firstOverAt.isValid() && at.isValid())
            next.firstOverAt = std::max(at, next.play.latestFactAt);
        return objection;
    });
}

} // namespace goodcard::goodboy
