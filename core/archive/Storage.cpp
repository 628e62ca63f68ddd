#include "core/archive/Storage.h"

#include "core/archive/Seating.h"
#include "core/common/Codecs.h"
#include "core/common/Text.h"

#include <QJsonDocument>
#include <QUuid>

namespace goodcard::storage {

namespace {

QString jsonText(const QJsonObject &object)
{
    return QString::fromUtf8(jsonBytes(object));
}

QVariant timeColumn(const QDateTime &time)
{
    return time.isValid() ? QVariant(time.toMSecsSinceEpoch()) : QVariant();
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

} // namespace

QJsonObject jsonObject(const QVariant &text)
{
    return QJsonDocument::fromJson(text.toByteArray()).object();
}

QByteArray jsonBytes(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

int checksumOf(const QByteArray &json)
{
    return qChecksum(json);
}

QDateTime timeIn(const QVariant &column)
{
    // Converting each time afresh would look a time zone up for every row of a list.
    static const QDateTime epoch = QDateTime::fromSecsSinceEpoch(0).toUTC();
    return column.isNull() ? QDateTime() : epoch.addMSecs(column.toLongLong());
}

QString damagedMatch(const QString &id, const QString &cause)
{
    return FileText::tr("The stored match %1 is damaged: %2").arg(id, cause);
}

qint64 findMatch(Database &database, const QString &id)
{
    return database.value("SELECT number FROM matches WHERE id = ?", {id}).toLongLong();
}

qint64 requireMatch(Database &database, const QString &id)
{
    const qint64 match = findMatch(database, id);
    if (match == 0)
        database.fail(FileText::tr("The archive has no match with the id “%1”.").arg(excerpt(id)));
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
    const QByteArray json = jsonBytes(move);
    database.run("INSERT INTO moves VALUES (?, ?, ?, ?)",
                 {match, index + 1, QString::fromUtf8(json), checksumOf(json)});
}

QStringList storeSummary(Database &database, qint64 match, const Summary &summary, const QStringList &wantedPlayers)
{
    database.run("UPDATE matches SET over = ?, played_at = coalesce(?, ?, added_at), deadline = ? WHERE number = ?",
                 {int(summary.over), timeColumn(summary.endedAt), timeColumn(summary.startedAt),
                  timeColumn(summary.deadline), match});
    return seating::save(database, match, summary, wantedPlayers);
}

QString disagreement(const MatchFile &stored, const MatchFile &file)
{
    if (stored.setup != file.setup)
        return FileText::tr("The file disagrees with the stored match %1 about its set-up.").arg(stored.id);
    const auto [ours, theirs] = std::ranges::mismatch(stored.moves, file.moves);
    if (ours == stored.moves.end() || theirs == file.moves.end())
        return {};
    const QString number = QString::number(ours - stored.moves.begin() + 1);
    return FileText::tr("The file disagrees with the stored match %1 at move %2.").arg(stored.id, number);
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

} // namespace goodcard::storage
