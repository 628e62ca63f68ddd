#include "ui/table/SeatLocks.h"

#include "core/archive/SeatNotes.h"
#include "core/common/Backoff.h"

#include <QPasswordDigestor>
#include <QRandomGenerator>

namespace goodcard {

namespace {

constexpr auto lostNote = "lost-phones";
constexpr int pinIterations = 20'000;

QString noteKey(const char *kind, Seat seat)
{
    return QStringLiteral("%1/%2").arg(QLatin1String(kind)).arg(seat + 1);
}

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

bool SeatLocks::hasPin(Seat seat) const
{
    return !m_match.note(noteKey("pin", seat)).isEmpty();
}

QDateTime SeatLocks::pinChosenAt(Seat seat) const
{
    return QDateTime::fromString(m_match.note(noteKey("pin-chosen", seat)), Qt::ISODate);
}

Result<void> SeatLocks::keepPin(Seat seat, const QByteArray &record)
{
    if (m_match.note(noteKey("pin", seat)) == record)
        return {};
    return m_match.setNote(noteKey("pin-chosen", seat), m_clock.now().toString(Qt::ISODate).toLatin1()).and_then([&] {
        return m_match.setNote(noteKey("pin", seat), record);
    });
}

Attempt SeatLocks::setPin(Seat seat, const QString &pin)
{
    if (plainDigits(pin).size() != pinLength)
        return Refusal::BadPin;
    std::array<quint32, 4> salt{};
    QRandomGenerator::system()->generate(salt.begin(), salt.end());
    const QByteArray saltText = QByteArray(reinterpret_cast<const char *>(salt.data()), sizeof salt).toHex();
    return keepPin(seat, pinRecord(pin, saltText, pinIterations));
}

Attempt SeatLocks::checkPin(Seat seat, const QString &pin)
{
    const QString name = namesOf(m_match.publicView()).value(seat);
    const QByteArray record = m_match.note(noteKey(hasPin(seat) ? "pin" : "former-pin", seat));
    if (record.isEmpty())
        return {Refusal::NoPin, name};

    // "count:time of the latest".
    const QString triesKey = noteKey("wrong-pins", seat);
    const QByteArrayList tries = m_match.note(triesKey).split(':');
    const int wrongTries = tries.value(0).toInt();
    const qint64 now = m_clock.now().toSecsSinceEpoch();
    if (const int wait = secondsUntilNextTry(wrongTries, now - tries.value(1).toLongLong()); wait > 0)
        return {Refusal::TooManyTries, {}, wait};

    const QByteArrayList parts = record.split(':');
    if (pinRecord(pin, parts.value(1), parts.value(0).toInt()) == record)
        return m_match.setNote(triesKey, {}).and_then([&] { return keepPin(seat, record); });
    const Attempt counted =
        m_match.setNote(triesKey, QByteArray::number(wrongTries + 1) + ':' + QByteArray::number(now));
    return counted ? Attempt(Refusal::WrongPin, name) : counted;
}

Result<void> SeatLocks::offerFormerPins(Archive &archive)
{
    Result<void> result;
    for (Seat seat = 0; result && seat < m_match.playerIds().size(); ++seat) {
        result = latestSeatNote(archive, m_match.playerIds().at(seat), "pin").and_then([&](const QByteArray &record) {
            return m_match.setNote(noteKey("former-pin", seat), record);
        });
    }
    return result;
}

bool SeatLocks::hasFormerPin(Seat seat) const
{
    return !hasPin(seat) && !m_match.note(noteKey("former-pin", seat)).isEmpty();
}

Attempt SeatLocks::keepFormerPin(Seat seat)
{
    if (!hasFormerPin(seat))
        return {Refusal::NoPin, namesOf(m_match.publicView()).value(seat)};
    return keepPin(seat, m_match.note(noteKey("former-pin", seat)));
}

Attempt SeatLocks::checkTwo(const Witnesses &witnesses, Seat seat)
{
    QList<Seat> others = seatsOf(seatedOf(m_match.publicView()));
    others.removeAll(seat);
    if (witnesses.size() != 2 || witnesses[0].first == witnesses[1].first || !others.contains(witnesses[0].first)
        || !others.contains(witnesses[1].first))
        return Refusal::TakesTwoPlayers;

    const bool twoHavePins = std::ranges::count_if(others, [this](Seat other) { return hasPin(other); }) >= 2;
    for (const auto &[witness, pin] : witnesses) {
        if (!hasPin(witness) && twoHavePins)
            return Refusal::TakesTwoPins;
        if (Attempt checked = hasPin(witness) ? checkPin(witness, pin) : Attempt(); !checked)
            return checked;
    }
    return {};
}

QByteArray SeatLocks::phoneWith(const QByteArray &token)
{
    return QCryptographicHash::hash(token, QCryptographicHash::Sha256).toHex();
}

QByteArray SeatLocks::phoneOf(Seat seat) const
{
    return m_match.note(noteKey("phone", seat));
}

Result<void> SeatLocks::setPhone(Seat seat, const QByteArray &phone)
{
    return m_match.setNote(noteKey("phone", seat), phone);
}

std::optional<Seat> SeatLocks::seatOfPhone(const QByteArray &phone) const
{
    for (const Seat seat : seatsOf(seatedOf(m_match.publicView()))) {
        if (!phone.isEmpty() && phoneOf(seat) == phone)
            return seat;
    }
    return {};
}

QByteArrayList SeatLocks::lostPhones() const
{
    const QByteArray lost = m_match.note(lostNote);
    return lost.isEmpty() ? QByteArrayList() : lost.split(' ');
}

Result<void> SeatLocks::markFound(const QByteArray &phone)
{
    QByteArrayList lost = lostPhones();
    lost.removeAll(phone);
    return m_match.setNote(lostNote, lost.join(' '));
}

Attempt SeatLocks::reset(Seat seat, const Witnesses &witnesses)
{
    if (Attempt vouched = checkTwo(witnesses, seat); !vouched)
        return vouched;
    const goodboy::PinReset notice{seat, {witnesses[0].first, witnesses[1].first}};
    // The notice goes first, so that no failure leaves a seat open without the table knowing.
    Attempt result = m_match.attempt(writeMove(notice));
    if (hasPhone(seat))
        result = result.then([&] { return m_match.setNote(lostNote, (lostPhones() << phoneOf(seat)).join(' ')); });
    for (const char *kind : {"pin", "pin-chosen", "former-pin", "wrong-pins", "phone"})
        result = result.then([&] { return m_match.setNote(noteKey(kind, seat), {}); });
    return result;
}

} // namespace goodcard
