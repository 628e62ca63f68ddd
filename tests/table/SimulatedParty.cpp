// The part of SimulatedParty that takes the steps, and has the guests' deeds.

#include "tests/table/SimulatedParty.h"

namespace goodcard::test {

const QList<SimulatedParty::Deed> &SimulatedParty::deeds()
{
    using Party = SimulatedParty;
    static const QList<Deed> all{{"ask to join", 20, &Party::askToJoin},
                                 {"claim", 2, &Party::claimSeat},
                                 {"sign up", 10, &Party::signUp},
                                 {"never mind", 3, &Party::neverMind},
                                 {"go off or online", 1, &Party::goOffOrOnline},
                                 {"leave", 3, &Party::leave},
                                 {"sit out", 4, &Party::sitOut},
                                 {"rename", 1, &Party::rename},
                                 {"come back", 4, &Party::comeBack},
                                 {"mistype", 2, &Party::mistype},
                                 {"admit", 24, &Party::admit},
                                 {"decline", 3, &Party::decline},
                                 {"type", 6, &Party::typeName},
                                 {"play", 24, &Party::play},
                                 {"toggle the show", 1, &Party::toggleShow},
                                 {"undo", 16, &Party::undo},
                                 {"redo", 16, &Party::redo},
                                 {"end", 4, &Party::end},
                                 {"reopen", 14, &Party::reopen},
                                 {"restart", 2, &Party::restart},
                                 {"rematch", 8, &Party::rematch},
                                 {"same players", 5, &Party::keepPlayers},
                                 {"set up", 1, &Party::openSetUp},
                                 {"leave the set-up", 3, &Party::leaveSetUp},
                                 {"remove a line", 8, &Party::removeLine},
                                 {"start", 6, &Party::startSetUp}};
    return all;
}

SimulatedParty::SimulatedParty(quint32 seed)
    : m_dice(seed)
{
    for (const Deed &deed : deeds())
        m_counts.insert(deed.name, 0);
    for (const QString &name : players(9) + QStringList{"Jo", "Kit", "Lou", "Max"})
        m_people.append({name, m_dice.roll(4) == 0 ? QByteArray() : name.toUtf8()});
    launch();
    playInJune();
    lobby().open(anyGame());
    startSetUp();
    tellNamesakesApart();
}

void SimulatedParty::launch()
{
    m_laptop = std::make_unique<Laptop>(m_folder.path());
    QObject::connect(&m_laptop->room, &Room::failed, &m_laptop->room,
                     [this](const QString &cause) { m_failures.append(cause); });
}

void SimulatedParty::step()
{
    QList<Deed> urn;
    for (const Deed &deed : deeds())
        urn += QList<Deed>(deed.weight, deed);
    m_laptop->shelf.clock.set(hour(0).addSecs(m_story.size() + 1));
    table().setPaced(m_isPaced);

    Deed deed{};
    do {
        deed = urn.at(m_dice.roll(int(urn.size())));
        m_detail.clear();
    } while (!(this->*deed.act)());
    ++m_counts[deed.name];
    m_story.append(QStringLiteral("%1 %2").arg(deed.name, m_detail).trimmed());
    Laptop::settle();
    tellNamesakesApart();
    hearPromises();
}

/// A guest of the next match who is given a place in this one is told so, and has no claim on the next any more.
void SimulatedParty::hearPromises()
{
    for (Person &person : m_people) {
        if (!person.isInNext || linesOf(person) > 0 || placesOf(person) == 0 || table().summary().over)
            continue;
        person.isIn = !person.hasLeft;
        person.isInNext = false;
        person.isOnPhoneNext = false;
        person.isInSetUp = false;
    }
}

SimulatedParty::Person *SimulatedParty::pick(const std::function<bool(const Person &)> &isWanted)
{
    QList<Person *> wanted;
    for (Person &person : m_people) {
        if (isWanted(person))
            wanted.append(&person);
    }
    if (wanted.isEmpty())
        return nullptr;
    Person *picked = wanted.at(m_dice.roll(int(wanted.size())));
    m_detail = picked->name;
    return picked;
}

SimulatedParty::Person *SimulatedParty::pickOnline()
{
    return pick([](const Person &person) { return !person.phone.isEmpty() && person.isOnline && !person.hasLeft; });
}

SimulatedParty::Person &SimulatedParty::personNamed(const QString &name)
{
    m_detail = name;
    return *std::ranges::find(m_people, name, &Person::name);
}

Seat SimulatedParty::seatOf(const Person &person) const
{
    return m_laptop->seated().contains(person.name) ? Seat(table().summary().players.lastIndexOf(person.name)) : -1;
}

bool SimulatedParty::askToJoin()
{
    Person *guest = pickOnline();
    if (!guest || !m_laptop->room.seating().askToJoin(guest->phone, table().id(), guest->name))
        return false;
    // A name that is on the list takes that seat.
    if (!m_laptop->playerOf(guest->phone).isEmpty())
        guest->isIn = guest->isOnPhone = true;
    return true;
}

bool SimulatedParty::claimSeat()
{
    Person *guest = pickOnline();
    if (!guest || !m_laptop->room.seating().claim(guest->phone, table().id(), seatOf(*guest), {}, false))
        return false;
    guest->isIn = guest->isOnPhone = true;
    return true;
}

bool SimulatedParty::signUp()
{
    Person *guest = pickOnline();
    if (!guest || !m_laptop->room.seating().signUp(guest->phone, guest->name, {}))
        return false;
    guest->isInNext = guest->isOnPhoneNext = true;
    return true;
}

bool SimulatedParty::neverMind()
{
    Person *guest = pick([this](const Person &person) {
        const bool waits = m_laptop->room.seating().requestOf(person.phone) || lobby().rowOfPhone(person.phone) >= 0;
        return !person.phone.isEmpty() && person.isOnline && waits;
    });
    if (!guest || !m_laptop->matchScreenOf(guest->phone).contains(u"asking"))
        return false;
    table().check(m_laptop->room.seating().neverMind(guest->phone));
    guest->isIn = guest->isOnPhone = guest->isInNext = guest->isOnPhoneNext = false;
    return true;
}

bool SimulatedParty::goOffOrOnline()
{
    Person *guest = pick([](const Person &person) { return !person.phone.isEmpty(); });
    if (!guest)
        return false;
    guest->isOnline = !guest->isOnline;
    if (guest->isOnline) {
        m_laptop->room.seating().recognise(guest->phone);
        guest->wasSeen = true;
    }
    return true;
}

bool SimulatedParty::leave()
{
    Person *player = pick([this](const Person &person) { return seatOf(person) >= 0; });
    const bool areEnoughLeft = std::ranges::count(m_people, false, &Person::hasLeft) > 8;
    if (!allows(Action::Leave) || !areEnoughLeft || !table().attempt(Leave{seatOf(*player)}))
        return false;
    player->hasLeft = true;
    player->isIn = player->isOnPhone = false;
    return true;
}

bool SimulatedParty::sitOut()
{
    if (!allows(Action::ChangeRules) || table().kind() != GameKind::BestCard)
        return false;
    const Seat seat = seatOf(*pick([this](const Person &person) { return seatOf(person) >= 0; }));
    return bool(
        table().queue().setSittingOut(table().state().sittingOutNext.contains(seat) ? QList<Seat>() : QList{seat}));
}

bool SimulatedParty::rename()
{
    // Those who are known elsewhere by their old name are left alone: nothing but a name tells who they are.
    Person *player = pick([this](const Person &person) {
        return seatOf(person) >= 0 && linesOf(person) == 0 && !m_laptop->room.seating().requestOf(person.phone);
    });
    if (!player || !allows(Action::Rename))
        return false;
    const Seat seat = seatOf(*player);
    player->formerNames.append(player->name);
    player->name += 'y';
    return renameTo(seat, *player);
}

} // namespace goodcard::test
