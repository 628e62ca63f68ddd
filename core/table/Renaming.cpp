#include "core/table/Renaming.h"

#include "core/archive/Merging.h"
#include "core/archive/Seating.h"

#include <ranges>

namespace goodcard {

Renaming::Renaming(Room &room, Seat seat, Player former)
    : m_room(room)
    , m_seat{room.table()->id(), seat}
    , m_former(std::move(former))
    , m_present{room.table()->playerIds().value(seat), room.table()->summary().players.value(seat)}
    , m_seated(room.table()->playerIds())
{
    const Summary &match = room.table()->summary();
    const QDateTime now = room.clock().now();
    const QDateTime playedAt = match.over && match.endedAt.isValid() ? match.endedAt : now;
    const QList<people::Appearance> others = otherSeatsOf(m_former.id);
    // Their party reaches, both ways, as far as no day passes without a match.
    QDateTime first = playedAt;
    QDateTime last = playedAt;
    for (const people::Appearance &other : others) {
        if (other.at >= first.addDays(-1))
            first = std::min(first, other.at);
    }
    for (const people::Appearance &other : std::views::reverse(others)) {
        if (other.at <= last.addDays(1))
            last = std::max(last, other.at);
    }
    for (const people::Appearance &other : others)
        (other.at >= first && other.at <= last ? m_atThisParty : m_atOthers).append(other);

    const bool isRespelt = m_present.name != m_former.name && m_present.id == m_former.id;
    if (!isRespelt && !room.table()->state().practice)
        findAnswers();
}

QList<people::Appearance> Renaming::otherSeatsOf(const QString &id) const
{
    QList<people::Appearance> seats = people::appearancesOf(m_room.archive(), id, -1);
    seats.removeIf([this](const people::Appearance &seat) { return seat.match == m_seat.match; });
    return seats;
}

void Renaming::findAnswers()
{
    const QDateTime formerPlayedAt = (m_atOthers + m_atThisParty).value(0).at;
    if (formerPlayedAt.isValid())
        m_answers.append({Answer::Former, m_former, formerPlayedAt});
    if (!m_atOthers.isEmpty() && !m_atThisParty.isEmpty())
        m_answers.append({Answer::FormerAtThisParty, m_former, formerPlayedAt});

    bool isKnown = false;
    for (const QString &id : people::named(m_room.archive(), m_present.name)) {
        const bool isFree = id != m_former.id && (id == m_present.id || !m_seated.contains(id));
        const QList<people::Appearance> seats = isFree ? otherSeatsOf(id) : QList<people::Appearance>();
        if (seats.isEmpty())
            continue;
        m_answers.append({Answer::Known, {id, people::nameOf(m_room.archive(), id)}, seats.first().at});
        isKnown |= id == m_present.id;
    }
    if (isKnown && formerPlayedAt.isValid() && !people::haveMet(m_room.archive(), m_former.id, m_present.id))
        m_answers.append({Answer::Both, m_former});

    // The usual typo: nobody had the wrong name before, and one person has the right one.
    if (isKnown && m_answers.size() == 1)
        m_answers.clear();
    if (!m_answers.isEmpty())
        m_answers.append(Answer{Answer::Newcomer});
}

int Renaming::suggestion() const
{
    const auto indexOf = [this](auto fits) { return int(std::ranges::find_if(m_answers, fits) - m_answers.begin()); };
    const auto ofKind = [&](Answer::Kind kind) { return indexOf([kind](const Answer &a) { return a.kind == kind; }); };
    const int present = indexOf([this](const Answer &answer) { return answer.person.id == m_present.id; });
    const bool isKnown = present < m_answers.size();

    // A name that was first heard at this party has most likely been wrong all along.
    if (m_atOthers.isEmpty() && !m_atThisParty.isEmpty()) {
        if (!isKnown)
            return ofKind(Answer::Former);
        if (ofKind(Answer::Both) < m_answers.size() && lookAlike(m_former.name, m_present.name))
            return ofKind(Answer::Both);
    }
    return isKnown ? present : ofKind(Answer::Newcomer);
}

Attempt Renaming::settle(const Answer &answer)
{
    const QList<people::Appearance> wholeParty = QList{m_seat} + m_atThisParty;
    const Player present{m_present.id, people::nameOf(m_room.archive(), m_present.id)};
    const Player newcomer{seating::newId(), m_present.name};
    switch (answer.kind) {
    case Answer::Former:
        return m_present.id == m_former.id ? Attempt() : giveSeatsTo({m_former.id, m_present.name}, wholeParty);
    case Answer::FormerAtThisParty:
        return m_present.id == m_former.id ? giveSeatsTo(newcomer, wholeParty) : giveSeatsTo(present, m_atThisParty);
    case Answer::Known: return answer.person.id == m_present.id ? Attempt() : giveSeatsTo(answer.person, {m_seat});
    case Answer::Both:
        return giveSeatsTo(present, m_atThisParty).then([this] {
            return m_atOthers.isEmpty() ? Result<void>() : mergePlayers(m_room.archive(), m_former.id, m_present.id);
        });
    case Answer::Newcomer: return otherSeatsOf(m_present.id).isEmpty() ? Attempt() : giveSeatsTo(newcomer, {m_seat});
    }
    return {};
}

Attempt Renaming::giveSeatsTo(const Player &person, const QList<people::Appearance> &seats)
{
    for (const people::Appearance &seat : seats) {
        const Result<Table *> table = m_room.tableOf(seat.match);
        if (!table)
            return Result<void>(failure(table.error()));
        // Nobody has two seats in one match.
        const qsizetype held = (*table)->playerIds().indexOf(person.id);
        if (held >= 0 && held != seat.seat)
            continue;
        if (Attempt given = (*table)->attempt(Rename{seat.seat, person.name, person.id}); !given)
            return given;
    }
    return {};
}

} // namespace goodcard
