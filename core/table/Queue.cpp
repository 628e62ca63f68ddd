#include "core/table/Queue.h"

#include "core/common/Dice.h"
#include "core/table/Table.h"

namespace goodcard {

namespace {

bool isOpen(const Queued &entry)
{
    return entry.stage == Queued::Asked || entry.stage == Queued::Declined || entry.stage == Queued::Waiting;
}

bool isJoinOf(const Queued &entry, const QString &name)
{
    return entry.isJoin() && nameKey(entry.name()) == nameKey(name);
}

/// A player who was to sit out or in has done so by now, or is gone. Nobody needs to be told.
bool isNeedless(Objection refusal)
{
    return refusal == Refusal::SitsOut || refusal == Refusal::AlreadyPlaying || refusal == Refusal::SeatHasLeft
        || refusal == Refusal::NoSuchSeat;
}

} // namespace

Queue::Queue(Table &table, Match &match)
    : m_table(table)
    , m_match(match)
{
}

QList<Queued> Queue::waiting() const
{
    QList<Queued> entries = m_match.annex().queue;
    entries.removeIf([this](const Queued &entry) { return entry.stage != Queued::Waiting || isMoot(entry); });
    return entries;
}

QList<Queued> Queue::unanswered() const
{
    // A joiner whom an undo has put back, or left no room for, is shown too: they get no seat without the host.
    const bool isHeld = (isHeldByUndo() || isFull()) && !m_table.isInRound() && !m_match.summary().over;
    QList<Queued> entries = m_match.annex().queue;
    entries.removeIf([&](const Queued &entry) {
        const bool isStuck = entry.stage == Queued::Waiting && (needsReset(entry) || (isHeld && entry.isJoin()));
        return isMoot(entry) || (entry.stage != Queued::Asked && !isStuck);
    });
    return entries;
}

std::optional<Queued> Queue::requestOf(const QByteArray &phone) const
{
    for (const Queued &entry : m_match.annex().queue) {
        const bool isPassedOn = entry.stage == Queued::Waiting && isOver(m_table.state().view);
        if (isOpen(entry) && entry.player.phone == phone && !isPassedOn && !isMoot(entry))
            return entry;
    }
    return {};
}

bool Queue::needsReset(const Queued &request) const
{
    // A seat that has a PIN needs none, since the guest had to give the PIN to ask.
    const TableState &state = m_table.stateAhead();
    return request.seat && state.usesPins() && state.seats.value(*request.seat).isOnlyOnPhone();
}

/// A leaver's secret seat opens only to its own phone. Another has to claim it once they are back, as any seat.
bool Queue::isLockedOut(const Queued &entry) const
{
    const std::optional<Seat> seat = entry.returnsTo();
    const SeatLocks locks = m_table.locks();
    return seat && m_table.stateAhead().usesPins() && locks.phoneOf(*seat) != entry.player.phone
        && (locks.hasPin(*seat) || locks.hasPhone(*seat));
}

bool Queue::isMoot(const Queued &entry) const
{
    if (!isOpen(entry))
        return false;
    const bool isSeatGone =
        entry.seat && (m_match.summary().over || !seatedOf(m_match.publicView()).value(*entry.seat));
    const std::optional<Seat> formerSeat = entry.returnsTo();
    if (formerSeat && seatedOf(m_match.publicView()).value(*formerSeat, true))
        return true;
    // Archive version 1 knew by its ref that a move had been made.
    return isSeatGone || m_table.locks().seatOfPhone(entry.player.phone) || m_match.hasRef(entry.move[u"ref"]);
}

bool Queue::isHeldByUndo() const
{
    return !stepsOf(m_match.publicView()).redo.isEmpty();
}

bool Queue::isFull() const
{
    return seatedOf(m_match.publicView()).count(true) >= mostPlayersOf(m_match.kind());
}

QJsonObject Queue::moveToSeat(const QString &name, const QByteArray &phone) const
{
    const std::optional<Seat> seat = m_table.leaverNamed(name, phone);
    return seat ? Queued::returnOf(*seat, m_match.summary().players.at(*seat)) : writeMove(Join{name});
}

/// Tries `moves` on a copy of the match as it will be after this round, and after all that is promised already.
Attempt Queue::rehearse(const QList<QJsonObject> &moves) const
{
    Game trial = m_match.game();
    Dice dice(0);
    const auto tryOut = [&](QJsonObject move) { return trial.attempt(move, m_table.clock().now(), dice); };
    if (m_table.stateAhead().round())
        tryOut(writeMove(bestcard::VoidRound()));
    for (const Queued &entry : waiting()) {
        if (!entry.seat)
            tryOut(entry.move);
    }
    for (const QJsonObject &move : moves) {
        if (Attempt tried = tryOut(move); !tried)
            return tried;
    }
    return {};
}

Attempt Queue::add(const QList<QJsonObject> &moves)
{
    if (Attempt possible = rehearse(moves); !possible)
        return possible;
    QList<Queued> entries;
    for (const QJsonObject &move : moves)
        entries.append({.stage = Queued::Waiting, .move = move, .promised = m_table.isInRound(), .named = true});
    if (m_table.isInRound())
        return m_match.changeAnnex([&](Annex &annex) { annex.queue += entries; });

    keepPromises(true); // The rehearsal counted on them.
    Attempt made;
    for (const Queued &entry : std::as_const(entries))
        made = made.then([&] { return make(entry); });
    return made;
}

Attempt Queue::setSittingOut(const QList<Seat> &seats)
{
    const TableState &state = m_table.stateAhead();
    QList<QJsonObject> moves;
    for (const Seat seat : seatsOf(seatedOf(state.view))) {
        // Those who come back go first, so that there are enough players at every moment.
        if (seats.contains(seat) && !state.sittingOutNext.contains(seat))
            moves.append(writeMove(bestcard::SitOut{seat}));
        else if (!seats.contains(seat) && state.sittingOutNext.contains(seat))
            moves.prepend(writeMove(bestcard::SitIn{seat}));
    }
    return moves.isEmpty() ? Attempt() : add(moves);
}

Attempt Queue::join(const QString &name)
{
    for (const Queued &guest : QList(m_match.annex().queue)) {
        if (!isOpen(guest) || guest.named || !isJoinOf(guest, name) || isMoot(guest))
            continue;
        Queued named = guest;
        named.named = true;
        return replace(guest, named).then([&] { return admit(named); });
    }
    return add({moveToSeat(name, {})});
}

Attempt Queue::ask(const QByteArray &phone, const QString &name, std::optional<Seat> seat)
{
    const Queued request{
        .move = seat ? QJsonObject() : moveToSeat(name, phone), .seat = seat, .player = {.phone = phone}};
    // A page may send it twice.
    const std::optional<Queued> former = requestOf(phone);
    if (former && former->stage != Queued::Declined && former->move == request.move && former->seat == seat)
        return {};
    if (!former && unanswered().size() >= mostGuests)
        return Refusal::TooManyRequests;

    return m_match.changeAnnex([&](Annex &annex) {
        const bool isCrowded = std::ranges::count(annex.queue, Queued::Declined, &Queued::stage) >= mostGuests;
        annex.queue.removeIf([&](const Queued &entry) {
            return (isOpen(entry) && entry.player.phone == phone) || (isCrowded && entry.stage == Queued::Declined);
        });
        annex.queue.append(request);
    });
}

Attempt Queue::admit(const Queued &request)
{
    Queued admitted = request;
    admitted.stage = Queued::Waiting;
    admitted.promised = true;
    const bool isOver = m_match.summary().over;

    if (request.isJoin() && request.stage != Queued::Waiting) {
        // The host may have typed their name meanwhile.
        const QList<Queued> promised = waiting();
        const auto typed = std::ranges::find_if(promised, [&](const Queued &entry) {
            return isJoinOf(entry, request.name()) && entry.player.phone.isEmpty();
        });
        if (typed != promised.end()) {
            Queued merged = *typed;
            merged.player.phone = request.player.phone;
            return replace(*typed, merged).then([&] { return replace(request, {}); });
        }
        admitted.seat = request.named || request.returnsTo() ? std::nullopt : m_table.freeSeatNamed(request.name());
        if (admitted.seat)
            admitted.move = {};
        else if (Attempt possible = isOver ? Attempt() : rehearse({request.move}); !possible)
            return possible;
    }

    if (Attempt stored = replace(request, admitted); !stored)
        return stored;
    if (admitted.seat)
        return moveSeat(admitted);
    return m_table.isInRound() || isOver ? Attempt() : make(admitted);
}

Attempt Queue::decline(const Queued &request)
{
    Queued declined = request;
    declined.stage = Queued::Declined;
    declined.depth = 0;
    return replace(request, request.player.phone.isEmpty() ? std::nullopt : std::optional(declined));
}

Attempt Queue::dropRequestOf(const QByteArray &phone)
{
    return dropIf([&](const Queued &entry) { return entry.player.phone == phone; });
}

Attempt Queue::dropIf(const std::function<bool(const Queued &)> &isDropped)
{
    return m_match.changeAnnex([&](Annex &annex) {
        annex.queue.removeIf([&](const Queued &entry) { return isOpen(entry) && isDropped(entry); });
    });
}

Attempt Queue::freePhones()
{
    return m_match.changeAnnex([](Annex &annex) {
        for (Queued &entry : annex.queue)
            entry.player.phone.clear();
    });
}

Attempt Queue::replace(const Queued &entry, const std::optional<Queued> &with)
{
    return m_match.changeAnnex([&](Annex &annex) {
        const qsizetype index = annex.queue.indexOf(entry);
        if (index >= 0 && with)
            annex.queue[index] = *with;
        else if (index >= 0)
            annex.queue.removeAt(index);
    });
}

Attempt Queue::make(const Queued &entry)
{
    const QByteArray phone = isLockedOut(entry) ? QByteArray() : entry.player.phone;
    const bool isOnPhone = !phone.isEmpty() || m_table.locks().hasPhone(entry.returnsTo().value_or(-1));
    if (Attempt hidden = isOnPhone ? m_table.hideBallots() : Attempt(); !hidden)
        return hidden;

    QJsonObject move = entry.move;
    move.remove(u"ref"); // From archive version 1. With it, the move could not be made again after an undo.
    const Attempt made = m_table.commit(move, [&](Annex &annex, const Game &after) {
        // Like any new move, this one has ended redo, and `follow` has cleared the stored depths.
        Queued stored = entry;
        stored.depth = 0;
        annex.queue.removeOne(stored);
        if (entry.returnsTo() && !phone.isEmpty())
            annex.seats[*entry.returnsTo()].setPhone(phone);
        else if (entry.isJoin() && !entry.returnsTo())
            annex.seats[int(after.summary().players.size()) - 1] = entry.player;
        // What was never promised is undone like any move, and needs no record.
        if (entry.promised) {
            Queued record = entry;
            record.stage = Queued::Made;
            record.move = move;
            record.player.phone = phone;
            record.depth = after.depth();
            annex.queue.append(record);
        }
    });
    if (made && !phone.isEmpty())
        emit m_table.phoneSeated(phone, {});
    return made;
}

Attempt Queue::moveSeat(const Queued &entry)
{
    if (needsReset(entry))
        return {};
    return m_table.seatPhone(*entry.seat, entry.player.phone).then([&] { return replace(entry, {}); });
}

bool Queue::hasWork() const
{
    return std::ranges::any_of(m_match.annex().queue,
                               [this](const Queued &entry) { return entry.stage == Queued::Waiting || isMoot(entry); });
}

void Queue::keepPromises(bool playsOn)
{
    if (!hasWork())
        return;
    m_table.check(dropIf([this](const Queued &entry) { return isMoot(entry); }));

    // Once the match is over they go on waiting, since a play-off or an undo may reopen it. A telling does not.
    const bool isPlayed = !m_match.summary().over && !m_table.stateAhead().telling;
    const bool isDue = isPlayed && !m_table.isInRound() && (playsOn || !isHeldByUndo());
    for (const Queued &entry : waiting()) {
        if ((!entry.seat && !isDue) || (entry.isJoin() && isFull()))
            continue;
        const Attempt kept = entry.seat ? moveSeat(entry) : make(entry);
        const Objection refusal = kept.refusal();
        if (!isNeedless(refusal))
            m_table.check(kept);
        // What the rules refuse by now is given up. After a failure of the disk it is tried again.
        if (refusal)
            m_table.check(decline(entry));
    }
}

} // namespace goodcard
