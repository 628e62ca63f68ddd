#include "core/archive/Backup.h"
#include "core/archive/FormerPin.h"
#include "core/table/Reminders.h"
#include "core/table/Table.h"
#include "tests/core/Shelf.h"

namespace goodcard::test {

/// What was stored beside the logs while the archive had version 1. Users have their like, so the bytes in this file
/// are frozen.
class Version1Test : public QObject {
    Q_OBJECT

    static constexpr auto pin1234 = "20000:5f0c9a7e31d24b68a1c3e5f708192a3b:"
                                    "815d4f487d71adff08a5eaeec577d85170d83ec36cfbd66d93174bbdc00f1674";
    static constexpr auto pin2468 = "20000:b7e2d4c6a8091f3e5d7c9b0a2e4f6183:"
                                    "c8038abd80c76c8ea7cc03d10252773ab16587c04e233ad4b4b7be22ed9002e6";

    static QHash<QString, AnnexRows> oldRows()
    {
        return {
            {"weekend",
             {{"pin/1", pin1234},
              {"former-pin/2", pin2468},
              {"wrong-pins/1", "3:1792774800"},
              {"phone/3", "c1e0"},
              {"briefed/2", "1"},
              {"check-in", "-c-s"},
              {"new-players", "1"},
              {"lost-phones", "10a1 10b2"},
              {"reminded", "1792776600:1792773000:1792773002"}}},
            {"round",
             {{"looks-skipped", "1"}, {"next-round", R"([{"name":"Fay","type":"join"},{"seat":2,"type":"sit-out"}])"}}},
            {"finale", {{"untold", "0"}}}};
    }

    static Annex expected(const QString &id)
    {
        const auto promised = [](const QJsonObject &move) {
            return Queued{.stage = Queued::Waiting, .move = move, .promised = true, .named = true};
        };
        if (id == u"finale")
            return {.untold = true};
        if (id == u"round") {
            return {.queue = {promised(writeMove(Join{"Fay"})), promised(writeMove(bestcard::SitOut{1}))},
                    .looksSkippedIn = 1};
        }
        return {.seats = {{0, {.pin = pin1234, .wrongPins = 3, .wrongPinAt = hour(0)}},
                          {1, {.formerPin = pin2468, .checkIn = SeatAnnex::Called, .briefed = true}},
                          {2, {.phone = "c1e0"}},
                          {3, {.checkIn = SeatAnnex::Skipped}}},
                .lostPhones = {"10a1", "10b2"},
                .hasNewPlayers = true,
                .reminded = Reminded{hour(0).addSecs(1800), hour(0).addSecs(-1800), hour(0).addSecs(-1798)}};
    }

    static void writeOldArchive(const QString &folder, const QString &backup)
    {
        const goodboy::Setup weekend{.players = players(4),
                                     .rules = {.secret = true, .followCard = true},
                                     .startsAt = hour(-48),
                                     .endsAt = hour(0).addSecs(1800)};
        Shelf shelf(folder);
        must(shelf.library.import(
            {replayed(weekend, {}, "weekend"),
             replayed(bestcard::Setup{players(5), {.appDeals = true}}, moves(bestcard::StartRound{.deal = someDeal()}),
                      "round"),
             replayed(bestcard::Setup{players(5), {.target = 2}},
                      roundOf(bestcard::Choice::centre(), bestcard::Choice::player(3)), "finale")}));
        const QHash<QString, AnnexRows> rows = oldRows();
        for (auto match = rows.cbegin(); match != rows.cend(); ++match)
            must(shelf.archive().writeAnnex(match.key(), match.value()));
        shelf.archive().database().close(); // Windows would not let another connection delete its journal.
        const auto connection = must(Database::open(folder::archiveIn(folder)));
        Database &database = *connection;
        must(database.attempt([&] {
            database.run("DROP TABLE changes");
            database.run("ALTER TABLE moves DROP COLUMN checksum");
            database.run("PRAGMA user_version = 1");
            database.run("VACUUM INTO ?", {backup});
        }));
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<Shelf> m_shelf;

    std::shared_ptr<Match> open(const QString &id) { return must(m_shelf->library.open(id)); }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isRestored");
        QTest::addColumn<bool>("isRewritten");
        QTest::newRow("archive") << false << false;
        QTest::newRow("archive after a write") << false << true;
        QTest::newRow("backup") << true << false;
        QTest::newRow("backup after a write") << true << true;
    }

    void init()
    {
        QFETCH_GLOBAL(const bool, isRestored);
        QFETCH_GLOBAL(const bool, isRewritten);
        const QString backup = m_folder.emplace().filePath("old.goodcard-backup");
        writeOldArchive(m_folder->filePath("old"), backup);
        const QString folder = m_folder->filePath(isRestored ? "new" : "old");
        m_shelf.emplace(folder);
        if (isRestored)
            QCOMPARE(must(restore(m_shelf->archive(), backup)).added, 3);
        if (!isRewritten)
            return;
        for (const char *id : {"weekend", "round", "finale"}) {
            must(open(id)->changeAnnex([](Annex &annex) { annex.telling = Bookmark(); }));
            must(open(id)->changeAnnex([](Annex &annex) { annex.telling.reset(); }));
            QCOMPARE(must(m_shelf->archive().annex(id)), expected(id).rows());
        }
        m_shelf.emplace(folder);
    }

    void cleanup() { m_shelf.reset(); }

    void readsEveryRow()
    {
        for (const char *id : {"weekend", "round", "finale"}) {
            QCOMPARE(open(id)->annex().rows(), expected(id).rows());
            QVERIFY2(open(id)->annex() == expected(id), id);
        }
    }

    void pinsOpenTheirSeatsOnceTheWaitIsOver()
    {
        Table table(open("weekend"), m_shelf->clock);
        QCOMPARE(must(formerPinOf(m_shelf->archive(), table.playerIds().first())), pin1234);
        QCOMPARE(table.locks().checkPin(0, "1234").refusal(), Refusal::TooManyTries);
        m_shelf->clock.set(hour(0).addSecs(5));
        QVERIFY(table.locks().checkPin(0, "1234"));
        QCOMPARE(table.state().awaited(), QList<Seat>({0, 1})); // Ana has yet to be briefed, and Ben was called.
        QVERIFY(table.stepUp(1) && table.openPage("2468", false));
        QCOMPARE(table.locks().seatOfPhone("c1e0"), 2);
    }

    void aReminderDoesNotRingAgain()
    {
        const Reminders reminders(m_shelf->library, m_shelf->clock, nullptr);
        int rung = 0;
        connect(&reminders, &Reminders::due, this, [&] { ++rung; });
        const auto advanceTo = [&](int seconds) {
            m_shelf->clock.set(hour(0).addSecs(seconds));
            QCoreApplication::processEvents();
        };
        advanceTo(1);
        QCOMPARE(rung, 0);
        advanceTo(1200);
        QTRY_COMPARE(rung, 1);
    }

    void promisesAreKeptAfterTheRound()
    {
        Table table(open("round"), m_shelf->clock);
        QVERIFY(table.state().looksSkipped);
        QVERIFY(table.play(bestcard::Verdict{bestcard::Choice::centre()}) && table.play(bestcard::Reveal()));
        QTRY_COMPARE(namesOf(table.state().view), players(6));
        QCOMPARE(table.state().bestCard()->sittingOut, QList<Seat>{1});
    }

    void theWinnersWaitUntilTheyAreTold()
    {
        Table table(open("finale"), m_shelf->clock);
        const auto untold = [&] { return std::ranges::count(m_shelf->listings(), true, &Listing::untold); };
        QCOMPARE(table.state().phase(), Phase::Finale);
        QCOMPARE(untold(), 1);
        table.tellWinners();
        QCOMPARE(table.state().phase(), Phase::Result);
        QCOMPARE(untold(), 0);
    }
};
GOODCARD_SUITE(Version1Test)

} // namespace goodcard::test

#include "Version1Test.moc"
