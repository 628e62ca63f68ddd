#include "tests/core/Logs.h"
#include "tests/support/Bench.h"

#include <QProcess>
#include <QTemporaryDir>

namespace goodcard::test {

class ScoreBench : public QObject {
    Q_OBJECT

    /// Times the real program on a file of as many moves as a file may have.
    static void score(const char *what, const Setup &setup, Log log)
    {
        log.resize(maxMoves);
        const QTemporaryDir folder;
        const QString path = saved(folder.filePath("long.json"), writeMatchFile({.setup = setup, .moves = log}));
        QProcess program;
        const double milliseconds = millisecondsFor([&] {
            program.start(programPath(), {"score", path, "--json"});
            program.waitForFinished(-1);
        });
        QCOMPARE(program.readAllStandardError(), "");
        QVERIFY(program.readAllStandardOutput().contains("\"scores\""));
        report(what, milliseconds / 1000, "s", 2);
    }

private slots:
    void bestCard()
    {
        using namespace bestcard;
        const Choice centre = Choice::centre();
        const Log round = moves(StartRound{.deal = someDeal()}, Look{0}, Ballot{0, centre}, Ballot{1, centre},
                                Ballot{2, centre}, CloseVote(), Reveal(), Adjust{2, -2}, Join{"Zoe"}, Undo());
        score("score, 100,000 moves of best card!", bestcard::Setup{players(5)}, repeated(maxMoves / 10, round));
    }

    void goodBoy()
    {
        Dice dice(1);
        Log log;
        while (log.size() < maxMoves) {
            const Seat author = dice.roll(50);
            const QDateTime at = hour(0).addSecs(dice.roll(604'800));
            const Seat other = (author + 1 + dice.roll(49)) % 50;
            // Two players are never caught, so that the match goes on.
            log.append(other < 2 ? writeMove(goodboy::Challenge{author, other}, at)
                                 : writeMove(goodboy::Catch{author, other}, at));
        }
        score("score, 100,000 moves of Good Boy!", goodboy::Setup{QStringList(50, "Sam")}, log);
    }
};
GOODCARD_SUITE(ScoreBench)

} // namespace goodcard::test

#include "ScoreBench.moc"
