#include "core/table/SeatLocks.h"

#include "core/archive/FormerPin.h"
#include "core/common/Backoff.h"

#include <QPasswordDigestor>
#include <QRandomGenerator>

namespace goodcard {

namespace {

constexpr int pinIterations = 20'000;

/// Empty unless it is all digits.
QByteArray plainDigits(const QString &pin)
{
    QByteArray digits;
    for (const QChar c : pin.trimmed()) {
        if (!c.isDigit())
            return {};
        digits.append(char('0' + c.digitValue()));
    }
    return digits;
}

/// "iterations:salt:hash"
QByteArray pinRecord(const QString &pin, const QByteArray &salt, int iterations)
{
    const QByteArray hash =
        QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, plainDigits(pin), salt, iterations, 32);
    return QByteArray::number(iterations) + ':' + salt + ':' + hash.toHex();
}

} // namespace

SeatLocks::SeatLocks(Match &match, const Clock &clock)
    : m_match(match)
    , m_clock(clock)
{
}

Result<void> SeatLocks::change(Seat seat, const std::function<void(SeatAnnex &)> &edit)
{
    SeatAnnex edited = of(seat);
    edit(edited);
    if (edited == of(seat))
        return {};
    return m_match.changeAnnex([&](Annex &annex) { annex.seats[seat] = edited; });
}

Result<void> SeatLocks::keepPin(Seat seat, const QByteArray &record)
{
    return change(seat, [&](SeatAnnex &player) {
        if (player.pin != record)
            player.pinChosenAt = m_clock.now();
        player.pin = record;
        player.wrongPins = 0;
    });
}

Attempt SeatLocks::checkChoosable(Seat seat) const
{
    const auto *view = std::get_if<goodboy::PublicView>(&m_match.publicView());
    if (!view || !view->rules.secret || view->rules.onHonour)
        return Refusal::NotASecretMatch;
    return hasPin(seat) ? Attempt(Refusal::PinChosen) : Attempt();
}

Attempt SeatLocks::choosePin(Seat seat, const QString &pin)
{
    if (Attempt allowed = checkChoosable(seat); !allowed)
        return allowed;
    if (plainDigits(pin).size() != pinLength)
        return Refusal::BadPin;
    std::array<quint32, 4> salt{};
    QRandomGenerator::system()->generate(salt.begin(), salt.end());
    const QByteArray saltText = QByteArray(reinterpret_cast<const char *>(salt.data()), sizeof salt).toHex();
    return keepPin(seat, pinRecord(pin, saltText, pinIterations));
}

Attempt SeatLocks::keepFormerPin(Seat seat)
{
    if (Attempt allowed = checkChoosable(seat); !allowed)
        return allowed;
    if (!hasFormerPin(seat))
        return {Refusal::NoPin, namesOf(m_match.publicView()).value(seat)};
    return keepPin(seat, of(seat).formerPin);
}

Attempt SeatLocks::checkPin(Seat seat, const QString &pin)
{
    const QString name = namesOf(m_match.publicView()).value(seat);
    const SeatAnnex player = of(seat);
    const QByteArray record = hasPin(seat) ? player.pin : player.formerPin;
    if (record.isEmpty())
        return {Refusal::NoPin, name};
    if (const int wait = secondsUntilNextTry(player.wrongPins, player.wrongPinAt.secsTo(m_clock.now())); wait > 0)
        return {Refusal::TooManyTries, {}, wait};

    const QByteArrayList parts = record.split(':');
    if (pinRecord(pin, parts.value(1), parts.value(0).toInt()) == record)
        return keepPin(seat, record);
    const Attempt counted = change(seat, [this](SeatAnnex &guesser) {
        ++guesser.wrongPins;
        guesser.wrongPinAt = m_clock.now();
    });
    return counted ? Attempt(Refusal::WrongPin, name) : counted;
}

Result<void> SeatLocks::offerFormerPins(Archive &archive)
{
    QByteArrayList records;
    for (const QString &player : m_match.playerIds()) {
        const Result<QByteArray> record = formerPinOf(archive, player);
        if (!record)
            return failure(record.error());
        records.append(*record);
    }
    return m_match.changeAnnex([&](Annex &annex) {
        for (Seat seat = 0; seat < records.size(); ++seat)
            annex.seats[seat].formerPin = records[seat];
    });
}

QList<Seat> SeatLocks::witnessesFor(Seat seat) const
{
    QList<Seat> others = seatsOf(seatedOf(m_match.publicView()));
    others.removeAll(seat);
    QList<Seat> holders = others;
    holders.removeIf([this](Seat other) { return !hasPin(other); });
    return holders.size() >= 2 ? holders : others;
}

Attempt SeatLocks::checkTwo(const Witnesses &witnesses, Seat seat)
{
    const QList<bool> seated = seatedOf(m_match.publicView());
    if (witnesses.size() != 2 || witnesses[0].first == witnesses[1].first)
        return Refusal::TakesTwoPlayers;
    for (const auto &[witness, pin] : witnesses) {
        if (witness == seat || !seated.value(witness))
            return Refusal::TakesTwoPlayers;
        if (!witnessesFor(seat).contains(witness))
            return Refusal::TakesTwoPins;
    }
    for (const auto &[witness, pin] : witnesses) {
        if (Attempt checked = hasPin(witness) ? checkPin(witness, pin) : Attempt(); !checked)
            return checked;
    }
    return {};
}

Attempt SeatLocks::reset(Seat seat, const Witnesses &witnesses)
{
    if (Attempt vouched = checkTwo(witnesses, seat); !vouched)
        return vouched;
    const goodboy::PinReset notice{seat, {witnesses[0].first, witnesses[1].first}};
    return m_match.attempt(writeMove(notice), [seat](Annex &annex, const Game &) {
        SeatAnnex &player = annex.seats[seat];
        if (!player.phone.isEmpty())
            annex.lostPhones.append(player.phone);
        player = {.checkIn = player.checkIn, .briefed = player.briefed};
    });
}

QByteArray SeatLocks::phoneWith(const QByteArray &token)
{
    return QCryptographicHash::hash(token, QCryptographicHash::Sha256).toHex();
}

Result<void> SeatLocks::setPhone(Seat seat, const QByteArray &phone)
{
    return change(seat, [&](SeatAnnex &player) { player.setPhone(phone); });
}

Result<void> SeatLocks::restPhone(Seat seat)
{
    return change(seat, [](SeatAnnex &player) {
        if (!player.phone.isEmpty())
            player.restingPhone = player.phone;
        player.phone.clear();
    });
}

std::optional<Seat> SeatLocks::formerSeatOf(const QByteArray &phone) const
{
    const QList<bool> seated = seatedOf(m_match.publicView());
    std::optional<Seat> former;
    for (Seat seat = 0; seat < seated.size(); ++seat) {
        if (!seated[seat] && phoneOf(seat) == phone)
            return seat;
        if (of(seat).formerPhone == phone)
            former = seat;
    }
    return former;
}

std::optional<Seat> SeatLocks::seatOfPhone(const QByteArray &phone) const
{
    for (const Seat seat : seatsOf(seatedOf(m_match.publicView()))) {
        if (!phone.isEmpty() && phoneOf(seat) == phone)
            return seat;
    }
    return {};
}

Result<void> SeatLocks::markFound(const QByteArray &phone)
{
    return m_match.changeAnnex([&](Annex &annex) { annex.lostPhones.removeAll(phone); });
}

} // namespace goodcard
