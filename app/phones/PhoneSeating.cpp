#include "app/phones/PhoneSeating.h"

#include "app/phones/PhoneViews.h"
#include "ui/privacy/SeatLocks.h"

#include <ranges>

namespace goodcard::phones {

namespace {

/// A ballot that the laptop shows as it arrives would not be private.
Result<void> hideBallots(Match &match)
{
    const auto *table = std::get_if<bestcard::PublicView>(&match.publicView());
    return table && table->rules.openBallots ? match.submit(bestcard::SetBallots{false}) : Result<void>();
}

QJsonObject titled(QJsonObject screen, const QString &id, GameKind game)
{
    screen.insert("id", id);
    screen.insert("game", gameWord(game));
    screen.insert("title", gameTitle(game));
    return screen;
}

} // namespace

PhoneSeating::PhoneSeating(Desk &desk)
    : m_desk(desk)
{
    connect(&desk.library(), &Library::listChanged, this, &PhoneSeating::followLibrary);
    connect(&desk.library(), &Library::removed, this,
            [this](const QString &id) { m_matches.removeIf([&](const auto &match) { return match->id() == id; }); });
    connect(&desk, &Desk::matchStarted, this, &PhoneSeating::carryPhonesInto);
    connect(&desk, &Desk::matchChanged, this, &PhoneSeating::changed);
    connect(&desk, &Desk::cueChanged, this, &PhoneSeating::changed);
    if (desk.match())
        m_matches.append(desk.match()); // After a restart, it may be a result that phones are still showing.
    followLibrary();
}

void PhoneSeating::followLibrary()
{
    QList<std::shared_ptr<Match>> matches = m_desk.library().running();
    QSet<GameKind> ended;
    for (const std::shared_ptr<Match> &match : std::as_const(m_matches)) {
        if (match->summary().over && !ended.contains(match->kind())) {
            ended.insert(match->kind());
            matches.append(match);
        }
    }
    m_matches = matches;
    for (const std::shared_ptr<Match> &match : std::as_const(m_matches)) {
        connect(match.get(), &Match::changed, this, &PhoneSeating::changed, Qt::UniqueConnection);
        connect(match.get(), &Match::notesChanged, this, &PhoneSeating::changed, Qt::UniqueConnection);
    }
    emit changed();
}

QHash<QString, QByteArray> PhoneSeating::phonesByPlayer() const
{
    QHash<QString, QByteArray> phones;
    const auto collect = [&](Match &match) {
        for (const QByteArray &token : m_present) {
            if (const std::optional<Seat> seat = SeatLocks(match, m_desk.clock()).seatOfPhone(token))
                phones.insert(match.playerIds().value(*seat), token);
        }
    };
    for (const std::shared_ptr<Match> &match : std::views::reverse(m_matches))
        collect(*match);
    // The match on the laptop has the last word: a seat that the host freed there stays free in a rematch.
    if (const std::shared_ptr<Match> &former = m_desk.match()) {
        for (const QString &player : former->playerIds())
            phones.remove(player);
        collect(*former);
    }
    return phones;
}

void PhoneSeating::carryPhonesInto(const std::shared_ptr<Match> &match)
{
    const SeatLocks locks(*match, m_desk.clock());
    const QHash<Seat, QByteArray> signedUp = m_signUps.phonesIn(match->summary().players);
    for (auto phone = signedUp.begin(); phone != signedUp.end(); ++phone)
        m_desk.check(seat(*match, phone.key(), phone.value()));
    m_signUps.clear();

    const QHash<QString, QByteArray> phones = phonesByPlayer();
    for (Seat place = 0; place < match->playerIds().size(); ++place) {
        const QByteArray token = phones.value(match->playerIds().at(place));
        if (!token.isEmpty() && !locks.hasPhone(place) && !locks.seatOfPhone(token))
            m_desk.check(seat(*match, place, token));
    }
    m_matches.removeIf([&](const auto &other) { return other->summary().over && other->kind() == match->kind(); });
    emit changed();
}

std::shared_ptr<Match> PhoneSeating::find(const QString &id) const
{
    const auto found = std::ranges::find(m_matches, id, &Match::id);
    return found == m_matches.end() ? nullptr : *found;
}

bool PhoneSeating::recognise(const QByteArray &token)
{
    const bool seated = std::ranges::any_of(std::as_const(m_matches), [&](const auto &match) {
        return SeatLocks(*match, m_desk.clock()).seatOfPhone(token).has_value();
    });
    if (seated)
        m_present.insert(token);
    return seated;
}

Result<void> PhoneSeating::seat(Match &match, Seat seat, const QByteArray &token)
{
    m_present.insert(token);
    return hideBallots(match).and_then([&] { return SeatLocks(match, m_desk.clock()).setPhone(seat, token); });
}

void PhoneSeating::returnHandsToLaptop()
{
    const QList<std::shared_ptr<Match>> matches = m_matches;
    for (const std::shared_ptr<Match> &match : matches) {
        for (Seat seat = 0; match->kind() == GameKind::BestCard && seat < match->playerIds().size(); ++seat)
            m_desk.check(SeatLocks(*match, m_desk.clock()).freePhone(seat));
    }
}

void PhoneSeating::followCue()
{
    const Cue &cue = m_desk.cue();
    for (const std::shared_ptr<Match> &match : std::as_const(m_matches)) {
        bool told = match->summary().over;
        if (told && match == m_desk.match()) {
            if (cue.kind == Cue::Finale)
                told = cue.step >= finaleSteps(standingsOf(match->publicView()));
            else if (cue.kind != Cue::Story && cue != Cue())
                told = m_told.contains(match->id()); // Another page covers the match, perhaps in mid-finale.
        }
        if (told)
            m_told.insert(match->id());
        else
            m_told.remove(match->id());
    }
}

QJsonArray PhoneSeating::screensFor(const QByteArray &token) const
{
    QJsonArray screens;
    for (const std::shared_ptr<Match> &match : m_matches) {
        if (const std::optional<QJsonObject> screen = screenFor(*match, token))
            screens.insert(match == m_desk.match() ? 0 : screens.size(), titled(*screen, match->id(), match->kind()));
    }
    if (const Cue &cue = m_desk.cue(); cue.kind == Cue::SetUp)
        screens.prepend(titled(m_signUps.screen(token, cue.names), "set-up", cue.game));
    return screens;
}

std::optional<QJsonObject> PhoneSeating::screenFor(Match &match, const QByteArray &token) const
{
    const SeatLocks locks(match, m_desk.clock());
    const std::optional<Seat> seat = locks.seatOfPhone(token);
    if (!seat)
        return match.summary().over ? std::nullopt : std::optional(seatPicker(match));
    QJsonObject screen;
    if (!match.summary().over)
        screen = std::visit([](const auto &view) { return playScreen(view); }, match.seatView(*seat));
    else if (m_told.contains(match.id()))
        screen = std::visit([&](const auto &view) { return resultScreen(view, *seat); }, *match.finalView());
    else
        screen = suspenseScreen();
    screen.insert("me", namesOf(match.publicView()).at(*seat));
    // The usual commands would come in the phone's language, but only the table's words count.
    if (screen.contains(u"commands"))
        screen.insert("commands",
                      QJsonArray::fromStringList(std::get<goodboy::PublicView>(match.publicView()).commands));
    if (screen.value(u"secret").toBool())
        screen.insert("hasPin", locks.hasPin(*seat));
    return screen;
}

QJsonObject PhoneSeating::seatPicker(Match &match) const
{
    const SeatLocks locks(match, m_desk.clock());
    const QStringList names = namesOf(match.publicView());
    const QList<bool> seated = seatedOf(match.publicView());
    QJsonArray seats;
    for (Seat seat = 0; seat < names.size(); ++seat) {
        if (seated[seat]) {
            seats.append(QJsonObject{{"seat", seat + 1},
                                     {"name", names[seat]},
                                     {"taken", locks.hasPhone(seat)},
                                     {"pin", locks.hasPin(seat)}});
        }
    }
    return {{"screen", "seats"}, {"seats", seats}};
}

} // namespace goodcard::phones
