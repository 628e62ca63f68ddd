// The part of SimulatedParty that has the typos, the namesakes and the returns.

#include "core/table/Renaming.h"
#include "tests/table/SimulatedParty.h"

namespace goodcard::test {

void SimulatedParty::playInJune()
{
    const goodboy::Setup june{.players = {"Ana", "Ben", "Cleo", "Dev", "Eli", "Jo"}, .startsAt = hour(-3000)};
    m_strangers = {"another-dev", "another-eli", "another-jo"};
    Replay match = replayed(june, {writeMove(Finish(), hour(-2999))}, "june");
    match.file.playerIds = QStringList{"ana", "ben", "cleo"} + m_strangers;
    m_june = must(m_laptop->shelf.library.import({match})).first();
}

QSet<QString> SimulatedParty::recordsOf(const Person &person, const QString &except) const
{
    QSet<QString> ids;
    const auto readSeat = [&](const QSqlQuery &row) {
        const QString name = row.value(1).toString();
        const bool isStranger = row.value(2) == m_june && m_strangers.contains(row.value(0).toString());
        if (!isStranger && row.value(2) != except && (name == person.name || person.formerNames.contains(name)))
            ids.insert(row.value(0).toString());
    };
    Database &database = m_laptop->shelf.archive().database();
    must(database.read(
        [&] { database.each("SELECT player, name, id FROM seats JOIN matches ON number = match", {}, readSeat); }));
    return ids;
}

bool SimulatedParty::renameTo(Seat seat, const Person &person)
{
    const Player former{table().playerIds().at(seat), table().summary().players.at(seat)};
    const QSet<QString> records = recordsOf(person, table().id());
    if (!table().check(table().rename(seat, person.name)))
        return false;

    Renaming renaming(m_laptop->room, seat, former);
    for (const Renaming::Answer &answer : renaming.answers()) {
        if (records.contains(answer.person.id) || answer.kind == Renaming::Answer::Newcomer)
            return table().check(renaming.settle(answer));
    }
    return true;
}

void SimulatedParty::tellNamesakesApart()
{
    for (Seat seat = 0; seat < table().playerIds().size(); ++seat) {
        if (m_strangers.contains(table().playerIds().at(seat)))
            renameTo(seat, personNamed(table().summary().players.at(seat)));
    }
}

bool SimulatedParty::mistype()
{
    const TableState &state = table().state();
    const bool joinsAtOnce = state.phase() == Phase::BetweenRounds || state.phase() == Phase::Playing;
    Person *person = pick([this](const Person &other) {
        return !other.hasLeft && !table().summary().players.contains(other.name) && placesOf(other) == 0
            && !m_laptop->room.seating().requestOf(other.phone);
    });
    if (!person || !joinsAtOnce || !allows(Action::Join) || !table().attempt(Join{person->name + 'q'}))
        return false;
    person->isTyped = true;
    return renameTo(Seat(table().summary().players.indexOf(person->name + 'q')), *person);
}

/// They are at the door again, and will ask or be typed in like anyone.
bool SimulatedParty::comeBack()
{
    Person *leaver = pick([](const Person &person) { return person.hasLeft; });
    if (!leaver)
        return false;
    leaver->hasLeft = leaver->isTyped = false;
    return true;
}

QString SimulatedParty::faultOfRecords() const
{
    QSet<QString> taken(m_strangers.begin(), m_strangers.end());
    for (const Person &person : m_people) {
        const QSet<QString> records = recordsOf(person);
        if (records.size() > 1 || table().summary().players.count(person.name) > 1)
            return person.name + " has two records";
        if (records.intersects(taken))
            return person.name + " has the record of someone else";
        taken += records;
    }
    for (const QString &stranger : m_strangers) {
        if ("another-" + people::nameOf(m_laptop->shelf.archive(), stranger).toLower() != stranger)
            return "a stranger from June has been renamed";
    }
    return {};
}

} // namespace goodcard::test
