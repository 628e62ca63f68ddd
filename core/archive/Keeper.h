#pragma once

#include "core/archive/Union.h"

#include <QDateTime>

namespace goodcard {

/// Holds a copy of all that this program has shown. Before each transaction it looks whether the file is still as it
/// was left. If not, whatever lies there now is united with that copy, with the former file and with the daily backups.
class Keeper : public QObject {
    Q_OBJECT
public:
    explicit Keeper(Database &database);
    /// Until then it does nothing, as suits a backup or an archive in memory.
    void watch();

    /// Cheap if the file has not changed.
    Result<void> catchUp();
    /// The same without looking first. It goes on with a new connection.
    Result<void> reunite();
    /// Gives the archive what the daily backups have and it lacks. Does nothing the second time.
    Result<void> meetBackups();
    /// The same for one match, and each time.
    Result<void> mend(const QString &id);

    /// That match is about to be shown.
    void hold(const QString &id);
    /// After a write to a match that is held.
    void holdMove(const QString &id, const QByteArray &json);
    void holdDetails(const QString &id);
    /// After a deletion or a merge.
    void holdDeletionsAndPlayers();
    const Copy &held() const { return m_held; }

    /// Rises whenever the archive may have changed by other means than this program's own writes.
    int changes() const { return m_changes; }

    struct News {
        bool wasMended = false;
        QStringList otherHistories;
    };
    /// What the host has not been told yet.
    News takeNews() { return std::exchange(m_news, {}); }

signals:
    /// From inside whatever found it so.
    void changed();

private:
    /// What the system says about the file. Opening it would drop SQLite's locks.
    struct Sighting {
        qint64 size = -1;
        QDateTime modified;
        QDateTime touched;
        quint64 identity = 0;
        bool operator==(const Sighting &) const = default;
    };
    Sighting sight() const;
    QString folder() const;
    Result<void> prepareToWrite();
    Result<void> take(Database &into, const QList<Copy> &copies);

    Database &m_database;
    Copy m_held{.weight = Copy::Shown};
    Sighting m_sighting;
    QVariant m_dataVersion;
    News m_news;
    int m_changes = 0;
    bool m_watches = false;
    bool m_isUniting = false;
    bool m_stamps = false;
    bool m_metBackups = false;
};

} // namespace goodcard
