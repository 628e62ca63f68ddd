#include "core/archive/People.h"
#include "tests/core/Shelf.h"

namespace goodcard::test {

/// Names, returns, and who sits in a seat.
class PeopleTest : public QObject {
    Q_OBJECT

    static QStringList idsAfterImport(Shelf &shelf, const Replay &file)
    {
        return must(shelf.archive().load(must(shelf.library.import({file})).first())).file.playerIds;
    }

private slots:
    void comparesNames_data()
    {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::addColumn<bool>("same");
        QTest::addColumn<bool>("alike");
        const auto row = [](const QString &one, const QString &other, bool same, bool alike) {
            QTest::newRow(qUtf8Printable(one + '|' + other)) << one << other << same << alike;
        };
        for (const char *spelling : {"D’Arcy", "d‘arcy", "DʼArcy", "D´Arcy", "D`Arcy", "D＇Arcy"})
            row("D'Arcy", spelling, true, true);
        for (const char *spelling : {"Ｋｅｎ", "K\u200Ben", "Ken\uFE0F", "\u2068Ken\u2069", "K\u00ADen", "Ken \u3164"})
            row("Ken", spelling, true, true);
        row("Anne-Marie", "Anne\u2011Marie", true, true);
        row("Anne-Marie", "Anne–Marie", true, true);
        row("Sam Okoro", "Sam\u00A0\u3000Okoro", true, true);
        row("Zoë", "ZOE\u0308", true, true);
        row("Strauß", "STRAUSS", true, true);
        row("Zoë", "Zoe", false, true);
        row("Cleo", "Cloe", false, true);
        row("Dan", "Daniel", false, true);
        row("Ana", "Anna", false, true);
        row("Dan", "Don", false, false);
        row("Anna", "Hugo", false, false);
    }

    void comparesNames()
    {
        QFETCH(const QString, one);
        QFETCH(const QString, other);
        QTEST(nameKey(one) == nameKey(other), "same");
        QTEST(lookAlike(one, other), "alike");
        QTEST(lookAlike(other, one), "alike");
    }

    void migratesNameKeysAndMergesNobody()
    {
        const QTemporaryDir folder;
        {
            Shelf old(folder.path());
            must(old.library.create(goodboy::Setup{{"D'Arcy", "D’Arcy", "Ｋｅｎ"}}, {"plain", "curly", "wide"}));
            Database &database = old.archive().database();
            must(database.write([&] {
                database.run("UPDATE players SET name_key = lower(name)");
                database.run("PRAGMA user_version = 1");
            }));
        }
        Shelf shelf(folder.path());
        QCOMPARE(must(shelf.archive().players()).size(), 3);
        QCOMPARE(must(shelf.library.create(goodboy::Setup{{"Ken", "D’Arcy"}}))->playerIds(),
                 QStringList({"wide", "curly"}));
    }

    void givesTheSamePeoplePlayedOrImported()
    {
        const goodboy::Setup today{{"Cloe", "Sam", "Dan", "Evee"}};
        const Log log =
            moves(Rename{0, "Cleo"}, Rename{1, "Sam Okoro"}, Rename{2, "Daniel", "dan"}, Rename{3, "Eve"}, Finish());
        for (const QString way : {"played", "imported", "imported move by move"}) {
            const QTemporaryDir folder;
            Shelf shelf(folder.path());
            must(shelf.library.create(goodboy::Setup{{"Cleo", "Sam", "Dan"}}, {"cleo", "sam", "dan"}));
            QStringList ids;
            if (way == "played") {
                const auto match = must(shelf.library.create(today));
                for (const QJsonObject &move : log)
                    QVERIFY(match->attempt(move));
                ids = match->playerIds();
            } else {
                for (qsizetype count = way == "imported" ? log.size() : 0; count <= log.size(); ++count)
                    ids = idsAfterImport(shelf, replayed(today, log.first(count), "today"));
            }
            QCOMPARE(ids[0], "cleo");
            QCOMPARE(ids[2], "dan");
            QStringList names;
            for (const QString &id : ids + QStringList{"sam"})
                names.append(people::nameOf(shelf.archive(), id));
            QCOMPARE(names, QStringList({"Cleo", "Sam Okoro", "Daniel", "Eve", "Sam"}));
            QVERIFY(people::named(shelf.archive(), "Cloe").isEmpty());
        }
    }

    void anOldFileBringsNoOldNameBack()
    {
        const QTemporaryDir folder;
        Shelf shelf(folder.path());
        must(shelf.library.create(goodboy::Setup{{"Daniel", "Ben"}}, {"dan"}));
        const goodboy::Setup old{.players = {"D", "Ben"}, .startsAt = hour(-100)};
        QCOMPARE(idsAfterImport(shelf, replayed(old, moves(Rename{0, "Danny", "dan"}))).first(), "dan");
        QCOMPARE(people::nameOf(shelf.archive(), "dan"), "Daniel");
    }

    void writesVersion3OnlyForWhatNeedsIt()
    {
        const auto written = [](const Log &log) {
            return QString::fromUtf8(writeMatchFile(replayed(goodboy::Setup{players(3)}, log).file));
        };
        VERIFY_MENTIONS(written(moves(Rename{0, "Anna"})), "\"version\":1");
        VERIFY_MENTIONS(written(moves(Rename{0, "Anna", "ana"})), "\"version\":3");
        VERIFY_MENTIONS(written(moves(Leave{0}, Rejoin{0})), "\"version\":3");
    }

    void aLeaverComesBackToTheirMarks_data()
    {
        QTest::addColumn<bool>("secret");
        QTest::addColumn<bool>("followCard");
        QTest::newRow("open") << false << false;
        QTest::newRow("secret") << true << false;
        QTest::newRow("followed") << true << true;
    }

    void aLeaverComesBackToTheirMarks()
    {
        QFETCH(const bool, secret);
        QFETCH(const bool, followCard);
        const goodboy::Setup setup{players(3), {.secret = secret, .followCard = followCard}};
        const Log log = moves(caught(0, 1, 1), writeMove(Leave{1, 2}, hour(2)), caught(2, 0, 3),
                              writeMove(Rejoin{1}, hour(4)), caught(0, 1, 5), caught(1, 2, 6), Finish());
        const goodboy::PublicView view = viewAfter(setup, log);
        QCOMPARE(scoresOf(view), Numbers({1, 2, 1}));
        QCOMPARE(gapsIn(view.card->events), 0);
        QVERIFY(!view.card->standings[1].left);

        // The clock was set back between the two.
        const Log early = moves(writeMove(Leave{1}, hour(2)), writeMove(Rejoin{1}, hour(1)), Finish());
        QCOMPARE(winnersOf(viewAfter(setup, early)), "Ana Ben Cleo");
    }

    void aReturnOverturnsTheLastOneInOfASecretMatch()
    {
        const goodboy::Setup setup{players(3), {.marksToLose = 1, .secret = true}};
        const Log log = moves(caught(0, 2, 1), writeMove(Leave{1}, hour(2)), writeMove(Rejoin{1}, hour(3)),
                              challenged(0, 1, 4), caught(1, 0, 5), Finish());
        QCOMPARE(winnersOf(viewAfter(setup, log)), "Ben");
    }

    void aTellingCountsWhoeverCameBack()
    {
        const goodboy::Setup setup{players(4), {.secret = true, .followCard = true}};
        const Log log =
            moves(Leave{0, 2}, Leave{3}, Rejoin{0}, goodboy::StartTelling(), told(2, 1), told(1, 2), Finish());
        const goodboy::PublicView view = viewAfter(setup, log);
        QCOMPARE(winnersOf(view), "Ana");
        QCOMPARE(gapsIn(view.card->events), 0);
    }
};
GOODCARD_SUITE(PeopleTest)

} // namespace goodcard::test

#include "PeopleTest.moc"
