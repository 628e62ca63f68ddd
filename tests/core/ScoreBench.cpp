#include "tests/core/Logs.h"
#include "tests/support/Bench.h"
#include "tests/support/Tool.h"

#include <QTemporaryDir>

namespace goodcard::test {

class ScoreBench : public QObject {
    Q_OBJECT

    /// How long the real program takes.
    static double secondsToScore(const Setup &setup, const Log &log)
    {
        const QTemporaryDir folder;
        const QString path = saved(folder.filePath("long.json"), writeMatchFile({.setup = setup, .moves = log}));
        Output output;
        const double milliseconds =
            millisecondsFor([&] { output = runTool(programPath(), {"score", path, "--json"}); });
        if (!output.out.contains("\"scores\""))
            qFatal("%s", output.err.constData());
        return milliseconds / 1000;
    }

    static void score(const char *what, const Setup &setup, const Log &log)
    {
        report(what, secondsToScore(setup, log), "s", 2);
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

    void corrections()
    {
        using namespace bestcard;
        const Choice centre = Choice::centre();
        Log corrections;
        for (int made = 0; made < maxCorrections; ++made)
            corrections +=
                moves(CorrectRound{.round = 1 + (made % 7), .verdict = Choice::player(made % 5), .bestCard = centre});
        for (const int length : {maxMoves / 10, maxMoves}) {
            const bestcard::Setup setup{players(9), {.floorAtZero = true}};
            const Log rounds =
                repeated((length - maxCorrections) / 6, roundOf(centre, centre) + roundOf(Choice::giveUp(), centre));
            const double without = secondsToScore(setup, rounds);
            report(qPrintable(QStringLiteral("score, %1 moves").arg(length)), without, "s", 2);
            report(qPrintable(QStringLiteral("score, %1 moves with 500 corrections").arg(length)),
                   secondsToScore(setup, rounds + corrections), "s", (2 * without) + 0.2);
        }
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

    // Ten times the steps may take ten times as long, and no more.
    void telling()
    {
        const auto secondsToTell = [](int length) {
            Dice dice(1);
            Log log = moves(goodboy::StartTelling());
            for (int steps = 0; log.size() < length - 1; ++steps) {
                const Seat author = dice.roll(50);
                const QJsonObject step = told(author, (author + 1 + dice.roll(49)) % 50);
                log += moves(step, step, goodboy::Untell{1 + dice.roll(steps + 2)});
            }
            return secondsToScore(goodboy::Setup{QStringList(50, "Sam"), {.secret = true}}, log + moves(Finish()));
        };
        const double tenth = secondsToTell(maxMoves / 10);
        report("score, a telling of 10,000 moves", tenth, "s", 2);
        report("score, a telling of 100,000 moves", secondsToTell(maxMoves), "s", std::min(10 * tenth, 2.0));
    }
};
GOODCARD_SUITE(ScoreBench)

} // namespace goodcard::test

#include "ScoreBench.moc"
