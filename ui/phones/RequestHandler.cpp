#include "ui/phones/RequestHandler.h"

#include "ui/phones/SeatMoves.h"

namespace goodcard::phones {

namespace {

/// -1 if the line has gone, or has another name than the phone saw there.
std::optional<int> rowWanted(const Lobby &lobby, const SignUp &wish)
{
    if (!wish.key && !wish.line)
        return {};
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

RequestHandler::RequestHandler(Desk &desk, Room &room, GuestTranslator &translator)
    : m_desk(desk)
    , m_room(room)
    , m_translator(translator)
{
}

QJsonObject RequestHandler::answer(const Visitor &guest, const Request &request)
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
    PhoneSeating &seating = m_room.seating();
    if (const auto *wish = std::get_if<SignUp>(&request.what))
        return seating.signUp(phone, wish->name, rowWanted(m_room.lobby(), *wish));
    if (const auto *wanted = std::get_if<Claim>(&request.what))
        return seating.claim(phone, request.match, wanted->seat, wanted->pin, wanted->askHost);
    if (const auto *newcomer = std::get_if<AskToJoin>(&request.what))
        return seating.askToJoin(phone, request.match, newcomer->name);
    if (std::holds_alternative<NeverMind>(request.what))
        return seating.neverMind(phone);

    // From the whole archive: a phone may come back with an entry for a match that ended long ago.
    Table *table = m_room.tableOf(request.match).value_or(nullptr);
    const std::optional<Seat> seat = table ? PhoneSeating::seatThatSpeaks(*table, phone, request.as) : std::nullopt;
    if (!seat)
        return Refusal::PhoneHasNoSeat;
    if (const auto *chosen = std::get_if<ChoosePin>(&request.what))
        return chosen->keepFormer ? table->locks().keepFormerPin(*seat) : table->locks().choosePin(*seat, chosen->pin);
    if (const auto *newcomer = std::get_if<LetIn>(&request.what))
        return seating.letIn(*table, *seat, newcomer->name);
    const Attempt made = makeMove(*table, *seat, request);
    if (const auto *entry = std::get_if<Entry>(&request.what); made && entry && !entry->replaces)
        answer.insert("entry", table->entryMadeBy(refOf(*seat, request), *seat));
    return made;
}

} // namespace goodcard::phones
