#include "tests/core/Shelf.h"

#include <QProcess>
#include <QStringEncoder>

namespace goodcard::test {

/// Runs the real program in a folder that is also its home, with no display.
class CommandLineTest : public QObject {
    Q_OBJECT

    struct Run {
        int status = 0;
        QByteArray out;
        QString error;
    };

    std::optional<QTemporaryDir> m_home;
    const goodboy::Setup m_open{players(3)};

    std::unique_ptr<QProcess> launch(const QString &arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_DATA_HOME"})
            environment.remove(name);
        environment.insert("HOME", m_home->path());
        auto program = std::make_unique<QProcess>();
        program->setProcessEnvironment(environment);
        program->setWorkingDirectory(m_home->path());
        program->start(programPath(), arguments.split(' '));
        return program;
    }
    static Run outcomeOf(QProcess &program)
    {
        const bool exited = program.waitForFinished() && program.exitStatus() == QProcess::NormalExit;
        return {exited ? program.exitCode() : -1, program.readAllStandardOutput(), program.readAllStandardError()};
    }
    /// What a run prints if all is well, or else its complaint.
    QByteArray output(const QString &arguments) const
    {
        const Run run = outcomeOf(*launch(arguments));
        return run.status == 0 && run.error.isEmpty() ? run.out : "failed: " + run.error.toUtf8();
    }
    void write(const QString &name, const Setup &setup, const Log &log = {}, const QString &id = {}) const
    {
        saved(m_home->filePath(name), writeMatchFile({.id = id, .setup = setup, .moves = log}));
    }
    void verifyFails(const QString &arguments, int status, const QString &words) const
    {
        const Run run = outcomeOf(*launch(arguments));
        VERIFY_MENTIONS(run.error, words);
        QCOMPARE(run.status, status);
        QCOMPARE(run.error.count('\n'), 1);
        QCOMPARE(run.out, "");
    }

private slots:
    void init()
    {
        m_home.emplace();
        write("trip.json", m_open, {caught(0, 1, 1)}, "trip");
    }

    void scoresBothGamesAndWritesNothing()
    {
        using bestcard::Choice;
        write("best.json", bestcard::Setup{players(5), {.target = 2}}, roundOf(Choice::centre(), Choice::player(3)));
        QCOMPARE(output("score best.json --json").trimmed(),
                 R"({"game":"best-card","over":true,"scores":[-2,-2,-2,2,-2],"winners":[4]})");
        QCOMPARE(output("score --json trip.json").trimmed(),
                 R"({"game":"good-boy","gaps":0,"handler":2,"over":false,"scores":[0,1,0],"winners":[]})");
        QCOMPARE(output("score trip.json"), "Good Boy!\n    0  Ana\n    0  Cleo\n    1  Ben\nBen has the card.\n");
        QVERIFY(!QFile::exists(m_home->filePath(".local")));
    }

    void scoresATellingOnlyOnceItIsFinished()
    {
        const Log telling = moves(caught(0, 2, 1), goodboy::StartTelling(), told(0, 1), told({}, 0));
        for (const bool openStart : {false, true}) {
            const goodboy::Setup setup{players(3), {.secret = true, .openStart = openStart}};
            write("telling.json", setup, telling);
            QCOMPARE(output("score telling.json --json").trimmed(), R"({"game":"good-boy","over":false,"winners":[]})");
            QVERIFY(!output("score telling.json").contains("has the card"));
            write("told.json", setup, moves(telling, Finish()));
            QCOMPARE(output("score told.json --json").trimmed(),
                     R"({"game":"good-boy","gaps":0,"handler":1,"over":true,"scores":[1,1,0],"winners":[3]})");
        }
    }

    void failsInOneLine_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("score bad.json") << 1 << "bad.json: move 2: That takes two different players.";
        QTest::newRow("score gone.json") << 1 << "gone.json: The file cannot be read";
        QTest::newRow("score .") << 1 << "cannot be read";
        QTest::newRow("import trip.json bad.json") << 1 << "bad.json: move 2";
        QTest::newRow("import trip.json fork.json") << 1 << "fork.json: The file disagrees with the stored match trip";
        QTest::newRow("export nothing") << 1 << "no match with the id “nothing”";
        QTest::newRow("list --data trip.json") << 1 << "a file is in the way";
        QTest::newRow("gone.json") << 1 << "no file “gone.json”";
        QTest::newRow("lst") << 2 << "no command “lst”";
        QTest::newRow("scor trip.json --json") << 2 << "no command “scor”";
        QTest::newRow("trip.json bad.json") << 2 << "“bad.json” is one argument too many";
        QTest::newRow("score") << 2 << "which match";
        QTest::newRow("import") << 2 << "which match";
        QTest::newRow("list all") << 2 << "one argument too many";
        QTest::newRow("list --with-secrets") << 2 << "no option “with-secrets”";
        QTest::newRow("list --frob") << 2 << "frob";
        QTest::newRow("list --data") << 2 << "--data";
        QTest::newRow("new chess --players two.txt") << 2 << "best-card or good-boy";
        QTest::newRow("new good-boy") << 2 << "--players";
        QTest::newRow("new good-boy --players gone.txt") << 1 << "gone.txt: The file cannot be read";
        QTest::newRow("new good-boy --players latin.txt") << 1 << "not UTF-8";
        QTest::newRow("new best-card --players two.txt") << 1 << "The list has 2 name";
        QTest::newRow("new good-boy --players columns.txt") << 1 << "Which column has the names? As 2 player";
        QTest::newRow("new good-boy --players couple.txt") << 1 << "Is “Ben & Cleo” one player?";
        QTest::newRow("export trip --format csv --separator x") << 2 << "a comma or a semicolon";
        QTest::newRow("export trip --separator ;") << 2 << "needs --format csv";
        QTest::newRow("backup") << 2 << "needs -o";
        QTest::newRow("restore") << 2 << "which backup";
        QTest::newRow("restore trip.json") << 1 << "not a Good Card archive";
        QTest::newRow("backup -o archive.sqlite --data .") << 1 << "the archive itself";
        QTest::newRow("print trip.json -o archive.sqlite-journal --data .") << 1 << "the archive itself";
        QTest::newRow("picture trip.json -o .") << 1 << "not an ordinary file";
        QTest::newRow("list --lang tlh") << 2 << "no translation";
    }
    void failsInOneLine()
    {
        QFETCH(int, status);
        QFETCH(QString, words);
        write("bad.json", m_open, {caught(0, 1, 1), caught(1, 1, 2)});
        write("fork.json", m_open, {caught(0, 2, 1)}, "trip");
        saved(m_home->filePath("two.txt"), "Ana\nBen\n");
        saved(m_home->filePath("latin.txt"), "Ana\nZo\xeb");
        saved(m_home->filePath("couple.txt"), "Ana\nBen & Cleo\n");
        saved(m_home->filePath("columns.txt"), "Ann\tLee\nBen\tRoy\n");
        verifyFails(QTest::currentDataTag(), status, words);
        if (QByteArray(QTest::currentDataTag()).startsWith("import"))
            QCOMPARE(output("list --json"), "[]\n");
    }

    void explainsItself()
    {
        VERIFY_MENTIONS(output("--help"), "goodcard score FILE [--json]");
        QVERIFY(output("--version").startsWith("goodcard "));
    }

    void takesTheDataFolderOnEitherSide()
    {
        QCOMPARE(output("--data a/b import trip.json trip.json"), "trip\ntrip\n");
        QCOMPARE(output("list --json --data a/b").trimmed(),
                 R"([{"game":"good-boy","id":"trip","over":false,"players":["Ana","Ben","Cleo"]}])");
        QCOMPARE(output("list --data=a/b"), "trip\tGood Boy!\tin progress\tAna, Ben, Cleo\n");
        QCOMPARE(output("list"), "");
        QVERIFY(QFile::exists(m_home->filePath(".local/share/goodcard/archive.sqlite")));
    }

    void carriesAMatchToAnotherArchive()
    {
        write("odd.json", bestcard::Setup{awkwardNames()}, moves(Adjust{8, 4}));
        const QString id = output("import odd.json").trimmed();
        const QByteArray exported = output("export " + id);
        saved(m_home->filePath("exported.json"), exported);
        QCOMPARE(output("import exported.json --data other").trimmed(), id);
        QCOMPARE(output("export --data other " + id), exported);
        QCOMPARE(must(parseMatchFile(exported).and_then(replay)).game.summary().players, awkwardNames());
    }

    void tellsSecretTwinsApartOnlyWhenAskedForSecrets()
    {
        const goodboy::Rules rules{.marksToLose = 1, .secret = true};
        write("a.json", goodboy::Setup{players(3), rules, 0});
        write("b.json", goodboy::Setup{players(3), rules, 2}, {caught(2, 0, 1), caught(2, 1, 2)});
        QCOMPARE(output("score a.json --json").trimmed(), R"({"game":"good-boy","over":false,"winners":[]})");
        for (const QString command : {"score %1.json", "score %1.json --json", "import %1.json --data %1",
                                      "list --data %1", "list --json --data %1"}) {
            const QByteArray printed = output(command.arg('a'));
            QVERIFY2(!printed.startsWith("failed"), printed.constData());
            QCOMPARE(output(command.arg('b')), printed);
        }
        const QString id = output("import b.json").trimmed();
        verifyFails("export " + id, 1, "--with-secrets");
        VERIFY_MENTIONS(output("export --with-secrets " + id), "\"firstHandler\":3");
    }

    void makesAMatchOfAList()
    {
        const QString list = "Coming:\r\nZoë <z@example.org>, Ben and 李雷\r\n";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            saved(m_home->filePath("list.txt"), QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(list));
            const MatchFile file = must(parseMatchFile(output("new good-boy --players list.txt")));
            QVERIFY(file.setup == Setup(goodboy::Setup{{"Zoë", "Ben", "李雷"}}) && file.moves.isEmpty());
        }
    }

    void exportsWithSemicolons()
    {
        QCOMPARE(output("import trip.json"), "trip\n");
        QCOMPARE(output("export trip --format csv --separator ;"),
                 output("export trip --format csv").replace(',', ';'));
    }

    void backsUpRestoresAndRecovers()
    {
        QCOMPARE(output("import trip.json --data a"), "trip\n");
        const QByteArray exported = output("export trip --data a");
        QCOMPARE(output("backup -o trip.24.12 --data a"), "");
        VERIFY_MENTIONS(output("restore trip.24.12 --data b"), "Restored 1 match");
        QCOMPARE(output("export trip --data b"), exported);

        VERIFY_MENTIONS(output("recover --data a"), "is sound");
        saved(m_home->filePath("a/archive.sqlite"), "");
        verifyFails("list --data a", 1, "goodcard recover");
        VERIFY_MENTIONS(output("recover --data a"), "Filled in 1 match");
        QCOMPARE(output("export trip --data a"), exported);
    }

    /// A file dialog opens and closes the files that it shows, which drops the locks that its process has on them.
    void losesNothingAfterTheArchiveWasLookedAt()
    {
        Shelf shelf(m_home->filePath("data"));
        const auto match = must(shelf.library.create(bestcard::Setup{players(5)}));
        for (const QFileInfo &file : QDir(m_home->filePath("data")).entryInfoList(QDir::Files))
            bytesOf(file.filePath());
        for (int move = 0; move < 3; ++move) {
            must(attempt(*match, Adjust{0, -1}));
            QCOMPARE(output("export --data data " + match->id()), writeMatchFile(match->file()));
        }
    }

    void sharesAFirstStart()
    {
        std::vector<std::unique_ptr<QProcess>> programs(4);
        std::ranges::generate(programs, [&] { return launch("import trip.json"); });
        for (const auto &program : programs)
            QCOMPARE(outcomeOf(*program).out, "trip\n");
        QCOMPARE(output("list").count('\n'), 1);
    }

    void importsBesideAMatchInPlay()
    {
        Shelf shelf(m_home->filePath("data"));
        const auto match = must(shelf.library.create(bestcard::Setup{players(5)}));
        const auto program = launch("import trip.json --data data");
        do
            must(attempt(*match, Adjust{0, -1}));
        while (program->state() != QProcess::NotRunning && !program->waitForFinished(2));
        QCOMPARE(program->readAllStandardOutput(), "trip\n");
        QCOMPARE(shelf.listings().size(), 2);
        QCOMPARE(output("export --data data " + match->id()), writeMatchFile(match->file()));
    }
};
GOODCARD_SUITE(CommandLineTest)

} // namespace goodcard::test

#include "CommandLineTest.moc"
