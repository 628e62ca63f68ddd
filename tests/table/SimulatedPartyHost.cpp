// The part of SimulatedParty that has the host's deeds.

#include "tests/table/SimulatedParty.h"

namespace goodcard::test {

bool SimulatedParty::admit()
{
    PhoneSeating &seating = m_laptop->room.seating();
    const Guest guest = seating.unanswered().value(0);
    if (!guest.table || !seating.admit(guest))
        return false;
    if (guest.table != &table())
        return true;
    Person &person = personNamed(guest.request.name());
    const bool hasPhone = !guest.request.player.phone.isEmpty();
    if (table().summary().over) {
        person.isInNext = person.isOnPhoneNext = true;
    } else {
        person.isIn = true;
        person.isOnPhone = person.isOnPhone || hasPhone;
    }
    return true;
}

bool SimulatedParty::decline()
{
    const Guest guest = m_laptop->room.seating().unanswered().value(0);
    if (!guest.table)
        return false;
    if (guest.table == &table() && guest.request.stage == Queued::Waiting) {
        Person &person = personNamed(guest.request.name());
        person.isIn = person.isOnPhone = false;
    }
    return guest.table->check(guest.table->queue().decline(guest.request));
}

bool SimulatedParty::typeName()
{
    // The host does not notice that a guest has been let in, but types nobody twice.
    if (lobby().isOpen()) {
        Person *person = pick([](const Person &other) { return !other.hasLeft && !other.isInSetUp; });
        if (!person)
            return false;
        lobby().add({{}, person->name});
        person->isInNext = person->isInSetUp = true;
        return true;
    }
    Person *person = pick([this](const Person &other) {
        return !other.hasLeft && seatOf(other) < 0 && (!other.isTyped || placesOf(other) == 0);
    });
    if (!person || !allows(Action::Join) || !table().attempt(Join{person->name}))
        return false;
    person->isTyped = true;
    // Otherwise they have joined at once, and undo is how the host takes that back.
    if (table().stateAhead().joiners.contains(person->name))
        person->isIn = true;
    return true;
}

bool SimulatedParty::play()
{
    if (m_laptop->room.state().isCovered() || table().state().phase() == Phase::Result)
        return false;
    if (table().state().phase() == Phase::BuildUp)
        table().tellOutcome();
    else if (table().state().phase() == Phase::Finale)
        table().tellWinners();
    else
        return table().kind() == GameKind::BestCard ? playBestCard() : playGoodBoy();
    return true;
}

bool SimulatedParty::playBestCard()
{
    using namespace bestcard;
    const OpenRoundView *round = table().state().round();
    const QList<Choice> places = bestcard::placesOf(table().state().bestCard()->playing());
    const Choice place = places.at(m_dice.roll(int(places.size())));
    m_detail = round ? (round->verdict ? "reveal" : "verdict") : "round";
    if (!round)
        return table().play(StartRound());
    if (!round->verdict)
        return table().play(Verdict{place});
    return table().play(round->dealt ? Reveal() : Reveal{place});
}

bool SimulatedParty::playGoodBoy()
{
    const TableState &state = table().state();
    Teller &teller = table().teller();
    if (!state.telling) {
        const QList<Seat> seats = seatsOf(seatedOf(state.view));
        const auto anyone = [&] { return seats.at(m_dice.roll(int(seats.size()))); };
        const Seat author = state.card() ? state.card()->handler.value_or(0) : anyone();
        m_detail = "catch";
        return bool(table().enter(goodboy::EntryKind::Catch, author, anyone()));
    }
    m_detail = "telling";
    switch (state.telling->question) {
    case Telling::Gather: return table().check(teller.ask(Telling::WhatHappened));
    case Telling::WhatHappened: return table().check(teller.stillHasIt());
    case Telling::DidItHappen: return table().check(teller.settleNote(true));
    default: return table().check(teller.nameWinners());
    }
}

bool SimulatedParty::toggleShow()
{
    m_isPaced = !m_isPaced;
    table().setPaced(m_isPaced);
    return true;
}

bool SimulatedParty::undo()
{
    m_detail = stepsOf(table().state().view).undo;
    return allows(Action::Undo) && table().play(Undo());
}

bool SimulatedParty::redo()
{
    m_detail = stepsOf(table().state().view).redo;
    return allows(Action::Redo) && table().attempt(Redo());
}

bool SimulatedParty::end()
{
    if (!allows(Action::Finish))
        return false;
    return bool(table().kind() == GameKind::GoodBoy ? table().teller().endGame() : table().attempt(Finish()));
}

bool SimulatedParty::reopen()
{
    if (allows(Action::PlayOff))
        return table().play(bestcard::SetRules{{.playOff = true}});
    return allows(Action::Fix) && table().check(table().teller().fix());
}

bool SimulatedParty::restart()
{
    m_laptop.reset();
    launch();
    for (Person &person : m_people) {
        person.wasSeen = person.isOnline;
        if (person.isOnline && !person.phone.isEmpty())
            m_laptop->room.seating().recognise(person.phone);
    }
    return true;
}

void SimulatedParty::expectInNewMatch(const QStringList &names, const QStringList &formerPlayers)
{
    m_detail = gameTitle(table().kind()) + ' ' + names.join(',');
    for (Person &person : m_people) {
        const bool isTaken = names.contains(person.name);
        const bool bringsPhone = person.isOnPhone && person.wasSeen && formerPlayers.contains(person.name);
        person.isIn = isTaken;
        person.isOnPhone = isTaken && (bringsPhone || person.isOnPhoneNext);
        person.isTyped = false;
        // A rematch leaves the set-up as it is, but for the guests whom it takes.
        if (linesOf(person) == 0 && isTaken)
            person.isInNext = person.isOnPhoneNext = person.isInSetUp = false;
    }
}

bool SimulatedParty::rematch()
{
    const QStringList former = m_laptop->seated();
    QStringList names = former;
    for (const Lobby::Line &guest : lobby().guests()) {
        if (!names.contains(guest.name) && names.size() < mostPlayersOf(table().kind()))
            names.append(guest.name);
    }
    if (!allows(Action::UseResult) || !m_laptop->room.startRematch())
        return false;
    expectInNewMatch(names, former);
    return true;
}

bool SimulatedParty::keepPlayers()
{
    if (!allows(Action::UseResult))
        return false;
    QStringList guests;
    for (const Lobby::Line &guest : lobby().guests())
        guests.append(guest.name);
    m_laptop->room.keepPlayers();
    m_laptop->room.showSetUp(anyGame());
    // It replaces the names that the host had typed.
    for (Person &person : m_people) {
        person.isInSetUp = seatOf(person) >= 0;
        person.isInNext = person.isInSetUp || guests.contains(person.name);
    }
    return true;
}

bool SimulatedParty::openSetUp()
{
    m_laptop->room.showSetUp(anyGame());
    return true;
}

bool SimulatedParty::leaveSetUp()
{
    if (!lobby().isOpen())
        return false;
    m_laptop->room.showTable();
    return true;
}

bool SimulatedParty::removeLine()
{
    if (!lobby().isOpen() || lobby().lines().isEmpty())
        return false;
    const int row = m_dice.roll(int(lobby().lines().size()));
    Person &person = personNamed(lobby().names().at(row));
    lobby().remove(row);
    person.isInNext = person.isOnPhoneNext = person.isInSetUp = false;
    if (table().summary().over && seatOf(person) < 0)
        person.isIn = person.isOnPhone = false;
    return true;
}

bool SimulatedParty::startSetUp()
{
    if (!lobby().isOpen() || lobby().lines().size() > mostPlayersOf(lobby().game()))
        return false;
    const int wanted = bestcard::minPlayers + m_dice.roll(4);
    while (lobby().lines().size() < wanted) {
        if (!typeName())
            break;
    }

    const QStringList former = m_laptop->room.table() ? m_laptop->seated() : QStringList();
    const QStringList names = lobby().names();
    const bool choice = m_dice.roll(2) == 0;
    const goodboy::Rules secret{.secret = true, .followCard = true, .onHonour = true, .openStart = true};
    const Setup setup = lobby().game() == GameKind::BestCard
        ? Setup(bestcard::Setup{names, {.target = 3, .appDeals = choice}})
        : Setup(goodboy::Setup{names, choice ? secret : goodboy::Rules()});
    if (!m_laptop->room.startFromLobby(setup))
        return false;
    expectInNewMatch(names, former);
    return true;
}

} // namespace goodcard::test
