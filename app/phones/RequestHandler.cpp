#include "app/phones/RequestHandler.h"

namespace goodcard::phones {

namespace {

QJsonObject entryMove(const Entry &entry, Seat seat, const goodboy::PublicView &view, const QString &ref)
{
    if (entry.replaces)
        return writeMove(goodboy::Amend{seat, entry.replaces, entry.kind, entry.other, entry.when}, {}, ref);
    return writeEntry(entry.kind, seat, entry.other, entry.justNow ? withinMatch(view, entry.when) : entry.when, ref);
}

Attempt choosePin(Table &table, Seat seat, const QString &pin)
{
    if (!table.state().goodBoy() || !table.state().goodBoy()->rules.secret)
        return Refusal::NotASecretMatch;
    return table.locks().hasPin(seat) ? Refusal::PinChosen : table.locks().setPin(seat, pin);
}

} // namespace

RequestHandler::RequestHandler(Desk &desk, Room &room, PhoneSeating &seating, GuestTranslator &translator,
                               const Guest &guest, const Request &request)
    : m_desk(desk)
    , m_room(room)
    , m_seating(seating)
    , m_translator(translator)
    , m_guest(guest)
    , m_request(request)
{
}

QJsonObject RequestHandler::run()
{
    const Attempt attempt = carryOut();
    if (attempt)
        return {{"type", "done"}, {"id", m_request.id}};
    // Without a refusal, the archive failed. That is for the host to mend, and for the phone to try again.
    if (!attempt.refusal())
        m_desk.check(attempt);
    const GuestTranslator::Scope inTheirLanguage(m_translator, m_guest.language);
    if (attempt.refusal())
        return {{"type", "refused"}, {"id", m_request.id}, {"text", attempt.error()}};
    return {
        {"type", "refused"}, {"id", m_request.id}, {"text", tr("The laptop could not save that.")}, {"again", true}};
}

Attempt RequestHandler::carryOut()
{
    if (const auto *wish = std::get_if<SignUp>(&m_request.what))
        return signUp(*wish);
    if (const auto *wanted = std::get_if<Claim>(&m_request.what))
        return claim(*wanted);

    // From the whole archive: a phone may come back with an entry for a match that ended long ago.
    Table *table = m_room.tableOf(m_request.match).value_or(nullptr);
    const auto seat = table ? table->locks().seatOfPhone(m_guest.token) : std::nullopt;
    if (!seat)
        return Refusal::PhoneHasNoSeat;
    if (const auto *chosen = std::get_if<ChoosePin>(&m_request.what))
        return choosePin(*table, *seat, chosen->pin);
    return play(*table, *seat);
}

Attempt RequestHandler::signUp(const SignUp &wish)
{
    const RoomState room = m_room.state();
    if (!room.setUp)
        return Refusal::SetUpOver;
    if (!wish.line && !isValidName(wish.name))
        return Refusal::BadName;
    const bool hasRoom =
        room.names.size() < (room.setUp == GameKind::GoodBoy ? goodboy::maxPlayers : bestcard::maxPlayers);
    const SignUps::Outcome outcome = m_seating.signUps().take(m_guest.token, wish, room.names, hasRoom);
    if (outcome == SignUps::Taken)
        return wish.line ? Refusal::SeatHasPhone : Refusal::TableFull;
    if (outcome == SignUps::ToBeAdded)
        emit m_room.guestArrived(wish.name);
    m_desk.say(tr("%1 joined by phone.").arg(isolated(wish.name)));
    return {};
}

Attempt RequestHandler::claim(const Claim &claim)
{
    Table *table = m_seating.find(m_request.match);
    if (!table || table->summary().over)
        return Refusal::MatchOver;
    if (const Objection objection = checkSeated(seatedOf(table->state().view), claim.seat))
        return *objection;
    SeatLocks locks = table->locks();
    if (const std::optional<Seat> held = locks.seatOfPhone(m_guest.token))
        return held == claim.seat ? Attempt() : Refusal::PhoneHasSeat;
    if (locks.hasPhone(claim.seat))
        return Refusal::SeatHasPhone;
    return (locks.hasPin(claim.seat) ? locks.checkPin(claim.seat, claim.pin) : Attempt())
        .then([&] { return m_seating.seat(*table, claim.seat, m_guest.token); })
        .then([&] {
            m_desk.say(tr("%1 joined by phone.").arg(table->nameOf(claim.seat)));
            return Attempt();
        });
}

std::optional<QJsonObject> RequestHandler::moveFor(const Table &table, Seat seat) const
{
    // With the seat in it, so that one phone's ids say nothing about another's.
    const QString ref = QString::number(seat + 1) + '/' + m_request.id;
    if (const auto *entry = std::get_if<Entry>(&m_request.what))
        return entryMove(*entry, seat, *table.state().goodBoy(), ref);
    if (const auto *retract = std::get_if<Retract>(&m_request.what))
        return writeMove(goodboy::Withdraw{seat, retract->entry}, {}, ref);
    if (table.kind() == GameKind::GoodBoy)
        return writeMove(Look{seat});

    const auto view = std::get<bestcard::SeatView>(table.seatView(seat));
    const std::optional<bestcard::OpenRoundView> &round = view.table.round;
    if (const auto *vote = std::get_if<Vote>(&m_request.what)) {
        if (round && round->vote == vote->vote && view.ballot == vote->choice)
            return {};
        return writeMove(bestcard::Ballot{seat, vote->choice, vote->vote});
    }
    // The laptop shows how often a player has looked, and a nervous holder must not stand out.
    if (round && round->looks.value(seat) > 0)
        return {};
    return writeMove(Look{seat});
}

Attempt RequestHandler::play(Table &table, Seat seat)
{
    const auto &what = m_request.what;
    const bool isEntry = std::holds_alternative<Entry>(what) || std::holds_alternative<Retract>(what);
    if (table.kind() == GameKind::GoodBoy ? std::holds_alternative<Vote>(what) : isEntry)
        return Refusal::OtherGame;
    const std::optional<QJsonObject> move = moveFor(table, seat);
    if (!move || table.hasRef(move->value(u"ref")))
        return {};
    // The rules allow corrections after the end, but those are the host's.
    return table.summary().over ? Refusal::MatchOver : table.attemptJson(*move);
}

} // namespace goodcard::phones
