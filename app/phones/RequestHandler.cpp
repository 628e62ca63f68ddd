#include "app/phones/RequestHandler.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"
#include "ui/privacy/SeatLocks.h"

namespace goodcard::phones {

namespace {

/// A move cannot be made in a phone's language, since the window answers it at once. So its refusal comes in the
/// laptop's, and is looked up to be said again.
std::optional<Refusal> refusalBehind(const QString &sentence)
{
    for (int index = 0; !describe(Refusal(index)).isEmpty(); ++index) {
        if (describe(Refusal(index)) == sentence)
            return Refusal(index);
    }
    return {};
}

QJsonObject entryMove(const Entry &entry, Seat seat, const Summary &match, const QString &ref)
{
    if (entry.replaces)
        return writeMove(goodboy::Amend{seat, entry.replaces, entry.kind, entry.other, entry.when}, {}, ref);
    QDateTime at = entry.when;
    if (entry.justNow) // As on the laptop: now, or the deadline once that has passed.
        at = std::max(match.startedAt, match.deadline.isValid() ? std::min(at, match.deadline) : at);
    return entry.kind == goodboy::EntryKind::Catch ? writeMove(goodboy::Catch{seat, entry.other}, at, ref)
                                                   : writeMove(goodboy::Challenge{seat, entry.other}, at, ref);
}

} // namespace

RequestHandler::RequestHandler(Desk &desk, PhoneSeating &seating, GuestTranslator &translator, const Guest &guest,
                               const Request &request)
    : m_desk(desk)
    , m_seating(seating)
    , m_translator(translator)
    , m_guest(guest)
    , m_request(request)
{
}

QJsonObject RequestHandler::run()
{
    if (const auto *wish = std::get_if<SignUp>(&m_request.what))
        return signUp(*wish);
    if (const auto *wanted = std::get_if<Claim>(&m_request.what))
        return claim(*wanted);
    // From the whole archive: a phone may come back with an entry for a match that ended long ago.
    const std::shared_ptr<Match> match = m_desk.library().open(m_request.match).value_or(nullptr);
    const auto seat = match ? SeatLocks(*match, m_desk.clock()).seatOfPhone(m_guest.token) : std::nullopt;
    if (!seat)
        return refused([] { return tr("This phone has no seat in that match."); });
    if (const auto *chosen = std::get_if<ChoosePin>(&m_request.what))
        return choosePin(*match, *seat, chosen->pin);
    return play(*match, *seat);
}

QJsonObject RequestHandler::signUp(const SignUp &wish)
{
    const Cue cue = m_desk.cue();
    if (cue.kind != Cue::SetUp)
        return refused([] { return tr("The host is no longer setting up a match."); });
    if (!wish.line && !isValidName(wish.name))
        return refused(Refusal::BadName);
    const bool hasRoom =
        cue.names.size() < (cue.game == GameKind::GoodBoy ? goodboy::maxPlayers : bestcard::maxPlayers);
    const SignUps::Outcome outcome = m_seating.signUps().take(m_guest.token, wish, cue.names, hasRoom);
    if (outcome == SignUps::Taken)
        return wish.line ? refused([] { return tr("Another phone has that seat."); }) : refused(Refusal::TableFull);
    if (outcome == SignUps::ToBeAdded)
        emit m_desk.guestArrived(wish.name);
    m_desk.say(tr("%1 joined by phone.").arg(words::isolated(wish.name)));
    return done();
}

QJsonObject RequestHandler::claim(const Claim &claim)
{
    const std::shared_ptr<Match> match = m_seating.find(m_request.match);
    if (!match || match->summary().over)
        return refused(Refusal::MatchOver);
    if (const Objection objection = checkSeated(seatedOf(match->publicView()), claim.seat))
        return refused(*objection);
    SeatLocks locks(*match, m_desk.clock());
    if (const std::optional<Seat> held = locks.seatOfPhone(m_guest.token))
        return held == claim.seat ? done() : refused([] { return tr("This phone already has a seat."); });
    if (locks.hasPhone(claim.seat))
        return refused([] { return tr("Another phone has that seat."); });
    if (locks.hasPin(claim.seat)) {
        const QSignalBlocker quiet(*match); // Only the count of wrong tries changes, which no page shows.
        const GuestTranslator::Scope inTheirLanguage(m_translator, m_guest.language);
        if (const Result<void> checked = locks.checkPin(claim.seat, claim.pin); !checked)
            return refused([&] { return checked.error(); });
    }
    const Result<void> seated = m_seating.seat(*match, claim.seat, m_guest.token);
    if (seated)
        m_desk.say(tr("%1 joined by phone.").arg(words::isolated(namesOf(match->publicView()).at(claim.seat))));
    return answerTo(seated);
}

QJsonObject RequestHandler::choosePin(Match &match, Seat seat, const QString &pin)
{
    const auto *table = std::get_if<goodboy::PublicView>(&match.publicView());
    if (!table || !table->rules.secret)
        return refused(Refusal::NotASecretMatch);
    SeatLocks locks(match, m_desk.clock());
    if (locks.hasPin(seat))
        return refused([] { return tr("This seat already has a PIN."); });
    if (pin.size() != SeatLocks::pinLength || !std::ranges::all_of(pin, [](QChar c) { return c.isDigit(); }))
        return refused([] { return SeatLocks::tr("A PIN has four digits."); });
    return answerTo(locks.setPin(seat, pin));
}

std::optional<QJsonObject> RequestHandler::moveFor(const Match &match, Seat seat) const
{
    // With the seat in it, so that one phone's ids say nothing about another's.
    const QString ref = QString::number(seat + 1) + '/' + m_request.id;
    if (const auto *entry = std::get_if<Entry>(&m_request.what))
        return entryMove(*entry, seat, match.summary(), ref);
    if (const auto *retract = std::get_if<Retract>(&m_request.what))
        return writeMove(goodboy::Withdraw{seat, retract->entry}, {}, ref);
    if (match.kind() == GameKind::GoodBoy)
        return writeMove(Look{seat});

    const auto view = std::get<bestcard::SeatView>(match.seatView(seat));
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

QJsonObject RequestHandler::play(Match &match, Seat seat)
{
    const auto &what = m_request.what;
    const bool isEntry = std::holds_alternative<Entry>(what) || std::holds_alternative<Retract>(what);
    if (match.kind() == GameKind::GoodBoy ? std::holds_alternative<Vote>(what) : isEntry)
        return refused([] { return tr("That belongs to the other game."); });
    const auto *entry = std::get_if<Entry>(&what);
    if (entry && entry->replaces && entry->when > std::max(m_desk.clock().now(), match.summary().startedAt))
        return refused([] { return Text::tr("That time is still to come."); });
    const std::optional<QJsonObject> move = moveFor(match, seat);
    if (!move)
        return done();
    if (!match.summary().over)
        return answerTo(match.submitJson(*move));
    // The rules allow corrections after the end, but those are the host's.
    const bool isRepeat = isEntry && std::ranges::any_of(match.file().moves, [&](const QJsonObject &made) {
                              return made[u"ref"] == (*move)[u"ref"];
                          });
    return isRepeat ? done() : refused(Refusal::MatchOver);
}

QJsonObject RequestHandler::done() const
{
    return {{"type", "done"}, {"id", m_request.id}};
}

QJsonObject RequestHandler::refused(const std::function<QString()> &cause) const
{
    const GuestTranslator::Scope inTheirLanguage(m_translator, m_guest.language);
    return {{"type", "refused"}, {"id", m_request.id}, {"text", cause()}};
}

QJsonObject RequestHandler::refused(Refusal refusal) const
{
    return refused([refusal] { return describe(refusal); });
}

QJsonObject RequestHandler::answerTo(const Result<void> &result) const
{
    if (result)
        return done();
    if (const std::optional<Refusal> refusal = refusalBehind(result.error()))
        return refused(*refusal);
    // The archive failed. That is for the host to mend, and for the phone to try again.
    m_desk.check(result);
    QJsonObject answer = refused([] { return tr("The laptop could not save that."); });
    answer.insert("again", true);
    return answer;
}

} // namespace goodcard::phones
