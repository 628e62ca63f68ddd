#include "tests/core/Shelf.h"

namespace goodcard::test {

/// Whatever the archive took can be finished, exported and read again.
class LimitsTest : public QObject {
    Q_OBJECT
private slots:
    void aFullLogTakesOnlyItsEnding()
    {
        QVERIFY(hasRoomFor(writeMove(Undo()), maxMoves - 1) && !hasRoomFor(writeMove(Undo()), maxMoves));
        QVERIFY(hasRoomFor(writeMove(Finish()), maxMoves) && hasRoomFor(writeMove(goodboy::Totals()), maxMoves));
        QVERIFY(!hasRoomFor(writeMove(Finish()), maxMoves + 1));
        const Log log = Log(maxMoves, writeMove(Undo())) + moves(Finish());
        QVERIFY(parseMatchFile(writeMatchFile({.setup = goodboy::Setup{players(2)}, .moves = log})));
    }

    void aHeavyLogIsStoppedWhileItsExportCanBeRead()
    {
        const QTemporaryDir folder;
        Shelf shelf(folder.path());
        const goodboy::SetCommands heavy{QStringList(50, QString("🐕").repeated(200))};
        const Log log(1250, writeMove(heavy));
        const auto match =
            must(shelf.library.open(must(shelf.library.import({replayed(goodboy::Setup{players(2)}, log)})).first()));
        Result<void> taken;
        while (taken)
            taken = match->submit(heavy);
        VERIFY_MENTIONS(taken.error(), "48 MiB");
        QVERIFY(match->submit(Finish()));
        const QByteArray exported = writeMatchFile(match->file());
        QVERIFY(exported.size() > maxMatchFileBytes);
        QVERIFY(shelf.library.import({must(parseMatchFile(exported).and_then(replay))}));
    }
};
GOODCARD_SUITE(LimitsTest)

} // namespace goodcard::test

#include "LimitsTest.moc"
