#pragma once

#include "core/archive/Database.h"
#include "core/archive/Folder.h"
#include "core/match/Annex.h"
#include "core/match/MatchFile.h"

class QTemporaryDir;

namespace goodcard {

class Keeper;

/// A party that the host has kept is this row beside each of its matches, so it goes wherever they go. It is no part of
/// their annexes.
inline constexpr auto partyRow = "party";

/// A line in a list of matches. All of it is public.
struct Listing {
    QString id;
    GameKind game = GameKind::GoodBoy;
    QStringList players;
    QList<Seat> winners;
    bool over = false;
    QDateTime playedAt; ///< Its end or, while it runs, its start; failing those, when it was imported.
    QDateTime deadline;
    bool untold = false; ///< Over, but its finale has not come to the winners, so `winners` is empty.
    bool putAway = false; ///< Not over, and not being played either.
    bool operator==(const Listing &) const = default;
};

struct Player {
    QString id;
    QString name;
};

/// The SQLite file with every match and player. A write is whole and on disk when it returns, or did not happen.
class Archive {
public:
    static constexpr auto fileName = goodcard::folder::archiveName;
    /// Creates the folder and the archive on first use. Whatever then happens to the file, its `Keeper` mends.
    static Result<Archive> open(const QString &folder);
    /// For a caller that only reads: the folder may be read-only.
    static Result<Archive> openToRead(const QString &folder);
    /// Another archive file, such as a backup, which is never written.
    static Result<Archive> inspect(const QString &path);
    /// An empty one, of which nothing is ever on disk.
    static Result<Archive> inMemory();

    /// A match that is put away is `Unfinished`, and is listed with the `Finished` and not with the `Running`.
    enum Filter { Running, Finished, Unfinished, All };
    /// Newest first. A negative `limit` is none.
    Result<QList<Listing>> list(Filter filter, int limit = -1, int offset = 0);
    /// Those who played most recently first.
    Result<QList<Player>> players(int limit = -1);

    Result<bool> contains(const QString &id);
    Result<Replay> load(const QString &id);
    /// The same for a match that will be shown: from now on, no older copy can take its moves away.
    Result<Replay> loadToShow(const QString &id);
    /// Adds each match, or the moves by which it continues a stored one. All of them or none. Returns their ids.
    Result<QStringList> import(const QList<Replay> &replays, const QDateTime &now);
    /// Refused unless the stored log is as long as `file`'s. Pass the summary if it changed. Returns the player ids.
    Result<QStringList> append(const MatchFile &file, const QJsonObject &move, const Summary *summary,
                               const AnnexRows &annexChanges);
    Result<void> remove(const QString &id);

    Result<AnnexRows> annex(const QString &id);
    /// For `Match` alone. An empty row is removed.
    Result<void> writeAnnex(const QString &id, const AnnexRows &changes);

    QString folder() const;
    Keeper &keeper() { return *m_keeper; }
    /// For the other code of the archive layer: statistics, merging and backups.
    Database &database() { return *m_database; }

private:
    explicit Archive(std::unique_ptr<Database> database);

    static Result<Archive> openCopyOf(const QString &path);

    std::shared_ptr<QTemporaryDir> m_copy; ///< Holds the file, if it could not be read where it lies.
    std::unique_ptr<Database> m_database;
    std::shared_ptr<Keeper> m_keeper;
};

} // namespace goodcard
