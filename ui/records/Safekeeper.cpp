#include "ui/records/Safekeeper.h"

#include "core/archive/DailyBackups.h"
#include "core/archive/Folder.h"
#include "core/archive/Keeper.h"
#include "core/archive/Recovery.h"
#include "core/common/Text.h"
#include "ui/common/FormDialog.h"

#include <QGuiApplication>
#include <QThread>

namespace goodcard {

namespace {

/// After the start, and after the first change that the backup lacks.
constexpr std::chrono::seconds backupDelay(15);
/// The start does not wait for the backups to be read.
constexpr std::chrono::seconds firstLookDelay(1);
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
    Database &database = library.archive().database();
    connect(&database, &Database::committed, this, &Safekeeper::backUpSoon);
    connect(&keeper(), &Keeper::changed, this, &Safekeeper::backUpSoon);
    connect(&m_nextBackup, &Alarm::rang, this, &Safekeeper::backUp);
    connect(&m_nextLook, &Alarm::rang, this, &Safekeeper::look);
    connect(&clock, &Clock::jumped, this, &Safekeeper::look); // Set back, it would ring late.
    backUpSoon();
    m_nextLook.setIn(firstLookDelay);

    // Queued, since both come in the middle of a read or a move.
    connect(&keeper(), &Keeper::changed, this, &Safekeeper::tellNews, Qt::QueuedConnection);
    connect(&database, &Database::foundDamaged, this, &Safekeeper::offerRecovery, Qt::QueuedConnection);
    connect(qApp, &QCoreApplication::aboutToQuit, this, &Safekeeper::backUpBeforeQuitting);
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
    return tr("Good Card saves every match that can still be read, and fills in from its daily backups. The "
              "damaged file is kept beside the new one.");
}

void Safekeeper::backUpSoon()
{
    // One that is due stays so, unless the clock has been set back.
    const QDateTime soon = m_clock.now().addMSecs(std::chrono::milliseconds(backupDelay).count());
    if (m_backupDue.isNull() || m_backupDue > soon) {
        m_backupDue = soon;
        m_nextBackup.setFor(soon);
    }
}

void Safekeeper::backUp()
{
    m_backupDue = {};
    if (m_backingUp && m_backingUp->isRunning()) {
        backUpSoon();
        return;
    }
    const QString folder = m_library.archive().folder();
    m_backingUp.reset(QThread::create([this, folder, day = today(), held = keeper().held()] {
        const Result<void> kept = keepDailyBackup(folder, day, held);
        if (!kept && QFile::exists(folder::archiveIn(folder))) {
            QMetaObject::invokeMethod(
                this, [this, cause = kept.error()] { warnOnce(tr("The daily backup was not made. %1").arg(cause)); });
        }
    }));
    m_backingUp->start();
}

void Safekeeper::backUpBeforeQuitting()
{
    if (m_backingUp)
        m_backingUp->wait();
    // If the archive cannot be mended, the backup still gets what the window holds.
    for (const Result<void> &done :
         {keeper().meetBackups(), keepDailyBackup(m_library.archive().folder(), today(), keeper().held())}) {
        if (!done)
            qWarning("%s", qUtf8Printable(done.error()));
    }
}

void Safekeeper::look()
{
    m_nextLook.setIn(lookInterval);
    if (!m_backupDue.isNull())
        backUpSoon();
    const Result<void> current = keeper().meetBackups();
    if (current)
        tellNews();
    else if (!QFile::exists(m_library.archive().database().path()))
        warnOnce(tr("The archive was deleted or moved, and cannot be put back. Back it up before you quit. %1")
                     .arg(current.error()));
}

void Safekeeper::tellNews()
{
    m_library.refresh();
    const Keeper::News news = keeper().takeNews();
    if (!news.wasMended)
        return;
    m_settings.saveAll();
    m_warning.clear();
    const QString back = tr("The archive was deleted, replaced or damaged. All matches are back in %1.")
                             .arg(folder::shown(m_library.archive().folder()));
    m_desk.fail((QStringList{back} + describeOtherHistories(news.otherHistories)).join(' '));
}

void Safekeeper::offerRecovery()
{
    if (!m_recoveryOffered) {
        m_recoveryOffered = true;
        askToRecover(Text::tr("The archive is damaged"));
    }
}

void Safekeeper::askToRecover(const QString &title)
{
    auto *question = new FormDialog(m_desk.window(), title, recoveryOffer(), Text::tr("&Recover"));
    connect(question, &QDialog::accepted, this, &Safekeeper::runRecovery, Qt::QueuedConnection);
    question->ask({});
}

void Safekeeper::runRecovery()
{
    if (m_backingUp)
        m_backingUp->wait();
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    Archive &archive = m_library.archive();
    archive.database().close(); // Windows replaces no file that is open.
    const Result<Recovered> recovered = recover(archive.folder(), today(), keeper().held());
    const Result<void> reopened = keeper().reunite();
    QGuiApplication::restoreOverrideCursor();
    if (!m_desk.check(recovered) || !m_desk.check(reopened))
        return;
    m_recoveryOffered = false;
    m_library.reloadAll();
    m_desk.say({});
    FormDialog::notice(m_desk.window(), Text::tr("The archive works"), describe(*recovered).join('\n'))->ask({});
}

void Safekeeper::warnOnce(const QString &cause)
{
    if (m_warning != cause) {
        m_warning = cause;
        m_desk.fail(cause);
    }
}

} // namespace goodcard
