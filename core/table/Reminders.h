#pragma once

#include "core/common/Alarm.h"
#include "core/match/Library.h"

namespace goodcard {

/// Rings an hour and ten minutes before the deadline of every running Good Boy! match, and at it. It goes by the
/// archive's list, so it opens a match only to store that it has rung.
class Reminders : public QObject {
    Q_OBJECT
public:
    Reminders(Library &library, const Clock &clock, QObject *parent);

signals:
    /// `amongOthers` if more than one match has a deadline.
    void due(const QList<goodcard::Listing> &matches, bool amongOthers);

private:
    void check();
    Reminded latestOf(const Listing &match);
    void store(const Listing &match, const std::optional<Reminded> &reminded);

    Library &m_library;
    const Clock &m_clock;
    Alarm m_alarm;
};

} // namespace goodcard
