#include "ui/records/Safekeeper.h"

#include "core/archive/DailyBackups.h"
#include "core/archive/Folder.h"
#include "core/archive/Recovery.h"
#include "ui/common/FormDialog.h"

#include <QGuiApplication>
#include <QThread>

namespace goodcard {

namespace {

/// After the start, and after a match has begun or ended.
constexpr std::chrono::seconds backupDelay(15);
constexpr std::chrono::hours backupInterval(1);
constexpr std::chrono::seconds lookInterval(4);

} // namespace

Safekeeper::Safekeeper(Desk &desk, Library &library, const Clock &clock, Settings &settings)
    : QObject(&desk)
    , m_desk(desk)
    , m_library(library)
    , m_clock(clock)
    , m_settings(settings)
    , m_nextBackup(clock)
    , m_nextLook(clock)
{
    const auto backUpSoon = [this] { m_nextBackup.setIn(backupDelay); };
    connect(&library, &Library::listChanged, this, backUpSoon);
    connect(&m_nextBackup, &Alarm::rang, this, &Safekeeper::backUp);
    connect(&m_nextLook, &Alarm::rang, this, &Safekeeper::lookForFile);
    connect(&clock, &Clock::jumped, this, &Safekeeper::lookForFile); // Set back, it would ring late.
    backUpSoon();
    m_nextLook.setIn(lookInterval);

    // Queued, since both come in the middle of a read or a move.
    Database &database = library.archive().database();
    connect(&database, &Database::rescued, this, &Safekeeper::announceRescue, Qt::QueuedConnection);
    connect(&database, &Database::foundDamaged, this, &Safekeeper::offerRecovery, Qt::QueuedConnection);
    connect(qApp, &QCoreApplication::aboutToQuit, this, [this, &database] {
        if (m_backingUp)
            m_backingUp->wait();
        const auto kept =
            database.keepAtPath().and_then([this] { return keepDailyBackup(m_library.archive().folder(), today()); });
        if (!kept)
            qWarning("%s", qUtf8Printable(kept.error()));
    });
    desk.addAction("recover", tr("Chec&k and recover the archive…"), {}, {Place::FileMenu},
                   [this] { askToRecover(tr("Check and recover the archive")); });
}

Safekeeper::~Safekeeper()
{
    if (m_backingUp)
        m_backingUp->wait();
}

QString Safekeeper::recoveryOffer()
{
    return tr("Good Card saves every match that can still be read, and fills in from its latest daily backup. The "
              "damaged file is kept beside the new one.");
}

void Safekeeper::backUp()
{
    const bool busy = m_backingUp && m_backingUp->isRunning();
    m_nextBackup.setIn(busy ? backupDelay : backupInterval);
    if (busy)
        return;
    m_backingUp.reset(QThread::create([this, folder = m_library.archive().folder(), day = today()] {
        const Result<void> kept = keepDailyBackup(folder, day);
        if (kept || !QFile::exists(folder::archiveIn(folder)))
            return;
        const bool damaged = needsRecovery(folder).value_or(false);
        QMetaObject::invokeMethod(this, [this, damaged, cause = kept.error()] {
            if (damaged)
                offerRecovery();
            else
                warnOnce(tr("The daily backup was not made. %1").arg(cause));
        });
    }));
    m_backingUp->start();
}

void Safekeeper::lookForFile()
{
    m_nextLook.setIn(lookInterval);
    Database &database = m_library.archive().database();
    if (const Result<void> there = database.isMissing() ? database.keepAtPath() : Result<void>(); !there)
        warnOnce(tr("The archive was deleted or moved, and cannot be put back. Back it up before you quit. %1")
                     .arg(there.error()));
}

void Safekeeper::announceRescue()
{
    m_settings.saveAll();
    m_warning.clear();
    m_library.reloadAll();
    m_desk.fail(tr("The archive was deleted, moved or replaced while it was open. All matches are back in %1.")
                    .arg(folder::shown(m_library.archive().folder())));
}

void Safekeeper::offerRecovery()
{
    if (!m_recoveryOffered) {
        m_recoveryOffered = true;
        askToRecover(tr("The archive is damaged"));
    }
}

void Safekeeper::askToRecover(const QString &title)
{
    auto *question = new FormDialog(m_desk.window(), title, recoveryOffer(), tr("&Recover"));
    connect(question, &QDialog::accepted, this, &Safekeeper::runRecovery, Qt::QueuedConnection);
    question->ask({});
}

void Safekeeper::runRecovery()
{
    if (m_backingUp)
        m_backingUp->wait();
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    Archive &archive = m_library.archive();
    Result<Recovered> recovered;
    const Result<void> reopened = archive.reopenAfter([&] { recovered = recover(archive.folder(), today()); });
    QGuiApplication::restoreOverrideCursor();
    if (!m_desk.check(recovered) || !m_desk.check(reopened))
        return;
    QStringList sentences = describe(*recovered);
    if (const int completed = m_library.storeOpenMatches(); completed > 0)
        sentences.append(tr("The window still had every move of %n open match(es).", nullptr, completed));
    m_recoveryOffered = false;
    m_library.reloadAll();
    m_desk.say({});
    FormDialog::notice(m_desk.window(), tr("The archive works"), sentences.join('\n'))->ask({});
}

void Safekeeper::warnOnce(const QString &cause)
{
    if (m_warning != cause) {
        m_warning = cause;
        m_desk.fail(cause);
    }
}

} // namespace goodcard
