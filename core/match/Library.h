#pragma once

#include "core/archive/Archive.h"
#include "core/match/Match.h"

namespace goodcard {

/// The archive's matches as live objects. Whoever opens a match gets the same one, while anyone holds it.
class Library : public QObject {
    Q_OBJECT
public:
    Library(Archive archive, const Clock &clock, Dice &dice);

    /// `playerIds` may be empty, or empty for a seat, to find or add that player by name.
    Result<std::shared_ptr<Match>> create(const Setup &setup, const QStringList &playerIds = {});
    Result<std::shared_ptr<Match>> open(const QString &id);
    /// All of them or none. Returns their ids.
    Result<QStringList> import(const QList<Replay> &replays);
    Result<void> remove(const QString &id);
    /// Takes an unfinished match out of play as it stands, or brings it back. Its log is not touched.
    Result<void> setPutAway(const QString &id, bool putAway);
    /// The matches in progress, newest first, without any that cannot be opened.
    Result<QList<std::shared_ptr<Match>>> inProgress(Archive::Filter filter = Archive::Running);

    /// Picks up what a subcommand has written, and mends a file that was replaced. Cheap if there is nothing.
    void refresh();
    /// After writing through `archive()` directly: reloads the open matches and announces the change.
    void reloadAll();

    Archive &archive() { return m_archive; }

signals:
    /// A match was added or removed, or its summary changed.
    void listChanged();
    void removed(const QString &id);

private:
    Archive m_archive;
    const Clock &m_clock;
    Dice &m_dice;
    QHash<QString, std::weak_ptr<Match>> m_open;
    int m_changesSeen = 0;
};

} // namespace goodcard
