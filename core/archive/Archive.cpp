#include "core/archive/Archive.h"

#include "core/archive/Schema.h"
#include "core/archive/Seating.h"
#include "core/common/Codecs.h"
#include "core/common/Text.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace goodcard {

namespace {

QString jsonText(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QJsonObject jsonObject(const QVariant &text)
{
    return QJsonDocument::fromJson(text.toByteArray()).object();
}

QVariant timeColumn(const QDateTime &time)
{
    return time.isValid() ? QVariant(time.toMSecsSinceEpoch()) : QVariant();
}

QDateTime timeIn(const QVariant &column)
{
    // Converting each time afresh would look a time zone up for every row of a list.
    static const QDateTime epoch = QDateTime::fromSecsSinceEpoch(0).toUTC();
    return column.isNull() ? QDateTime() : epoch.addMSecs(column.toLongLong());
}

QString damagedMatch(const QString &id, const QString &cause)
{
    return Text::tr("The stored match %1 is damaged: %2").arg(id, cause);
}

/// The row of a match, or 0.
qint64 findMatch(Database &database, const QString &id)
{
    return database.value("SELECT number FROM matches WHERE id = ?", {id}).toLongLong();
}

qint64 requireMatch(Database &database, const QString &id)
{
    const qint64 match = findMatch(database, id);
    if (match == 0)
        database.fail(Text::tr("The archive has no match with the id “%1”.").arg(excerpt(id)));
    return match;
}

MatchFile readStored(Database &database, qint64 match, const QString &id)
{
    MatchFile file{.id = id, .playerIds = seating::playerIds(database, match)};
    const Result<Setup> setup =
        readSetup(jsonObject(database.value("SELECT setup FROM matches WHERE number = ?", {match})));
    if (setup)
        file.setup = *setup;
    else
        database.fail(damagedMatch(id, setup.error()));
    database.each("SELECT json FROM moves WHERE match = ? ORDER BY number", {match},
                  [&](const QSqlQuery &row) { file.moves.append(jsonObject(row.value(0))); });
    return file;
}

void storeMove(Database &database, qint64 match, qsizetype index, const QJsonObject &move)
{
    database.run("INSERT INTO moves VALUES (?, ?, ?)", {match, index + 1, jsonText(move)});
}

QStringList storeSummary(Database &database, qint64 match, const Summary &summary, const QStringList &wantedPlayers)
{
    database.run("UPDATE matches SET over = ?, played_at = coalesce(?, ?, added_at), deadline = ? WHERE number = ?",
                 {int(summary.over), timeColumn(summary.endedAt), timeColumn(summary.startedAt),
                  timeColumn(summary.deadline), match});
    return seating::save(database, match, summary, wantedPlayers);
}

/// For a file that has none. Ids are listed for all to see, so a secret match's follows from its public part alone.
QString chooseId(Database &database, const Replay &replay, const QString &digest)
{
    const QVariant known =
        database.value("SELECT id FROM contents JOIN matches ON number = match WHERE digest = ?", {digest});
    if (known.isValid())
        return known.toString();
    if (replay.game.kind() != GameKind::GoodBoy || !replay.game.holdsSecrets())
        return digest;

    auto setup = std::get<goodboy::Setup>(replay.file.setup);
    setup.firstHandler = 0;
    for (qint64 salt = database.value("SELECT max(number) FROM matches").toLongLong();; ++salt) {
        QString id = QUuid::createUuidV5(QUuid(), jsonText(writeSetup(setup)) + QString::number(salt))
                         .toString(QUuid::WithoutBraces);
        if (findMatch(database, id) == 0)
            return id;
    }
}

/// Empty if one log is the other, or continues it.
QString disagreement(const MatchFile &stored, const MatchFile &file)
{
    if (stored.setup != file.setup)
        return Text::tr("The file disagrees with the stored match %1 about its set-up.").arg(stored.id);
    const auto [ours, theirs] = std::ranges::mismatch(stored.moves, file.moves);
    if (ours == stored.moves.end() || theirs == file.moves.end())
        return {};
    const QString number = QString::number(ours - stored.moves.begin() + 1);
    return Text::tr("The file disagrees with the stored match %1 at move %2.").arg(stored.id, number);
}

QString importOne(Database &database, const Replay &replay, const QDateTime &now)
{
    const MatchFile &file = replay.file;
    const QString digest = idFromContent(replay);
    QString id = file.id.isEmpty() ? chooseId(database, replay, digest) : file.id;
    qint64 match = findMatch(database, id);
    const bool isNew = match == 0;
    qsizetype known = 0;
    if (isNew) {
        database.run("INSERT INTO matches (id, game, setup, added_at) VALUES (?, ?, ?, ?)",
                     {id, gameWord(replay.game.kind()), jsonText(writeSetup(file.setup)), timeColumn(now)});
        match = findMatch(database, id);
    } else {
        const MatchFile stored = readStored(database, match, id);
        if (const QString cause = disagreement(stored, file); !cause.isEmpty())
            database.fail(replay.source.isEmpty() ? cause : replay.source + ": " + cause);
        known = stored.moves.size();
    }
    database.run("INSERT OR IGNORE INTO contents VALUES (?, ?)", {digest, match});
    for (qsizetype index = known; index < file.moves.size(); ++index)
        storeMove(database, match, index, file.moves[index]);
    if (isNew || known < file.moves.size())
        storeSummary(database, match, replay.game.summary(), file.playerIds);
    return id;
}

} // namespace

Archive::Archive(std::unique_ptr<Database> database)
    : m_database(std::move(database))
{
}

Result<Archive> Archive::open(const QString &folder)
{
    if (!QDir().mkpath(folder))
        return failure(Text::tr("The folder %1 cannot be made: its place is read-only, or a file is in the way.")
                           .arg(QDir::toNativeSeparators(folder)));
    auto database = Database::open(QDir(folder).filePath(fileName));
    if (!database)
        return failure(database.error());
    return prepareSchema(**database).map([&] { return Archive(std::move(*database)); });
}

Result<Archive> Archive::inspect(const QString &path)
{
    auto database = Database::open(path, Database::ReadOnly);
    if (!database)
        return failure(database.error());
    const Result<int> version = checkSchema(**database);
    if (version == 0)
        return failure(Text::tr("%1 is empty.").arg(QDir::toNativeSeparators(path)));
    return version.map([&](int) { return Archive(std::move(*database)); });
}

Result<QList<Listing>> Archive::list(Filter filter, int limit, int offset)
{
    const QString sql =
        QStringLiteral("SELECT number, id, game, over, played_at, deadline FROM matches %1 "
                       "ORDER BY played_at DESC, number DESC LIMIT ? OFFSET ?")
            .arg(filter == All ? QString() : QStringLiteral("WHERE over = %1").arg(int(filter == Finished)));
    QList<Listing> listings;
    const auto addListing = [&](const QSqlQuery &row) {
        Listing listing{.id = row.value(1).toString(),
                        .game = row.value(2) == gameWord(GameKind::GoodBoy) ? GameKind::GoodBoy : GameKind::BestCard,
                        .over = row.value(3).toBool(),
                        .playedAt = timeIn(row.value(4)),
                        .deadline = timeIn(row.value(5))};
        m_database->each("SELECT name, winner FROM seats WHERE match = ? ORDER BY seat", {row.value(0)},
                         [&](const QSqlQuery &seat) {
                             if (seat.value(1).toBool())
                                 listing.winners.append(Seat(listing.players.size()));
                             listing.players.append(seat.value(0).toString());
                         });
        listings.append(listing);
    };
    return m_database->read([&] { m_database->each(sql, {limit, offset}, addListing); }).map([&] { return listings; });
}

Result<QList<Player>> Archive::players(int limit)
{
    QList<Player> players;
    const auto query = [&] {
        m_database->each(
            "SELECT id, name, (SELECT max(match) FROM seats WHERE player = id) AS latest FROM players "
            "WHERE merged_into IS NULL AND latest IS NOT NULL ORDER BY latest DESC, rowid LIMIT ?",
            {limit}, [&](const QSqlQuery &row) { players.append({row.value(0).toString(), row.value(1).toString()}); });
    };
    return m_database->read(query).map([&] { return players; });
}

Result<bool> Archive::contains(const QString &id)
{
    bool found = false;
    return m_database->read([&] { found = findMatch(*m_database, id) != 0; }).map([&] { return found; });
}

Result<Replay> Archive::load(const QString &id)
{
    MatchFile file;
    return m_database->read([&] { file = readStored(*m_database, requireMatch(*m_database, id), id); }).and_then([&] {
        return replay(std::move(file)).map_error([&](const QString &cause) { return damagedMatch(id, cause); });
    });
}

Result<QStringList> Archive::import(const QList<Replay> &replays, const QDateTime &now)
{
    QStringList ids;
    const auto importAll = [&] {
        for (const Replay &replay : replays)
            ids.append(importOne(*m_database, replay, now));
    };
    return m_database->write(importAll).map([&] { return ids; });
}

Result<QStringList> Archive::append(const MatchFile &file, const QJsonObject &move, const Summary *summary)
{
    QStringList playerIds = file.playerIds;
    const auto store = [&] {
        const qint64 match = requireMatch(*m_database, file.id);
        if (m_database->value("SELECT max(number) FROM moves WHERE match = ?", {match}).toInt() != file.moves.size())
            m_database->fail(Text::tr("This match went on in another window. Check it, then make the move again."));
        storeMove(*m_database, match, file.moves.size(), move);
        if (summary)
            playerIds = storeSummary(*m_database, match, *summary, {});
    };
    return m_database->write(store).map([&] { return playerIds; });
}

Result<void> Archive::remove(const QString &id)
{
    return m_database->write([&] { m_database->run("DELETE FROM matches WHERE id = ?", {id}); });
}

Result<QHash<QString, QByteArray>> Archive::notes(const QString &id)
{
    QHash<QString, QByteArray> notes;
    const auto query = [&] {
        m_database->each(
            "SELECT key, value FROM notes WHERE match = ?", {requireMatch(*m_database, id)},
            [&](const QSqlQuery &row) { notes.insert(row.value(0).toString(), row.value(1).toByteArray()); });
    };
    return m_database->read(query).map([&] { return notes; });
}

Result<void> Archive::setNote(const QString &id, const QString &key, const QByteArray &value)
{
    return m_database->write([&] {
        const qint64 match = requireMatch(*m_database, id);
        if (value.isEmpty())
            m_database->run("DELETE FROM notes WHERE match = ? AND key = ?", {match, key});
        else
            m_database->run("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", {match, key, value});
    });
}

qint64 Archive::outsideWrites()
{
    qint64 version = 0;
    std::ignore = m_database->attempt([&] { version = m_database->value("PRAGMA data_version").toLongLong(); });
    return version;
}

} // namespace goodcard
