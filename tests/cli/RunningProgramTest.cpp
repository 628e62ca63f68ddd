#include "core/archive/Recovery.h"
#include "tests/core/Host.h"

#include <QProcess>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace goodcard::test {

/// The real program, with what a desktop does to it: second starts, logouts, kills and full disks.
class RunningProgramTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    const goodboy::Setup m_setup{players(4), {.marksToLose = 9, .secret = true}};
    const Log m_six = repeated(3, {caught(0, 1, 1), caught(1, 0, 1)});

    QString data() const { return m_home->filePath("data"); }
    QString file() const { return folder::archiveIn(data()); }
    std::unique_ptr<QProcess> program(const QString &arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("HOME", m_home->path());
        environment.insert("XDG_RUNTIME_DIR", m_home->path());
        auto process = std::make_unique<QProcess>();
        process->setProcessEnvironment(environment);
        process->setWorkingDirectory(m_home->path());
        process->setProgram(programPath());
        process->setArguments(arguments.split(' '));
        return process;
    }
    std::unique_ptr<QProcess> launch(const QString &arguments) const
    {
        std::unique_ptr<QProcess> process = program(arguments);
        process->start();
        return process;
    }
    /// It prints the phones' address once it is up.
    static QByteArray addressOf(QProcess &window)
    {
        while (!window.canReadLine() && window.waitForReadyRead()) { }
        return window.readLine();
    }
    static void kill(QProcess &process)
    {
        process.kill();
        process.waitForFinished();
    }
    void fill(int matches) const
    {
        QList<Replay> replays;
        for (int number = 0; number < matches; ++number)
            replays.append(replayed(m_setup, moves(m_six, Finish()), QString::number(number)));
        Host host(data());
        must(host.library.import(replays));
    }

private slots:
    void init() { m_home.emplace(); }

    void aSecondStartHandsItsFileToTheFirstWindow()
    {
        const auto first = launch("--data data --phones 127.0.0.1:0");
        const QByteArray address = addressOf(*first);
        QVERIFY(address.startsWith("http://127.0.0.1:"));
        saved(m_home->filePath("trip.goodcard"), writeMatchFile(replayed(m_setup, m_six, "trip").file));
        const auto second = launch("--data ./data/ trip.goodcard --phones 127.0.0.1:0");
        QVERIFY(second->waitForFinished());
        QCOMPARE(second->exitCode(), 0);
        QCOMPARE(second->readAllStandardOutput(), address);
        QCOMPARE(Shelf(data()).storedMoves("trip").size(), 6);

        const auto elsewhere = launch("--data other --phones 127.0.0.1:0");
        QVERIFY(addressOf(*elsewhere) != address);
        kill(*elsewhere);
        kill(*first);
        const auto next = launch("--data data --phones 127.0.0.1:0");
        QVERIFY(addressOf(*next).startsWith("http://127.0.0.1:") && !next->waitForFinished(100));
        kill(*next);
    }

    void aRecoveryThatIsKilledLosesNothing()
    {
        fill(3);
        must(keepDailyBackup(data(), QDate::currentDate()));
        fill(6);
        execute(file(), "UPDATE moves SET json = 'smudge' WHERE match = 1 AND number = 2");
        const QByteArray damaged = bytesOf(file());
        // Later each time, until it gets through.
        for (int milliseconds = 0;; milliseconds += 3 + (milliseconds / 8)) {
            const auto recovering = launch("recover --data data");
            const bool finished = recovering->waitForFinished(milliseconds);
            kill(*recovering);
            QVERIFY(bytesOf(file()) == damaged || !must(needsRecovery(data())));
            QCOMPARE(Shelf(data()).listings().size(), 6);
            if (finished)
                break;
        }
        QCOMPARE(Shelf(data()).storedMoves("0").size(), 7);
    }

#ifdef Q_OS_UNIX
    void aLogoutJustAfterAnOlderCopyCostsNothing()
    {
        must(Shelf(data()).library.import({replayed(m_setup, m_six.first(1), "trip")}));
        const QByteArray older = bytesOf(file());
        saved(m_home->filePath("trip.goodcard"), writeMatchFile(replayed(m_setup, m_six, "trip").file));
        const auto window = launch("--data data trip.goodcard --phones 127.0.0.1:0");
        QVERIFY(!addressOf(*window).isEmpty());
        saved(file(), older);
        window->terminate();
        QVERIFY(window->waitForFinished());
        QCOMPARE(Shelf(data()).storedMoves("trip").size(), 6);
        QCOMPARE(must(must(Archive::inspect(dailyBackups(data()).value(0))).load("trip")).file.moves.size(), 6);
    }

    void aRecoveryOnAFullDiskFailsAndChangesNothing()
    {
        fill(60);
        must(keepDailyBackup(data(), QDate::currentDate()));
        const auto room = rlim_t(QFileInfo(file()).size() * 2 / 3);
        saved(file(), "");
        const auto recovering = program("recover --data data");
        recovering->setChildProcessModifier([room] {
            const rlimit tight{room, room};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
        });
        recovering->start();
        QVERIFY(recovering->waitForFinished());
        QCOMPARE(recovering->exitCode(), 1);
        VERIFY_MENTIONS(QString::fromUtf8(recovering->readAllStandardError()), "full");
        QCOMPARE(must(recover(data(), QDate::currentDate())).fromBackup, 60);
    }
#endif
};
GOODCARD_SUITE(RunningProgramTest)

} // namespace goodcard::test

#include "RunningProgramTest.moc"
