#include "core/stats/Breaks.h"

#include "core/archive/Storage.h"
#include "core/match/Annex.h"

namespace goodcard {

namespace {

QDateTime timeAt(const QJsonObject &object, QStringView key)
{
    return QDateTime::fromString(object.value(key).toString(), Qt::ISODate);
}

/// From when, and until when. Without a deadline the second is null. One that was set after a break does not reach
/// back over that break.
std::pair<QDateTime, QDateTime> timeUnderDeadline(Database &database, qint64 match, const QJsonObject &setup)
{
    QDateTime since = timeAt(setup, u"startsAt");
    QDateTime deadline = timeAt(setup, u"endsAt");
    QDateTime coveredUntil = std::max(since, deadline);
    const QLatin1String type(goodboy::SetDeadline::type);
    database.each("SELECT json FROM moves WHERE match = ? AND instr(json, ?) ORDER BY number", {match, type},
                  [&](const QSqlQuery &row) {
                      const QJsonObject move = storage::jsonObject(row.value(0));
                      if (move.value(u"type") != type)
                          return;
                      const QDateTime at = timeAt(move, u"at");
                      if (!since.isValid() || coveredUntil.secsTo(at) > longestBreakSeconds)
                          since = at;
                      deadline = timeAt(move, u"endsAt");
                      coveredUntil = std::max(at, deadline);
                  });
    return {since, deadline};
}

} // namespace

QDateTime unbrokenSince(Database &database, qint64 match, const QJsonObject &setup, const QDateTime &end)
{
    QDateTime start = timeAt(setup, u"startsAt");
    if (!start.isValid() || start > end)
        return end;
    if (start.secsTo(end) <= longestBreakSeconds)
        return start;
    const auto [since, deadline] = timeUnderDeadline(database, match, setup);
    return deadline.isValid() ? std::min(since, end) : end;
}

Breaks::Breaks(Database &database)
{
    const auto add = [&](const QSqlQuery &row) {
        auto [since, until] = timeUnderDeadline(database, row.value(0).toLongLong(), storage::jsonObject(row.value(1)));
        if (row.value(2).toBool())
            until = std::min(until, storage::timeIn(row.value(3)));
        if (since.isValid() && until.isValid())
            m_underDeadline.append({since, until});
    };
    database.each("SELECT number, setup, over, played_at FROM matches WHERE game = ? AND CASE over "
                  "WHEN 1 THEN EXISTS (SELECT 1 FROM notes WHERE match = number AND key = ?) "
                  "ELSE NOT EXISTS (SELECT 1 FROM notes WHERE match = number AND key = ?) END",
                  {gameWord(GameKind::GoodBoy), Annex::untoldRow, Annex::putAwayRow}, add);
    std::ranges::sort(m_underDeadline, {}, &std::pair<QDateTime, QDateTime>::first);
}

bool Breaks::liesBetween(QDateTime earlier, const QDateTime &later) const
{
    for (const auto &[since, until] : m_underDeadline) {
        if (earlier.secsTo(since) <= longestBreakSeconds)
            earlier = std::max(earlier, until);
    }
    return earlier.secsTo(later) > longestBreakSeconds;
}

} // namespace goodcard
