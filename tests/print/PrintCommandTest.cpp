#include "tests/print/Matches.h"
#include "tests/print/Pdf.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QProcess>

namespace goodcard::test {

class PrintCommandTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        QString error;
    };

    static Run print(const QTemporaryDir &folder, const QStringList &arguments, const QString &locale = "C.UTF-8")
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", locale);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(programPath(), QStringList("print") + arguments);
        return {process.waitForFinished() ? process.exitCode() : -1, process.readAllStandardError()};
    }

private slots:
    void secretTwinsGiveTheSameFile()
    {
        const QTemporaryDir folder;
        saved(goodBoyMatch(awkwardNames(), {.secret = true}, 0, {1, 2, 1}), folder.filePath("one.json"));
        saved(goodBoyMatch(awkwardNames(), {.secret = true}, 5, {}), folder.filePath("two.json"));
        QCOMPARE(print(folder, {"one.json", "-o", "one.pdf"}).status, 0);
        QCOMPARE(print(folder, {"two.json", "-o", "two.pdf"}).status, 0);
        const Pdf one = Pdf::at(folder.filePath("one.pdf"));
        QVERIFY(one.text().contains("Sam (2)"));
        QVERIFY(!one.bytes().contains("Date"));
        QCOMPARE(one.bytes(), Pdf::at(folder.filePath("two.pdf")).bytes());
    }

    void thePaperIsTheLocalesUnlessChosen()
    {
        const QTemporaryDir folder;
        QCOMPARE(print(folder, {"--kit", "good-boy", "-o", "kit.pdf"}, "en_US.UTF-8").status, 0);
        QCOMPARE(Pdf::at(folder.filePath("kit.pdf")).pageSize(), QSize(216, 279));
        QCOMPARE(print(folder, {"--kit", "best-card", "-o", "kit.pdf", "--paper", "a4"}, "en_US.UTF-8").status, 0);
        QCOMPARE(Pdf::at(folder.filePath("kit.pdf")).pageSize(), QSize(210, 297));
    }

    void aMistakeIsNamedAndWritesNothing_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *arguments, int status, const QString &cause) {
            QTest::newRow(arguments) << QString(arguments) << status << cause;
        };
        row("match.json", 2, "-o");
        row("-o out.pdf", 2, "--kit");
        row("match.json --kit good-boy -o out.pdf", 2, "either");
        row("--kit chess -o out.pdf", 2, "chess");
        row("match.json -o out.pdf --paper a3", 2, "a3");
        row("missing.json -o out.pdf", 1, "missing.json");
        row("match.json -o nowhere/out.pdf", 1, "nowhere/out.pdf");
        row("match.json -o .", 1, "cannot be written");
        row("match.json -o ./match.json", 1, "match file itself");
    }
    void aMistakeIsNamedAndWritesNothing()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const QString match = saved(bestCardMatch(players(5), 1, false), folder.filePath("match.json"));
        const Run run = print(folder, arguments.split(' '));
        QCOMPARE(run.status, status);
        QVERIFY2(run.error.contains(cause), qPrintable(run.error));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("match.json"));
        QVERIFY(loadMatchFile(match).has_value());
    }
};
GOODCARD_SUITE(PrintCommandTest)

} // namespace goodcard::test

#include "PrintCommandTest.moc"
