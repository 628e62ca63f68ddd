#include "tests/table/Laptop.h"

#include <QSignalSpy>

namespace goodcard::test {

class RoomTest : public QObject {
    Q_OBJECT

private slots:
    void allowsNothingOfAMatchThatIsUnderAnotherPage()
    {
        const QTemporaryDir folder;
        Laptop laptop(folder.path());
        Room &room = laptop.room;
        QVERIFY(!room.allows(Action::Undo));
        QVERIFY(room.start(bestcard::Setup{players(5)}) && laptop.play(Finish()));
        const QList<std::function<void()>> pages{
            [&] { room.showElsewhere(); }, [&] { room.showSetUp(GameKind::GoodBoy); },
            [&] { room.showLesson(GameKind::BestCard, 0); }, [&] { room.showReplay({}); }};
        for (const auto &cover : pages) {
            QVERIFY(room.allows(Action::Undo));
            cover();
            for (int action = 0; action <= int(Action::Manage); ++action)
                QVERIFY(!room.allows(Action(action)));
            room.showTable();
        }
    }

    void leavingATableEndsItsTurn()
    {
        const QTemporaryDir folder;
        Laptop laptop(folder.path());
        Room &room = laptop.room;
        QVERIFY(room.start(goodboy::Setup{players(3), {.secret = true}}));
        Table &table = laptop.table();
        const QList<std::function<void()>> exits{[&] { room.showElsewhere(); }, [&] { room.close(); },
                                                 [&] { QVERIFY(room.start(bestcard::Setup{players(5)})); }};
        for (const auto &leave : exits) {
            QVERIFY(table.stepUp(1));
            QVERIFY(room.needsLaptop());
            leave();
            QCOMPARE(table.state().turn, Turn());
            room.open(table.id());
            QCOMPARE(table.state().turn, Turn());
            QCOMPARE(table.openPage("1234", true).refusal(), Refusal::NotCalled);
        }
    }

    void freesATableThatNobodyLooksAtOrPlays()
    {
        const QTemporaryDir folder;
        Laptop laptop(folder.path());
        Room &room = laptop.room;
        QVERIFY(room.start(bestcard::Setup{players(5)}));
        const QPointer onPhones = room.table();
        QVERIFY(room.start(goodboy::Setup{players(3)}));
        const QPointer kept = room.table();
        auto page = std::make_unique<QObject>();
        room.keep(kept, page.get());
        QVERIFY(room.start(goodboy::Setup{players(4)}));
        const QPointer onLaptop = room.table();
        Laptop::settle();
        QVERIFY(onPhones);

        room.seating().close();
        QTRY_VERIFY(!onPhones);
        QVERIFY(kept && onLaptop);
        page.reset();
        QTRY_VERIFY(!kept);
        QVERIFY(onLaptop);
        room.close();
        QTRY_VERIFY(!onLaptop);
    }

    void saysWhenTheRunningMatchesCannotBeRead()
    {
        const QTemporaryDir folder;
        Laptop laptop(folder.path());
        QVERIFY(laptop.room.start(bestcard::Setup{players(5)}));
        QCOMPARE(laptop.room.running().size(), 1);
        Database &database = laptop.shelf.archive().database();
        QVERIFY(database.attempt([&] { database.run("ALTER TABLE seats RENAME TO gone"); }));
        const QSignalSpy failed(&laptop.room, &Room::failed);
        QVERIFY(laptop.room.running().isEmpty());
        QCOMPARE(failed.size(), 1);
    }
};
GOODCARD_SUITE(RoomTest)

} // namespace goodcard::test

#include "RoomTest.moc"
