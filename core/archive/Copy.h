#pragma once

#include "core/archive/Database.h"
#include "core/match/MatchFile.h"

#include <QMap>

#include <set>

// What one copy of the archive holds, as values. Reading takes whatever can be read, and fails nothing.
namespace goodcard {

/// When something last changed. It only ever rises, also under a wrong clock. Zero in archive version 1.
using Stamp = qint64;

struct StoredMove {
    static constexpr int noChecksum = -1;
    QByteArray json; ///< Empty where the row is lost.
    int checksum = noChecksum;
    bool trusted = false;

    static StoredMove of(const QByteArray &json);
    bool operator==(const StoredMove &other) const { return json == other.json && checksum == other.checksum; }
};

struct StoredRow {
    QByteArray value; ///< Empty once it has been removed.
    Stamp changed = 0;
    bool operator==(const StoredRow &) const = default;
};

struct MatchCopy {
    qint64 addedAt = 0;
    Stamp added = 0; ///< A deletion removes the copies that were added before it.
    QByteArray setup;
    QList<StoredMove> moves;
    QStringList players; ///< Who sat there, not those they were merged into, so that a merge can be taken back.
    QMap<QString, StoredRow> rows; ///< Its annex and its party.
    std::set<QString> digests;
    bool over = false;
    QList<std::pair<int, bool>> results; ///< Each seat's score and win, as they were stored.
    bool complete = true; ///< Every table could be read.

    /// Up to the first move that is lost or refused. Nothing if the set-up is.
    std::optional<Replay> playable() const;
    bool hasOnlyTrustedMoves() const;
    /// All of its moves are as they were written, and lead to the result that was stored.
    bool isSound() const;
};

struct PlayerCopy {
    QString id;
    QString name;
    QString mergedInto;
    Stamp changed = 0;
};

struct Copy {
    /// Of two histories of a match, the one with more weight counts.
    enum Weight { OlderBackup, Archive, LatestBackup, Shown };
    Weight weight = Archive;
    QStringList ids; ///< In the order in which they were added. Also those that could not be read, some empty.
    QHash<QString, MatchCopy> matches;
    QHash<QString, Stamp> deletions;
    QList<PlayerCopy> players;
};

/// Tells, without reading them, which matches another copy has just the same.
struct Index {
    /// `Quick` goes by the last move of a match that is over, so it may pass over damage.
    enum Depth { Quick, Thorough };
    Depth depth = Quick;
    QMap<qint64, QString> ids; ///< By row.
    QHash<QString, size_t> prints;
};
/// It holds no lock for long, so that a move never waits for it.
Index indexOf(Database &database, Index::Depth depth);

/// All but the matches that are the same in `known`.
Copy readCopy(Database &database, Copy::Weight weight, const Index &known);
/// Those matches alone, and the players.
Copy readCopyOf(Database &database, Copy::Weight weight, const QStringList &ids);

// These run inside a transaction of the caller's.
std::optional<MatchCopy> readMatch(Database &database, const QString &id);
/// Reads again all but the set-up and the moves.
void readDetails(Database &database, const QString &id, MatchCopy &match);
QList<PlayerCopy> readPlayers(Database &database);
QHash<QString, Stamp> readDeletions(Database &database);

} // namespace goodcard
