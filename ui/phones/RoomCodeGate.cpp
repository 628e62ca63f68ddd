#include "ui/phones/RoomCodeGate.h"

#include "core/common/Backoff.h"

#include <QRandomGenerator>

namespace goodcard::phones {

namespace {

constexpr int codeLength = 5;
constexpr qsizetype devicesRemembered = 1024;

} // namespace

QString newRoomCode()
{
    const QLatin1String letters("BCDFGHJKLMNPQRSTVWXZ");
    QString code;
    while (code.size() < codeLength)
        code += letters[QRandomGenerator::system()->bounded(int(letters.size()))];
    return code;
}

RoomCodeGate::RoomCodeGate(QString code, const Clock &clock)
    : m_code(std::move(code))
    , m_clock(clock)
{
}

Result<void> RoomCodeGate::admit(const QHostAddress &peer, const QString &code)
{
    // Past the limit, all further devices share one count.
    const QHostAddress device = m_tries.contains(peer) || m_tries.size() < devicesRemembered ? peer : QHostAddress();
    const Tries tries = m_tries.value(device);
    if (const int wait = secondsUntilNextTry(tries.wrong, tries.latest.secsTo(m_clock.now())); wait > 0)
        return failure(tr("Too many wrong codes. Try again in %n second(s).", nullptr, wait));
    // A Japanese or Chinese keyboard types full-width letters.
    const QString letters = code.normalized(QString::NormalizationForm_KC).trimmed().toUpper();
    if (letters == m_code) {
        m_tries.remove(device);
        return {};
    }
    if (letters.isEmpty())
        return failure({}); // Not a guess: the page asks for the code.
    m_tries.insert(device, {tries.wrong + 1, m_clock.now()});
    return failure(tr("That is not the room code."));
}

} // namespace goodcard::phones
