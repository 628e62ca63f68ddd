#include "core/archive/Folder.h"
#include "tests/support/Suite.h"
#include "tests/support/Tool.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace goodcard::test {

/// The program itself under with-desktop.sh, started on an archive whose first page is damaged.
class StartTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_data;
    QProcess m_program;

    Output run(const QStringList &arguments) const
    {
        return runTool(programPath(), QStringList{"--data", m_data->path()} + arguments);
    }

    static void answer(const QByteArray &title, const QString &key)
    {
        QTRY_VERIFY_WITH_TIMEOUT(runTool("xdotool", {"getactivewindow", "getwindowname"}).out.startsWith(title), 30000);
        QCOMPARE(runTool("xdotool", {"key", key}).status, 0);
    }

private slots:
    void init()
    {
        m_data.emplace();
        QCOMPARE(run({"import", testsPath("fixtures/best-card-v1.json")}).status, 0);
        QFile archive(folder::archiveIn(m_data->path()));
        QVERIFY(archive.open(QIODevice::ReadWrite) && archive.write(QByteArray(4096, 'x')) > 0);
        archive.close();
        m_program.start(programPath(), {"--data", m_data->path()});
    }

    void cleanup()
    {
        m_program.kill();
        m_program.waitForFinished();
    }

    void enterRecoversAndOpensTheWindow()
    {
        answer("The archive is damaged", "Return");
        answer("The archive works", "Return");
        answer("Good Card\n", "ctrl+q");
        QVERIFY(m_program.waitForFinished());
        QCOMPARE(m_program.exitCode(), 0);
        QVERIFY(run({"list"}).out.contains("best-card-v1"));
    }

    void escapeChangesNothing()
    {
        answer("The archive is damaged", "Escape");
        QVERIFY(m_program.waitForFinished());
        QCOMPARE(m_program.exitCode(), 1);
        QVERIFY(run({"list"}).err.contains("damaged"));
    }
};
GOODCARD_SUITE(StartTest)

} // namespace goodcard::test

#include "StartTest.moc"
