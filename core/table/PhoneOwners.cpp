// The part of PhoneSeating that knows whose a phone is.

#include "core/archive/People.h"
#include "core/table/Room.h"

namespace goodcard {

std::optional<Player> PhoneSeating::ownerOf(const QByteArray &phone) const
{
    return isLost(phone) ? std::nullopt : people::ownerOf(m_room.archive(), phone);
}

std::optional<Player> PhoneSeating::ownerCalled(const QByteArray &phone, const QString &name) const
{
    const std::optional<Player> owner = ownerOf(phone);
    return owner && people::hasGoneBy(m_room.archive(), *owner, name) ? owner : std::nullopt;
}

int PhoneSeating::rowOf(const QByteArray &phone) const
{
    const Lobby &lobby = m_room.lobby();
    if (const int row = lobby.rowOfPhone(phone); row >= 0)
        return row;
    const QStringList carried = isLost(phone) ? QStringList() : phonesByPlayer().keys(phone);
    const QStringList ids = carried.isEmpty() ? QStringList() : lobby.people();
    for (int row = 0; row < ids.size(); ++row) {
        if (carried.contains(ids[row]) && lobby.lines().at(row).phone.isEmpty())
            return row;
    }
    return -1;
}

Attempt PhoneSeating::signUp(const QByteArray &phone, const QString &name, std::optional<int> row)
{
    if (!seesSetUp(phone))
        return Refusal::SetUpOver;
    Lobby &lobby = m_room.lobby();
    const QString called = row ? lobby.lines().value(*row).name : name;
    const QString id = ownerCalled(phone, called).value_or(Player()).id;
    const Attempt signedUp = row ? lobby.signUpAt(*row, phone) : lobby.signUpAs({id, name}, phone);
    if (signedUp)
        lobby.identify(lobby.rowOfPhone(phone), id);
    return signedUp;
}

Attempt PhoneSeating::askToJoin(const QByteArray &phone, const QString &match, const QString &name)
{
    Table *table = find(match);
    if (!table)
        return Refusal::MatchOver;
    if (table->locks().seatOfPhone(phone))
        return Refusal::PhoneHasSeat;
    if (const Objection objection = checkNewName(name))
        return *objection;
    if (table->summary().over && m_room.lobby().hasPromised({}, phone))
        return {};

    // The phone's owner asks under the name that this match has for them, or else the archive.
    QString called = name;
    if (const std::optional<Player> owner = ownerCalled(phone, name))
        called = namesOf(table->state().view).value(table->playerIds().indexOf(owner->id), owner->name);
    // People type their name although it is on the list.
    if (const std::optional<Seat> seat = table->freeSeatNamed(called))
        return claim(phone, match, *seat, {}, true);
    if (table->state().practice || seatedOf(table->state().view).count(true) >= mostPlayersOf(table->kind()))
        return Refusal::TableFull;
    const bool isLabel = !table->leaverNamed(called, phone) && namesOf(table->state().view).contains(called);
    return ask(phone, *table, isLabel ? name : called, {});
}

} // namespace goodcard
