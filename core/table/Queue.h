#pragma once

#include "core/match/Match.h"

namespace goodcard {

class Table;

/// A table's one queue: the guests who have asked for a seat, and every joiner or other change that has been promised
/// and waits for the end of a round. It is stored, and an undo puts back what it takes off the table.
class Queue {
public:
    /// Of those whom the host has not answered.
    static constexpr qsizetype mostGuests = 16;

    Queue(Table &table, Match &match);

    /// From the host. All of the moves are made, at once or after the open round, or none.
    Attempt add(const QList<QJsonObject> &moves);
    /// From the host: all who sit out of the next round of best card!
    Attempt setSittingOut(const QList<Seat> &seats);
    /// From the host. A guest of that name who is in the queue already is the same person, and so is a leaver.
    Attempt join(const QString &name);

    /// A guest asks to join or come back as `name`, or else for `seat`. A phone has one request at a time.
    Attempt ask(const QByteArray &phone, const QString &name, std::optional<Seat> seat = {});
    Attempt admit(const Queued &request);
    Attempt decline(const Queued &request);
    Attempt dropRequestOf(const QByteArray &phone);
    Attempt dropIf(const std::function<bool(const Queued &)> &isDropped);
    /// Those who are waiting will play at the laptop.
    Attempt freePhones();
    /// What that phone has asked for and not got yet. Once the match is over, a promised seat is the lobby's to give.
    std::optional<Queued> requestOf(const QByteArray &phone) const;
    /// Those that wait for the host.
    QList<Queued> unanswered() const;
    /// Those that are promised, in their order.
    QList<Queued> waiting() const;
    /// The host's word is not enough for it: two players have to reset the seat.
    bool needsReset(const Queued &request) const;

    /// Makes what is due. A move would end redo, so after an undo it waits until the table `playsOn`.
    void keepPromises(bool playsOn = false);
    bool hasWork() const;
    /// Keeps `annex` in step with a move of that type, in its transaction.
    void follow(Annex &annex, const QString &move, const Game &after) const;

private:
    QJsonObject moveToSeat(const QString &name, const QByteArray &phone) const;
    Attempt rehearse(const QList<QJsonObject> &moves) const;
    Attempt replace(const Queued &entry, const std::optional<Queued> &with);
    Attempt make(const Queued &entry);
    Attempt moveSeat(const Queued &entry);
    bool isLockedOut(const Queued &entry) const;
    bool isMoot(const Queued &entry) const;
    bool isHeldByUndo() const;
    bool isFull() const;
    void followUndo(Annex &annex, const Game &after) const;
    void followRedo(Annex &annex, const Game &after) const;

    Table &m_table;
    Match &m_match;
};

} // namespace goodcard
