#pragma once

#include "core/common/Clock.h"

namespace goodcard::test {

inline QDateTime instant(const char *iso)
{
    return QDateTime::fromString(iso, Qt::ISODate).toUTC();
}

/// Stands still until it is moved. Every Alarm that is due then rings at once.
class FakeClock : public Clock {
    Q_OBJECT
public:
    QDateTime now() const override { return m_now; }

    void set(const QDateTime &now)
    {
        m_now = now;
        emit jumped();
    }
    void advance(std::chrono::milliseconds time) { set(m_now.addMSecs(time.count())); }
    void suspendFor(std::chrono::milliseconds time)
    {
        m_now = m_now.addMSecs(time.count());
        emit woke();
        emit jumped();
    }

private:
    QDateTime m_now = instant("2026-10-23T17:00:00Z"); // A Friday; Europe's clocks go back that Sunday.
};

} // namespace goodcard::test
