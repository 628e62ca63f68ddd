#include "tests/print/Matches.h"
#include "tests/support/Bench.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QProcess>

namespace goodcard::test {

class PrintBench : public QObject {
    Q_OBJECT

    /// The median of five runs of `goodcard print`, from its start to its exit.
    static void measure(const char *what, const MatchFile &match)
    {
        const QTemporaryDir folder;
        const QStringList arguments{"print", saved(match, folder.filePath("match.json")), "-o",
                                    folder.filePath("sheet.pdf")};
        QList<double> times;
        for (int run = 0; run < 5; ++run) {
            int status = -1;
            times.append(millisecondsFor([&] { status = QProcess::execute(programPath(), arguments); }));
            QCOMPARE(status, 0);
        }
        report(what, percentile(times, 50), "ms", 300);
    }

private slots:
    void scoreSheets()
    {
        measure("score sheet, best card!, 12 rounds", bestCardMatch(players(9), 12, false));
        measure("score sheet, best card!, 80 rounds", bestCardMatch(players(9), 80, true));
        measure("score sheet, Good Boy!, names in four scripts", goodBoyMatch(awkwardNames(), {}, 0, {1, 2, 3, 4, 0}));
    }

    /// Up to the limit of pages the time follows their number, and past it the refusal is quick.
    void longMatches()
    {
        const QTemporaryDir folder;
        for (const int rounds : {330, 3300, maxMoves / 3}) {
            MatchFile match{.setup = bestcard::Setup{players(9)}};
            while (match.moves.size() < 3 * qsizetype(rounds)) {
                match.moves << writeMove(bestcard::StartRound())
                            << writeMove(bestcard::Verdict{bestcard::Choice::giveUp()})
                            << writeMove(bestcard::Reveal{bestcard::Choice::centre()});
            }
            const QStringList arguments{"print", saved(match, folder.filePath("match.json")), "-o",
                                        folder.filePath("sheet.pdf")};
            int status = -1;
            const double time = millisecondsFor([&] { status = QProcess::execute(programPath(), arguments); });
            QCOMPARE(status, rounds <= 3300 ? 0 : 1);
            report(qPrintable(QStringLiteral("print, %1 moves").arg(3 * rounds)), time / 1000, "s", 5);
        }
    }
};
GOODCARD_SUITE(PrintBench)

} // namespace goodcard::test

#include "PrintBench.moc"
