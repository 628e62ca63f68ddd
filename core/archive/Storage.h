#pragma once

#include "core/archive/Database.h"
#include "core/match/MatchFile.h"

// How a match lies in the archive's tables. These run inside a transaction of the caller's.
namespace goodcard::storage {

QJsonObject jsonObject(const QVariant &text);
QByteArray jsonBytes(const QJsonObject &object);
/// Tells a move that has changed since it was stored.
int checksumOf(const QByteArray &json);
QDateTime timeIn(const QVariant &column);
QString damagedMatch(const QString &id, const QString &cause);

/// The row of a match, or 0.
qint64 findMatch(Database &database, const QString &id);
/// The same, but a missing match fails the transaction.
qint64 requireMatch(Database &database, const QString &id);
MatchFile readStored(Database &database, qint64 match, const QString &id);

void storeMove(Database &database, qint64 match, qsizetype index, const QJsonObject &move);
/// Returns the players' ids.
QStringList storeSummary(Database &database, qint64 match, const Summary &summary, const QStringList &wantedPlayers);

/// Empty if one of the two continues the other.
QString disagreement(const MatchFile &stored, const MatchFile &file);
/// Adds the match, or the moves by which it continues the stored one, and returns its id.
/// A disagreement fails the transaction.
QString importOne(Database &database, const Replay &replay, const QDateTime &now);

} // namespace goodcard::storage
