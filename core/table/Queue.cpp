#include "core/table/Queue.h"

#include "core/common/Dice.h"
#include "core/table/Table.h"

#include <QScopedValueRollback>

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

bool hasOpenRound(const Game &game)
{
    const PublicView view = game.publicView();
    const auto *table = std::get_if<bestcard::PublicView>(&view);
    return table && table->round;
}

/// The move of `entry` has just been made, or made again.
void markMade(Annex &annex, Queued &entry, const Game &after)
{
    entry.stage = Queued::Made;
    entry.depth = after.depth();
    if (entry.isJoin())
        annex.seats[int(after.summary().players.size()) - 1] = entry.player;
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
    // A joiner whom an undo has put back is shown too, since no end of a round will come to seat them.
    const bool isHeld = isHeldByUndo() && !m_table.isInRound() && !m_match.summary().over;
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
        if (isOpen(entry) && entry.player.phone == phone && !isMoot(entry))
            return entry;
    }
    return {};
}

bool Queue::needsReset(const Queued &request) const
{
    // A guest who asks for a seat with a PIN has given it.
    const TableState &state = m_table.stateAhead();
    return request.seat && state.usesPins() && state.seats.value(*request.seat).isOnlyOnPhone();
}

bool Queue::isMoot(const Queued &entry) const
{
    if (!isOpen(entry))
        return false;
    const bool isSeatGone =
        entry.seat && (m_match.summary().over || !seatedOf(m_match.publicView()).value(*entry.seat));
    // Archive version 1 knew by its ref that a move had been made.
    return isSeatGone || m_table.locks().seatOfPhone(entry.player.phone) || m_match.hasRef(entry.move[u"ref"]);
}

bool Queue::isHeldByUndo() const
{
    return !stepsOf(m_match.publicView()).redo.isEmpty();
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

    Attempt made;
    for (const Queued &entry : std::as_const(entries))
        made = made.then([&] { return make(entry); });
    return made;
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
    return add({writeMove(Join{name})});
}

Attempt Queue::ask(const QByteArray &phone, const QString &name, std::optional<Seat> seat)
{
    const Queued request{
        .move = seat ? QJsonObject() : writeMove(Join{name}), .seat = seat, .player = {.phone = phone}};
    // A page may send it twice.
    const std::optional<Queued> former = requestOf(phone);
    if (former && former->stage != Queued::Declined && former->move == request.move && former->seat == seat)
        return {};
    if (!former && unanswered().size() >= mostGuests)
        return Refusal::TooManyRequests;

    return m_match.changeAnnex([&](Annex &annex) {
        const bool isCrowded = std::ranges::count(annex.queue, Queued::Declined, &Queued::stage) >= mostGuests;
        annex.queue.removeIf(
            [&](const Queued &entry) { return entry == former || (isCrowded && entry.stage == Queued::Declined); });
        annex.queue.append(request);
    });
}

Attempt Queue::admit(const Queued &request)
{
    Queued admitted = request;
    admitted.stage = Queued::Waiting;
    admitted.promised = true;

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
        admitted.seat = request.named ? std::nullopt : m_table.freeSeatNamed(request.name());
        if (admitted.seat)
            admitted.move = {};
        else if (Attempt possible = rehearse({request.move}); !possible)
            return possible;
    }

    if (Attempt stored = replace(request, admitted); !stored)
        return stored;
    if (admitted.seat)
        return moveSeat(admitted);
    return m_table.isInRound() ? Attempt() : make(admitted);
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
    const QScopedValueRollback keeping(m_isKeeping, true);
    const QByteArray &phone = entry.player.phone;
    if (Attempt hidden = phone.isEmpty() ? Attempt() : m_table.hideBallots(); !hidden)
        return hidden;

    QJsonObject move = entry.move;
    move.remove(u"ref");
    const Attempt made = m_table.commit(move, [&](Annex &annex, const Game &after) {
        // `follow` has just cleared its depth.
        Queued stored = entry;
        stored.depth = 0;
        annex.queue.removeOne(stored);
        // A change that was made at once is undone like any move, and needs no record.
        if (entry.promised || entry.isJoin()) {
            Queued record = entry;
            record.move = move;
            markMade(annex, record, after);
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

void Queue::keepPromises(bool roundStarts)
{
    if (m_isKeeping || !hasWork())
        return;
    m_table.check(dropIf([this](const Queued &entry) { return isMoot(entry); }));

    // Once the match is over they go on waiting, since a play-off or an undo may reopen it.
    const bool isDue = !m_table.isInRound() && !m_match.summary().over && (roundStarts || !isHeldByUndo());
    for (const Queued &entry : waiting()) {
        if (!entry.seat && !isDue)
            continue;
        const Attempt kept = entry.seat ? moveSeat(entry) : make(entry);
        // After a failure of the disk it is tried again. What the rules refuse by now is given up, and said.
        if (!m_table.check(kept) && kept.refusal())
            m_table.check(decline(entry));
    }
}

void Queue::follow(Annex &annex, const QString &move, const Game &after) const
{
    if (move == QLatin1String(Undo::type)) {
        followUndo(annex, after);
        return;
    }

    const bool isRedo = move == QLatin1String(Redo::type);
    if (!isRedo && after.depth() == m_match.game().depth())
        return;
    for (Queued &entry : annex.queue) {
        if (entry.stage != Queued::Waiting && entry.stage != Queued::TakenBack)
            continue;
        if (!isRedo)
            entry.depth = 0;
        else if (entry.depth == after.depth())
            markMade(annex, entry, after);
    }
    annex.queue.removeIf([](const Queued &entry) { return entry.stage == Queued::TakenBack && entry.depth == 0; });
}

void Queue::followUndo(Annex &annex, const Game &after) const
{
    const QStringList players = m_match.summary().players;
    for (Queued &entry : annex.queue) {
        if (entry.stage == Queued::Made && entry.depth > after.depth()) {
            if (entry.isJoin()) {
                entry.player = annex.seats.value(int(players.size()) - 1);
                entry.move = writeMove(Join{players.last()});
            }
            entry.promised |= !entry.player.phone.isEmpty();
            entry.stage = entry.promised ? Queued::Waiting : Queued::TakenBack;
        } else if (entry.stage == Queued::TakenBack && hasOpenRound(after)) {
            // The host wanted the round before back, and that join was only in the way.
            entry.stage = Queued::Waiting;
            entry.promised = true;
        }
    }
}

} // namespace goodcard
