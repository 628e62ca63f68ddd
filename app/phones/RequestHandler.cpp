#include "app/phones/RequestHandler.h"

#include "app/phones/SeatMoves.h"

namespace goodcard::phones {

namespace {

Attempt choosePin(Table &table, Seat seat, const ChoosePin &chosen)
{
    if (!table.state().usesPins())
        return Refusal::NotASecretMatch;
    SeatLocks locks = table.locks();
    if (locks.hasPin(seat))
        return Refusal::PinChosen;
    return chosen.keepFormer ? locks.keepFormerPin(seat) : locks.setPin(seat, chosen.pin);
}

/// A player who has left may still have something to deliver.
std::optional<Seat> seatThatSpeaks(const Table &table, const QByteArray &phone, const Request &request)
{
    if (!request.as)
        return table.locks().seatOfPhone(phone);
    return table.locks().phoneOf(*request.as) == phone ? request.as : std::nullopt;
}

/// -1 if the line has gone, or has another name than the phone saw there.
int rowWanted(const Lobby &lobby, const SignUp &wish)
{
    const QList<Lobby::Line> &lines = lobby.lines();
    if (wish.key) {
        const auto found = std::ranges::find(lines, *wish.key, &Lobby::Line::key);
        return found == lines.end() ? -1 : int(found - lines.begin());
    }
    const int row = *wish.line - 1;
    const auto isWanted = [&](const QStringList &names) { return nameKey(names.value(row)) == nameKey(wish.name); };
    return isWanted(lobby.names()) || isWanted(labelsFor(lobby.names())) ? row : -1;
}

} // namespace

RequestHandler::RequestHandler(Desk &desk, Room &room, PhoneSeating &seating, SeatRequests &seatRequests,
                               GuestTranslator &translator)
    : m_desk(desk)
    , m_room(room)
    , m_seating(seating)
    , m_seatRequests(seatRequests)
    , m_translator(translator)
{
}

QJsonObject RequestHandler::answer(const Guest &guest, const Request &request)
{
    if (std::holds_alternative<Unknown>(request.what)) {
        const GuestTranslator::Scope inTheirLanguage(m_translator, guest.language);
        return {{"type", "refused"}, {"id", request.id}, {"text", tr("This version of Good Card cannot do that.")}};
    }
    QJsonObject answer{{"type", "done"}, {"id", request.id}};
    const Attempt attempt = carryOut(guest.phone, request, answer);
    if (attempt)
        return answer;
    // Without a refusal, the archive failed. That is for the host to mend, and for the phone to try again.
    const Objection refusal = attempt.refusal();
    if (!refusal)
        m_desk.check(attempt);
    const GuestTranslator::Scope inTheirLanguage(m_translator, guest.language);
    answer.insert("type", "refused");
    answer.insert("text", refusal ? attempt.error() : tr("The laptop could not save that."));
    if (!refusal)
        answer.insert("again", true);
    else if (refusal == Refusal::PhoneHasNoSeat)
        answer.insert("seatless", true);
    else if (refusal == Refusal::CardIsElsewhere || refusal == Refusal::AlreadyOut)
        answer.insert("question", true);
    return answer;
}

Attempt RequestHandler::carryOut(const QByteArray &phone, const Request &request, QJsonObject &answer)
{
    if (const auto *wish = std::get_if<SignUp>(&request.what))
        return signUp(phone, *wish);
    if (const auto *wanted = std::get_if<Claim>(&request.what))
        return claim(phone, m_seating.find(request.match), *wanted);
    if (const auto *newcomer = std::get_if<AskToJoin>(&request.what))
        return askToJoin(phone, m_seating.find(request.match), newcomer->name);
    if (std::holds_alternative<NeverMind>(request.what)) {
        m_seatRequests.drop(phone);
        return {};
    }

    // From the whole archive: a phone may come back with an entry for a match that ended long ago.
    Table *table = m_room.tableOf(request.match).value_or(nullptr);
    const std::optional<Seat> seat = table ? seatThatSpeaks(*table, phone, request) : std::nullopt;
    if (!seat)
        return Refusal::PhoneHasNoSeat;
    if (const auto *chosen = std::get_if<ChoosePin>(&request.what))
        return choosePin(*table, *seat, *chosen);
    const Attempt made = makeMove(*table, *seat, request);
    if (const auto *entry = std::get_if<Entry>(&request.what); made && entry && !entry->replaces)
        answer.insert("entry", table->entryMadeBy(refOf(*seat, request), *seat));
    return made;
}

Attempt RequestHandler::signUp(const QByteArray &phone, const SignUp &wish)
{
    if (!m_seating.seesSetUp(phone))
        return Refusal::SetUpOver;
    Lobby &lobby = m_room.lobby();
    return wish.line || wish.key ? lobby.signUpAt(rowWanted(lobby, wish), phone) : lobby.signUpAs(wish.name, phone);
}

Attempt RequestHandler::claim(const QByteArray &phone, Table *table, const Claim &claim)
{
    if (!table || table->summary().over)
        return Refusal::MatchOver;
    if (const Objection objection = checkSeated(seatedOf(table->state().view), claim.seat))
        return *objection;
    if (table->state().seats.at(claim.seat).place == PlayedAt::Bot)
        return Refusal::NoSuchSeat;
    SeatLocks locks = table->locks();
    if (const std::optional<Seat> held = locks.seatOfPhone(phone))
        return held == claim.seat ? Attempt() : Refusal::PhoneHasSeat;
    const bool hasPin = locks.hasPin(claim.seat);
    const bool needsHost = locks.hasPhone(claim.seat) || (!hasPin && m_seating.isLost(phone));
    if (needsHost && !claim.askHost)
        return locks.hasPhone(claim.seat) ? Refusal::SeatHasPhone : Refusal::PhoneWasLost;
    if (Attempt checked = hasPin ? locks.checkPin(claim.seat, claim.pin) : Attempt(); !checked)
        return checked;
    if (needsHost)
        return m_seatRequests.add({phone, table, claim.seat, namesOf(table->state().view).at(claim.seat)});
    const Attempt seated = m_seating.seat(*table, claim.seat, phone);
    if (seated)
        m_desk.say(tr("%1 joined by phone.").arg(table->nameOf(claim.seat)));
    return seated;
}

Attempt RequestHandler::askToJoin(const QByteArray &phone, Table *table, const QString &name)
{
    if (!table)
        return Refusal::MatchOver;
    if (table->locks().seatOfPhone(phone))
        return Refusal::PhoneHasSeat;
    if (const Objection objection = checkNewName(name))
        return *objection;
    const TableState &state = table->state();
    const QList<Seat> seated = seatsOf(seatedOf(state.view));
    // People type their name although it is on the list.
    for (const Seat seat : table->summary().over ? QList<Seat>() : seated) {
        if (state.seats.at(seat).place == PlayedAt::Laptop && !state.seats.at(seat).hasPin
            && nameKey(namesOf(state.view).at(seat)) == nameKey(name))
            return claim(phone, table, {.seat = seat, .askHost = true});
    }
    if (state.practice || seated.size() >= (state.goodBoy() ? goodboy::maxPlayers : bestcard::maxPlayers))
        return Refusal::TableFull;
    return m_seatRequests.add({phone, table, std::nullopt, name});
}

} // namespace goodcard::phones
