#include "ui/window/Wakefulness.h"

namespace goodcard {

namespace {

/// Nothing reports that the plug has been pulled.
constexpr std::chrono::minutes checkInterval{1};

} // namespace

Wakefulness::Wakefulness(const Room &room, Archive &archive, Power power)
    : m_room(room)
    , m_archive(archive)
    , m_power(std::move(power))
    , m_nextCheck(room.clock())
{
    connect(&m_nextCheck, &Alarm::rang, this, &Wakefulness::check);
    connect(&room, &Room::stateChanged, this, [this] {
        const bool phonesAreOn = !m_room.state().invitation.url.isEmpty();
        if (m_phonesAreOn != phonesAreOn) {
            m_phonesAreOn = phonesAreOn;
            check();
        }
    });
    m_nextCheck.setIn(checkInterval); // No laptop falls asleep sooner.
}

void Wakefulness::check()
{
    m_nextCheck.setIn(checkInterval);
    // It is asked for anew each time, since Windows lets a request lapse on battery.
    if (m_phonesAreOn || (isDeadlineRunning() && m_power.isOnMains()))
        m_hold = m_power.holdOffSleep(tr("A game is being played"));
    else
        m_hold.reset();

    const bool wasWarned = m_maySleep;
    m_maySleep = m_phonesAreOn && m_power.sleepsOnBattery && !m_power.isOnMains();
    if (m_maySleep && !wasWarned)
        emit maySleep();
}

bool Wakefulness::isDeadlineRunning() const
{
    const QList<Listing> running = m_archive.list(Archive::Running).value_or(QList<Listing>());
    return std::ranges::any_of(running, [this](const Listing &match) { return match.deadline > m_room.clock().now(); });
}

} // namespace goodcard
