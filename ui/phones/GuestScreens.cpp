#include "ui/phones/GuestScreens.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"
#include "ui/phones/Limits.h"
#include "ui/phones/PageTexts.h"
#include "ui/phones/PhoneViews.h"

namespace goodcard::phones {

namespace {

QJsonObject titled(QJsonObject screen, const QString &id, GameKind game, const QString &detail)
{
    screen.insert("id", id);
    screen.insert("game", gameWord(game));
    screen.insert("title", gameTitle(game));
    screen.insert("detail", detail);
    return screen;
}

QString promiseOfNextMatch(const QString &name)
{
    return GuestScreens::tr("You’re in from the next match, %1.").arg(isolated(name));
}

QString waitingNote(const Table &table, const Queued &request)
{
    const QString name = request.seat ? table.nameOf(*request.seat) : isolated(request.name());
    if (request.stage == Queued::Asked)
        return GuestScreens::tr("The host has been asked, %1. Give them a wave.").arg(name);
    if (request.seat)
        return GuestScreens::tr("Two other players have to vouch for you at the laptop.");
    if (isOver(table.state().view))
        return promiseOfNextMatch(request.name());
    return table.state().goodBoy() ? GuestScreens::tr("You’re in, %1. Your seat is coming.").arg(name)
                                   : GuestScreens::tr("You’re in from the next round, %1.").arg(name);
}

QJsonObject greeting(const QString &name, const QString &action)
{
    return {{"name", name}, {"hello", GuestScreens::tr("Hello again, %1.").arg(isolated(name))}, {"action", action}};
}

QString whyDeclined(const Table &table, const Queued &request)
{
    if (!request.seat && seatedOf(table.state().view).count(true) >= mostPlayersOf(table.kind()))
        return describe(Refusal::TableFull);
    return GuestScreens::tr("The host has not let you in. Have a word with them, and ask again.");
}

} // namespace

GuestScreens::GuestScreens(const Room &room, const PartyScreens &party, QByteArray phone)
    : m_room(room)
    , m_seating(room.seating())
    , m_party(party)
    , m_phone(std::move(phone))
{
}

QJsonArray GuestScreens::all() const
{
    QJsonArray screens;
    if (m_seating.seesSetUp(m_phone))
        screens.append(titled(setUpScreen(), "set-up", m_room.lobby().game(), Text::tr("New match")));
    if (const std::optional<QJsonObject> ceremony = m_party.screenOf(m_phone))
        screens.append(*ceremony);
    const QList<Table *> tables = tablesShown();
    QStringList starts;
    for (const Table *table : tables)
        starts.append(table->summary().startedAt.isValid() ? words::dayAndTime(table->summary().startedAt)
                                                           : table->nameOf(0));
    const QStringList details = labelsFor(starts);
    for (qsizetype index = 0; index < tables.size(); ++index) {
        const Table &table = *tables[index];
        const std::optional<Seat> seat = table.locks().seatOfPhone(m_phone);
        screens.append(
            titled(seat ? seatScreen(table, *seat) : seatPicker(table), table.id(), table.kind(), details[index]));
    }
    return screens;
}

QList<SeatView> GuestScreens::seatViews() const
{
    QList<SeatView> views;
    for (const Table *table : m_seating.tables()) {
        if (const std::optional<Seat> seat = table->locks().seatOfPhone(m_phone))
            views.append(table->seatView(*seat));
    }
    return views;
}

QList<Table *> GuestScreens::tablesShown() const
{
    QList<Table *> candidates = m_seating.tables();
    std::ranges::stable_partition(candidates, [this](const Table *table) { return table == m_room.table(); });
    const bool isPromised = m_room.lobby().rowOfPhone(m_phone) >= 0;
    QList<Table *> shown;
    int others = 0;
    for (Table *table : std::as_const(candidates)) {
        // The laptop's result leads to a rematch, which a newcomer can ask to join.
        const bool takesGuests =
            !isOver(table->state().view) || table == m_room.table() || isPromised || table->queue().requestOf(m_phone);
        if (table->locks().seatOfPhone(m_phone) || (takesGuests && ++others <= limit::matchesWithoutSeat))
            shown.append(table);
    }
    return shown;
}

QJsonObject GuestScreens::setUpScreen() const
{
    const Lobby &lobby = m_room.lobby();
    const QStringList labels = labelsFor(lobby.names());
    QJsonObject screen{{"screen", "set-up"}};
    const int own = m_seating.rowOf(m_phone);
    QJsonArray names;
    for (qsizetype row = 0; row < labels.size(); ++row) {
        const Lobby::Line &line = lobby.lines().at(row);
        const bool mine = row == own;
        names.append(QJsonObject{
            {"key", line.key}, {"name", labels[row]}, {"mine", mine}, {"taken", !line.phone.isEmpty() && !mine}});
        if (mine) {
            screen.insert("note", PhoneText::tr("You’re in, %1. The host is setting up.").arg(isolated(labels[row])));
            screen.insert("moment", "signed-up");
        }
    }
    screen.insert("names", names);
    if (own >= 0)
        return screen;
    if (lobby.hasDropped(m_phone))
        screen.insert("why", tr("The host has taken this phone off the list."));
    if (const std::optional<Player> owner = m_seating.ownerOf(m_phone))
        screen.insert("known", greeting(owner->name, tr("Count me in")));
    return screen;
}

QJsonObject GuestScreens::seatScreen(const Table &table, Seat seat) const
{
    const TableState &state = table.state();
    const SeatView own = table.seatView(seat);
    const std::optional<QJsonObject> telling = tellingPart(state, seat);
    // While the table gathers, the players can still reach their notes.
    const bool isGathering = state.telling && state.telling->question == Telling::Gather;
    QJsonObject screen;
    if (state.bestCard() && state.phase() != Phase::Result)
        screen = playScreen(std::get<bestcard::SeatView>(own), state);
    else if (telling && !isGathering)
        screen.insert("screen", "telling");
    else if (!state.result)
        screen = playScreen(std::get<goodboy::SeatView>(own), state.seats.at(seat).briefed);
    else
        screen = std::visit([&](const auto &view) { return resultScreen(view, seat); }, *state.result);
    if (state.bestCard())
        addOffers(screen, std::get<bestcard::SeatView>(own), state, table.clock().now());
    if (telling)
        screen.insert("telling", *telling);
    screen.insert("me", namesOf(state.view).at(seat));
    screen.insert("seat", seat + 1);
    if (!state.result) {
        const Setup rules = std::visit([](const auto &view) { return rulesOf(view.table); }, own);
        screen.insert("lesson", lessonSteps(table.kind(), rules));
    }
    if (state.usesPins() && !state.result) {
        screen.insert("hasPin", state.seats.at(seat).hasPin);
        screen.insert("hasFormerPin", table.locks().hasFormerPin(seat));
    }
    return screen;
}

QJsonObject GuestScreens::seatPicker(const Table &table) const
{
    const TableState &state = table.state();
    const QStringList names = namesOf(state.view);
    QJsonArray seats;
    for (const Seat seat : isOver(state.view) ? QList<Seat>() : seatsOf(seatedOf(state.view))) {
        if (state.seats.at(seat).place == PlayedAt::Bot)
            continue;
        seats.append(QJsonObject{{"seat", seat + 1},
                                 {"name", names[seat]},
                                 {"taken", state.seats.at(seat).place == PlayedAt::Phone},
                                 {"pin", state.seats.at(seat).hasPin}});
    }
    QJsonObject screen{{"screen", "seats"}, {"seats", seats}};
    if (const std::optional<QJsonObject> telling = tellingPart(state, std::nullopt))
        screen.insert("telling", *telling);
    const std::optional<Queued> request = table.queue().requestOf(m_phone);
    const Lobby::Line line = m_room.lobby().lines().value(m_room.lobby().rowOfPhone(m_phone));
    const bool isPromised = line.promised && isOver(state.view);
    if (request || isPromised)
        screen.insert("moment", QString::number(request ? request->stage : Queued::Waiting));
    if (isPromised)
        screen.insert("asking", promiseOfNextMatch(line.name));
    else if (request && request->stage == Queued::Declined)
        screen.insert("note", whyDeclined(table, *request));
    else if (request)
        screen.insert("asking", waitingNote(table, *request));
    else if (isOver(state.view))
        screen.insert("note", tr("This match is over, but you can ask to join the next one."));
    else if (const QString why = whySeatIsGone(table); !why.isEmpty())
        screen.insert("note", why);
    if (const std::optional<QJsonObject> known = greetingAt(table))
        screen.insert("known", *known);
    return screen;
}

std::optional<QJsonObject> GuestScreens::greetingAt(const Table &table) const
{
    const TableState &state = table.state();
    const std::optional<Player> owner = state.practice ? std::nullopt : m_seating.ownerOf(m_phone);
    if (!owner)
        return {};
    const Seat seat = isOver(state.view) ? -1 : Seat(table.playerIds().indexOf(owner->id));
    if (seat < 0)
        return greeting(owner->name, PhoneText::tr("Ask to join"));
    if (!seatedOf(state.view).value(seat))
        return greeting(owner->name, tr("Ask to come back"));
    QJsonObject known = greeting(owner->name, tr("Count me in"));
    known.insert("seat", seat + 1);
    return known;
}

QString GuestScreens::whySeatIsGone(const Table &table) const
{
    if (m_seating.isLost(m_phone))
        return tr("Two players have reset your seat at the laptop.");
    const std::optional<Seat> seat = table.locks().formerSeatOf(m_phone);
    if (!seat)
        return {};
    if (!seatedOf(table.state().view).value(*seat))
        return tr("You have left this match, or the host has taken you out. Your seat and score are kept.");
    return table.locks().hasPhone(*seat) ? tr("The host has moved your seat to another phone.")
                                         : tr("The host has moved your seat to the laptop.");
}

} // namespace goodcard::phones
