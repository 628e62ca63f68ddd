#include "tests/core/Shelf.h"
#include "tests/core/Unwritable.h"

#include <QDir>

namespace goodcard::test {

// The files in tests/fixtures are frozen: users have their like, so every later Good Card must open them whole.
class FixtureTest : public QObject {
    Q_OBJECT

    /// What an older Good Card goes by when it refuses an archive.
    static int versionOf(const QString &path)
    {
        constexpr int userVersionByte = 63;
        return bytesOf(path).at(userVersionByte);
    }

private slots:
    void opensVersion1_data()
    {
        QTest::addColumn<Numbers>("scores");
        QTest::addColumn<QString>("winners");
        QTest::newRow("best-card-v1") << Numbers{3, 6, 1, 3, 7, 4} << "李雷";
        QTest::newRow("good-boy-open-v1") << Numbers{0, 2, 1, 0, 0} << "Ana";
        QTest::newRow("good-boy-paper-v1") << Numbers{2, 1} << "Eli";
        QTest::newRow("good-boy-secret-v1") << Numbers{1, 0, 1} << "Cleo";
    }
    void opensVersion1()
    {
        const QString id = QTest::currentDataTag();
        const QString path = testsPath("fixtures/" + id + ".json");
        const Replay file = must(loadMatchFile(path));
        QCOMPARE(writeMatchFile(file.file), bytesOf(path));

        const QTemporaryDir folder;
        saved(folder.filePath(Archive::fileName), bytesOf(testsPath("fixtures/archive-v1.sqlite")));
        Shelf shelf(folder.path());
        const auto match = must(shelf.library.open(id));
        QCOMPARE(writeMatchFile(match->file()), bytesOf(path));
        QCOMPARE(must(shelf.library.import({replayed(file.file.setup, file.file.moves)})), QStringList{id});
        QCOMPARE(shelf.listings().size(), 4);
        if (match->game().holdsSecrets()) {
            QCOMPARE(match->annex().seats.value(0).pin, "kept");
            QVERIFY(attempt(*match, Finish()));
        }
        QTEST(scoresOf(match->publicView()), "scores");
        QTEST(winnersOf(match->publicView()), "winners");
    }

    // Cleo forgot to write down how the card got to Ben.
    void opensAFollowedCardOfVersion2()
    {
        const QString path = testsPath("fixtures/good-boy-follow-v2.json");
        const Replay file = must(loadMatchFile(path));
        QCOMPARE(writeMatchFile(file.file), bytesOf(path));
        const goodboy::CardView card = *std::get<goodboy::PublicView>(file.game.publicView()).card;
        QCOMPARE(scoresOf(file.game.publicView()), Numbers({1, 0, 1, 0}));
        QCOMPARE(card.handler, 2);
        QCOMPARE(gapsIn(card.events), 1);
        QCOMPARE(card.events.at(1).fact.details.quote, "Could you grab my towel?");
    }

    // Four tie at the target, and play it off while Eli sits out.
    void opensAPlayOffOfVersion2()
    {
        const QString path = testsPath("fixtures/best-card-v2.json");
        const Replay file = must(loadMatchFile(path));
        QCOMPARE(writeMatchFile(file.file), bytesOf(path));
        QCOMPARE(scoresOf(file.game.publicView()), Numbers({0, 0, 4, 0, 2}));
        QCOMPARE(winnersOf(file.game.publicView()), "Cleo");
    }

    // Dev's note is false, Ben's catch is told late, and a fix removes a catch of Cleo that was told twice.
    void opensATellingOfVersion3()
    {
        const QString path = testsPath("fixtures/good-boy-told-v3.json");
        const Replay file = must(loadMatchFile(path));
        QCOMPARE(writeMatchFile(file.file), bytesOf(path));
        const auto result = std::get<goodboy::FinalView>(*file.game.finalView());
        QCOMPARE(scoresOf(result.table), Numbers({1, 1, 1, 0}));
        QCOMPARE(winnersOf(result.table), "Dev");
        QCOMPARE(result.endedAt, instant("2026-10-25T16:00:00Z"));
        QCOMPARE(gapsIn(result.table.card->events), 0);
        QCOMPARE(result.table.card->events.at(1).fact.details.quote, "Try this chair.");
    }

    void migratesTheArchiveOfVersion1()
    {
        const QTemporaryDir folder;
        const QByteArray frozen = bytesOf(testsPath("fixtures/archive-v1.sqlite"));
        const QString path = saved(folder.filePath(Archive::fileName), frozen);
        QCOMPARE(versionOf(path), 1);
        {
            Shelf shelf(folder.path());
            QCOMPARE(versionOf(path), 2);
            const auto running = must(shelf.library.open("good-boy-secret-v1"));
            for (const QJsonObject &move : moves(goodboy::StartTelling(), told(0, 1), told(1, 2), Finish()))
                must(attempt(*running, move));
        }
        Shelf shelf(folder.path());
        QCOMPARE(shelf.listings().size(), 4);
        QCOMPARE(scoresOf(must(shelf.library.open("good-boy-secret-v1"))->publicView()), Numbers({0, 1, 1}));
    }

    void readsTheArchiveOfVersion1InAReadOnlyFile()
    {
        const QTemporaryDir folder;
        const QByteArray frozen = bytesOf(testsPath("fixtures/archive-v1.sqlite"));
        const QString path = saved(folder.filePath(Archive::fileName), frozen);
        const Unwritable unwritable(folder.path());
        if (!unwritable.holds())
            QSKIP("This system cannot make a folder read-only.");
        QCOMPARE(must(must(Archive::openToRead(folder.path())).list(Archive::All)).size(), 4);
        QVERIFY(bytesOf(path) == frozen);
    }

    // Release 1.0 was killed while it played, so all of these matches are in the write-ahead log alone. The match
    // files and the scores are what that release made of them.
    void opensVersion1AfterAKill()
    {
        const QDir fixture(testsPath("fixtures/killed-v1"));
        const QTemporaryDir folder;
        for (const char *name : {"archive.sqlite", "archive.sqlite-wal"})
            saved(folder.filePath(name), bytesOf(fixture.filePath(name)));
        Shelf shelf(folder.path());
        const QByteArrayList lines = bytesOf(fixture.filePath("scores.txt")).trimmed().split('\n');
        QCOMPARE(shelf.listings().size(), lines.size());
        for (const QByteArray &line : lines) {
            QStringList cells = QString::fromLatin1(line).split(' ');
            const auto match = must(shelf.library.open(cells.takeFirst()));
            QCOMPARE(writeMatchFile(match->file()), bytesOf(fixture.filePath(match->id() + ".json")));
            Numbers scores;
            for (const QString &cell : std::as_const(cells))
                scores.append(cell.toInt());
            QCOMPARE(scoresOf(match->publicView()), scores);
        }
    }
};
GOODCARD_SUITE(FixtureTest)

} // namespace goodcard::test

#include "FixtureTest.moc"
