// The part of SimulatedParty that holds the program to its word.

#include "tests/table/SimulatedParty.h"

namespace goodcard::test {

namespace {

QStringList namesOn(const QJsonValue &rows)
{
    QStringList names;
    const QJsonArray list = rows.toArray();
    for (const auto row : list)
        names.append(row[u"name"].toString());
    names.sort();
    return names;
}

QList<Queued> requestsAt(const Laptop &laptop)
{
    return laptop.table().queue().unanswered() + laptop.table().queue().waiting();
}

} // namespace

QString SimulatedParty::fault() const
{
    QStringList faults = m_failures;
    for (const Person &person : m_people) {
        for (const QString &fault : {faultOfPromises(person), faultOfPhone(person)}) {
            if (!fault.isEmpty())
                faults.append(person.name + ' ' + fault);
        }
    }
    faults << faultOfRecords() << faultOfSeats() << faultOfRestart();
    faults.removeAll(QString());
    return faults.join("; ");
}

/// Seats in the laptop's match, and places among those who are shown as about to join it.
int SimulatedParty::placesOf(const Person &person) const
{
    return int(m_laptop->seated().count(person.name) + table().stateAhead().joiners.count(person.name));
}

QString SimulatedParty::faultOfPromises(const Person &person) const
{
    const int places = placesOf(person);
    const int lines = linesOf(person);
    if (places > 1 || lines > 1)
        return "is in twice";
    if (person.isIn && places == 0 && (!table().summary().over || lines != 1))
        return "has no place in this match";
    if (person.isInNext && lines == 0)
        return "has no place in the next match";
    return {};
}

QString SimulatedParty::faultOfPhone(const Person &person) const
{
    if (person.phone.isEmpty())
        return {};
    const TableState &state = table().state();
    const QJsonObject screen = m_laptop->matchScreenOf(person.phone);
    const QString player = m_laptop->playerOf(person.phone);
    QStringList seated = seatedNames(namesOf(state.view), seatedOf(state.view));
    seated.sort();

    if (person.isOnPhoneNext && lobby().names().value(lobby().rowOfPhone(person.phone)) != person.name)
        return "has lost the phone of their line";
    if (!player.isEmpty()) {
        const Seat seat = seatOf(person);
        if (player != person.name || screen[u"seat"] != seat + 1 || screen[u"me"] != namesOf(state.view).value(seat))
            return "is shown another seat";
        if (state.bestCard() && namesOn(screen[u"scores"]) != seated)
            return "is shown other scores";
        return {};
    }

    if (person.isOnPhone && seatOf(person) >= 0)
        return "has lost the phone of their seat";
    if (screen[u"screen"] != "seats" || namesOn(screen[u"seats"]) != (isOver(state.view) ? QStringList() : seated))
        return "is offered other seats";
    // A word about the next match would give away what the wall is building up to.
    if (state.buildUp && table().summary().over)
        return {};
    if ((person.isOnPhone || person.isOnPhoneNext) && !m_laptop->isPromised(person.phone))
        return "is not told that a seat is coming";
    if (screen[u"asking"].toString().startsWith("You’re in") && placesOf(person) + linesOf(person) == 0)
        return "is told of a seat that is not coming";
    return {};
}

QString SimulatedParty::faultOfSeats() const
{
    for (const Table *open : m_laptop->room.seating().tables()) {
        QSet<QByteArray> phones;
        for (const Seat seat : seatsOf(seatedOf(open->state().view))) {
            const QByteArray phone = open->locks().phoneOf(seat);
            if (!phone.isEmpty() && phones.contains(phone))
                return "a phone has two seats";
            phones.insert(phone);
        }
    }

    const TableState &state = table().state();
    for (Seat seat = 0; seat < state.seats.size(); ++seat) {
        if (std::visit([](const auto &own) { return PublicView(own.table); }, table().seatView(seat)) != state.view)
            return "a seat sees another table";
        if (table().locks().hasPhone(seat) != (table().stateAhead().seats.at(seat).place == PlayedAt::Phone))
            return "the laptop is wrong about a phone";
    }
    if (!state.buildUp && state != table().stateAhead())
        return "the wall shows another table";
    if (state.phase() == Phase::BetweenRounds || state.phase() == Phase::Playing) {
        if (state.joiners.size() > table().queue().unanswered().size())
            return "a joiner waits for nothing";
    }
    return {};
}

/// The second program is gone again before it has had a turn of the event loop, so it changes nothing.
QString SimulatedParty::faultOfRestart() const
{
    const Laptop fresh(m_folder.path());
    if (!fresh.room.table() || fresh.table().id() != table().id())
        return "a restart opens another match";
    const auto stored = [](const TableState &state) {
        return std::tie(state.view, state.seats, state.untold, state.telling, state.joiners, state.sittingOutNext);
    };
    if (stored(fresh.state()) != stored(table().stateAhead()) || requestsAt(fresh) != requestsAt(*m_laptop))
        return "a restart changes the table";
    if (fresh.room.lobby().names() != lobby().names())
        return "a restart changes the set-up";

    // The phones take turns, since a screen is slow to make.
    const Person &person = m_people.at(m_story.size() % m_people.size());
    if (person.phone.isEmpty() || table().state().buildUp)
        return {};
    // Matches that began in the same minute are numbered, and a restart shows fewer of those that are over.
    QJsonObject before = m_laptop->matchScreenOf(person.phone);
    QJsonObject after = fresh.matchScreenOf(person.phone);
    before.remove(u"detail");
    after.remove(u"detail");
    return before == after ? QString() : "a restart changes the phone of " + person.name;
}

} // namespace goodcard::test
