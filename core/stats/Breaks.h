#pragma once

#include "core/archive/Database.h"

#include <QDateTime>
#include <QJsonObject>

namespace goodcard {

inline constexpr qint64 longestBreakSeconds = 86'400;

/// Since when a match that counts at `end` had been going on without a break. That is its start, unless it lay for
/// more than a day without a deadline. It is called inside a transaction.
QDateTime unbrokenSince(Database &database, qint64 match, const QJsonObject &setup, const QDateTime &end);

/// Tells whether the time between two matches ends a party.
class Breaks {
public:
    /// Reads the deadlines of the matches that have no result yet, inside a transaction.
    explicit Breaks(Database &database);

    bool liesBetween(QDateTime earlier, const QDateTime &later) const;

private:
    QList<std::pair<QDateTime, QDateTime>> m_underDeadline; ///< Earliest first.
};

} // namespace goodcard
