#include "tests/core/Shelf.h"

namespace goodcard::test {

/// Whatever the archive took can be finished, exported and read again.
class LimitsTest : public QObject {
    Q_OBJECT
private slots:
    void aFullLogTakesOnlyItsTellingAndItsEnding()
    {
        using namespace goodboy;
        QVERIFY(hasRoomFor(writeMove(Undo()), maxMoves - 1) && !hasRoomFor(writeMove(Undo()), maxMoves));
        QVERIFY(hasRoomFor(writeMove(Finish()), maxMoves) && hasRoomFor(writeMove(Totals()), maxMoves));
        QVERIFY(hasRoomFor(told(0, 1), maxMoves + 1999) && !hasRoomFor(told(0, 1), maxMoves + 2000));
        QVERIFY(hasRoomFor(writeMove(Finish()), maxMoves + 2000) && !hasRoomFor(writeMove(Finish()), maxMoves + 2001));

        const goodboy::Setup setup{players(3), {.secret = true}};
        const Log full = moves(caught(0, 2, 1), Log(maxMoves - 1, writeMove(Look{0})), StartTelling(), told(0, 1),
                               told(1, 2), Untell(), Retell{1, "Sit"}, Withdraw{0, 1});
        const auto read = [&](const Log &log) {
            return parseMatchFile(writeMatchFile({.setup = setup, .moves = log})).and_then(replay);
        };
        QCOMPARE(scoresOf(must(read(moves(full, Finish()))).game.publicView()), Numbers({0, 1, 0}));
        VERIFY_MENTIONS(errorOf(read(moves(full, Look{0}, Finish()))), "100,000");
    }

    void aHeavyLogIsStoppedWhileItsExportCanBeRead()
    {
        const QTemporaryDir folder;
        Shelf shelf(folder.path());
        const goodboy::SetCommands heavy{QStringList(50, QString("🐕").repeated(200))};
        const Log log(1250, writeMove(heavy));
        const auto match = must(shelf.library.open(
            must(shelf.library.import({replayed(goodboy::Setup{players(3), {.secret = true}}, log)})).first()));
        Result<void> taken;
        while (taken)
            taken = attempt(*match, heavy);
        VERIFY_MENTIONS(taken.error(), "48 MiB");
        QVERIFY(attempt(*match, goodboy::StartTelling()));
        // These outweigh the move that was refused.
        for (int step = 0; step < 30; ++step)
            QVERIFY(
                attempt(*match, goodboy::Tell{goodboy::EntryKind::Catch, 0, 1, heavy.commands[0], heavy.commands[0]}));
        QVERIFY(attempt(*match, Finish()));
        const QByteArray exported = writeMatchFile(match->file());
        QVERIFY(exported.size() > maxMatchFileBytes);
        QVERIFY(shelf.library.import({must(parseMatchFile(exported).and_then(replay))}));
    }
};
GOODCARD_SUITE(LimitsTest)

} // namespace goodcard::test

#include "LimitsTest.moc"
