#pragma once

#include "core/common/Alarm.h"
#include "core/common/Settings.h"
#include "core/match/Library.h"
#include "ui/common/Desk.h"

class QThread;

namespace goodcard {

/// Looks after the archive while the window is open: keeps the daily backup fresh, has the file looked at, and
/// offers to recover one that turns out damaged.
class Safekeeper : public QObject {
    Q_OBJECT
public:
    Safekeeper(Desk &desk, Library &library, const Clock &clock, Settings &settings);
    ~Safekeeper() override;

    /// What recovering does, for whoever is asked.
    static QString recoveryOffer();

private:
    QDate today() const { return m_clock.now().toLocalTime().date(); }
    Keeper &keeper() const { return m_library.archive().keeper(); }
    void backUpSoon();
    void backUp();
    void backUpBeforeQuitting();
    void look();
    void tellNews();
    void offerRecovery();
    void askToRecover(const QString &title);
    void runRecovery();
    void warnOnce(const QString &cause);

    Desk &m_desk;
    Library &m_library;
    const Clock &m_clock;
    Settings &m_settings;
    Alarm m_nextBackup;
    Alarm m_nextLook;
    std::unique_ptr<QThread> m_backingUp;
    QString m_warning;
    QDateTime m_backupDue; ///< Null while the backup lacks nothing.
    bool m_recoveryOffered = false;
};

} // namespace goodcard
