// The part of Queue that keeps its promises through undo and redo.

#include "core/table/Queue.h"

namespace goodcard {

namespace {

bool hasOpenRound(const Game &game)
{
    const PublicView view = game.publicView();
    const auto *table = std::get_if<bestcard::PublicView>(&view);
    return table && table->round;
}

bool isUndone(const Queued &entry)
{
    return entry.stage == Queued::Waiting || entry.stage == Queued::TakenBack;
}

} // namespace

void Queue::follow(Annex &annex, const QString &move, const Game &after) const
{
    if (move == QLatin1String(Undo::type)) {
        followUndo(annex, after);
    } else if (move == QLatin1String(Redo::type)) {
        followRedo(annex, after);
    } else if (after.depth() != m_match.game().depth()) {
        // After a new move, redo brings nothing back.
        annex.queue.removeIf([](const Queued &entry) { return entry.stage == Queued::TakenBack; });
        for (Queued &entry : annex.queue) {
            if (isUndone(entry))
                entry.depth = 0;
        }
    }
}

void Queue::followUndo(Annex &annex, const Game &after) const
{
    // The host wanted the round before back, so a join that they undid on the way there was only in the way.
    for (Queued &entry : annex.queue) {
        if (entry.stage == Queued::TakenBack && hasOpenRound(after)) {
            entry.stage = Queued::Waiting;
            entry.promised = true;
        }
    }

    const int depth = m_match.game().depth();
    auto undone = std::ranges::find_if(
        annex.queue, [depth](const Queued &entry) { return entry.stage == Queued::Made && entry.depth == depth; });
    const QStringList &players = m_match.summary().players;
    const QList<bool> seated = seatedOf(m_match.publicView());
    const QList<bool> staying = seatedOf(after.publicView());
    for (const Seat seat : seatsOf(seated)) {
        if (staying.value(seat))
            continue;
        // A join or a return that the host made at once has no record yet.
        if (undone == annex.queue.end())
            undone = annex.queue.insert(annex.queue.cbegin(), {.named = true, .depth = depth});
        const bool isReturn = seat < staying.size();
        undone->move = isReturn ? Queued::returnOf(seat, players.at(seat)) : writeMove(Join{players.at(seat)});
        undone->player = annex.seats.value(seat);
        undone->promised |= !undone->player.phone.isEmpty();
    }
    if (undone != annex.queue.end())
        undone->stage = undone->promised ? Queued::Waiting : Queued::TakenBack;
}

void Queue::followRedo(Annex &annex, const Game &after) const
{
    auto redone = std::ranges::find_if(
        annex.queue, [&](const Queued &entry) { return isUndone(entry) && entry.depth == after.depth(); });
    const QStringList players = after.summary().players;
    if (players.size() > m_match.summary().players.size()) {
        // The joiner may have given up their place in the queue, and been promised another.
        if (redone == annex.queue.end()) {
            redone = std::ranges::find_if(annex.queue, [&](const Queued &entry) {
                return isUndone(entry) && entry.depth == 0 && nameKey(entry.name()) == nameKey(players.last());
            });
        }
        if (redone != annex.queue.end())
            annex.seats[int(players.size()) - 1] = redone->player;
    }
    if (redone != annex.queue.end()) {
        redone->stage = Queued::Made;
        redone->depth = after.depth();
    }
}

} // namespace goodcard
