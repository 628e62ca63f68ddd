#include "core/archive/Redating.h"

#include "core/archive/Storage.h"
#include "core/goodboy/Tally.h"

namespace goodcard {

namespace {

/// Null if the match is damaged, which is for whoever opens it to report.
QDateTime replayedTime(Database &database, qint64 match)
{
    const Result<Setup> setup =
        readSetup(storage::jsonObject(database.value("SELECT setup FROM matches WHERE number = ?", {match})));
    if (!setup)
        return {};
    MatchFile file{.setup = *setup};
    database.each("SELECT json FROM moves WHERE match = ? ORDER BY number", {match},
                  [&](const QSqlQuery &row) { file.moves.append(storage::jsonObject(row.value(0))); });
    const Result<Replay> replayed = replay(std::move(file));
    return replayed ? replayed->game.summary().endedAt : QDateTime();
}

/// Nearly all end with a round's reveal, or with that and a finish.
QDateTime bestCardTime(Database &database, qint64 match)
{
    QList<QJsonObject> latest;
    database.each("SELECT json FROM moves WHERE match = ? ORDER BY number DESC LIMIT 3", {match},
                  [&](const QSqlQuery &row) { latest.append(storage::jsonObject(row.value(0))); });
    const auto is = [&](qsizetype index, const char *type) {
        return latest.value(index).value(u"type") == QLatin1String(type);
    };
    const qsizetype reveal = is(0, Finish::type) ? 1 : 0;
    if (!is(reveal, bestcard::Reveal::type) || is(reveal + 1, Undo::type))
        return replayedTime(database, match);
    return QDateTime::fromString(latest.at(reveal).value(u"at").toString(), Qt::ISODate);
}

/// Only a fix or a long silence can have misdated it.
QDateTime goodBoyTime(Database &database, qint64 match, const QJsonObject &setup, const QDateTime &stored)
{
    const QDateTime start = QDateTime::fromString(setup.value(u"startsAt").toString(), Qt::ISODate);
    const bool isShort = start.isValid() && start.secsTo(stored) <= goodboy::longestSilenceSeconds;
    const QVariant fix = database.value("SELECT 1 FROM moves WHERE match = ? AND (instr(json, 'adjust') "
                                        "OR instr(json, 'undo') OR instr(json, 'withdraw') OR instr(json, 'amend'))",
                                        {match});
    return isShort && !fix.isValid() ? stored : replayedTime(database, match);
}

} // namespace

void redateMatches(Database &database)
{
    QMap<qint64, QDateTime> moved;
    const auto check = [&](const QSqlQuery &row) {
        const qint64 match = row.value(0).toLongLong();
        const QDateTime stored = storage::timeIn(row.value(3));
        const QDateTime time = row.value(1) == gameWord(GameKind::GoodBoy)
            ? goodBoyTime(database, match, storage::jsonObject(row.value(2)), stored)
            : bestCardTime(database, match);
        if (time.isValid() && time != stored)
            moved.insert(match, time);
    };
    database.each("SELECT number, game, setup, played_at FROM matches WHERE over = 1", {}, check);
    for (const auto [match, time] : moved.asKeyValueRange())
        database.run("UPDATE matches SET played_at = ? WHERE number = ?", {time.toMSecsSinceEpoch(), match});
}

} // namespace goodcard
