#include "app/phones/Doorman.h"

#include <QRandomGenerator>

namespace goodcard::phones {

namespace {

constexpr int codeLength = 5;
constexpr int freeCodeTries = 3;
constexpr qsizetype devicesRemembered = 1024;

/// 5 s, doubling up to about ten minutes.
qint64 secondsLockedOut(int wrongTries)
{
    return wrongTries < freeCodeTries ? 0 : qint64(5) << std::min(wrongTries - freeCodeTries, 7);
}

} // namespace

QString newRoomCode()
{
    const QLatin1String letters("BCDFGHJKLMNPQRSTVWXZ");
    QString code;
    while (code.size() < codeLength)
        code += letters[QRandomGenerator::system()->bounded(int(letters.size()))];
    return code;
}

Doorman::Doorman(QString code, const Clock &clock)
    : m_code(std::move(code))
    , m_clock(clock)
{
}

Result<void> Doorman::admit(const QHostAddress &peer, const QString &code)
{
    // Past the limit, all further devices share one count.
    const QHostAddress device = m_tries.contains(peer) || m_tries.size() < devicesRemembered ? peer : QHostAddress();
    const Tries tries = m_tries.value(device);
    const qint64 waited = tries.latest.secsTo(m_clock.now());
    if (const qint64 wait = secondsLockedOut(tries.wrong) - waited; waited >= 0 && wait > 0)
        return failure(tr("Too many wrong codes. Try again in %n second(s).", nullptr, int(wait)));
    if (code == m_code) {
        m_tries.remove(device);
        return {};
    }
    if (code.isEmpty())
        return failure({}); // Not a guess: the page asks for the code.
    m_tries.insert(device, {tries.wrong + 1, m_clock.now()});
    return failure(tr("That is not the room code."));
}

} // namespace goodcard::phones
