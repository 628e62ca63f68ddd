#include "tests/core/Shelf.h"

namespace goodcard::test {

// The files in tests/fixtures are frozen: users have their like, so every later Good Card must open them whole.
class FixtureTest : public QObject {
    Q_OBJECT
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
        if (match->holdsSecrets()) {
            QCOMPARE(match->note("pin/1"), "kept");
            QVERIFY(match->submit(Finish()));
        }
        QTEST(scoresOf(match->publicView()), "scores");
        QTEST(winnersOf(match->publicView()), "winners");
    }
};
GOODCARD_SUITE(FixtureTest)

} // namespace goodcard::test

#include "FixtureTest.moc"
