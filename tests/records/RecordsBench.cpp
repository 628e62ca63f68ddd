#include "core/stats/Recap.h"
#include "tests/records/Samples.h"
#include "tests/records/Season.h"
#include "tests/support/Bench.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "tests/support/Tool.h"

namespace goodcard::test {

class RecordsBench : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { m_season = season(2000, FakeClock().now()); }

    void opensTheHallOfFame()
    {
        report("hall of fame of 200 matches, first opening", openHall(200), "ms", 100);
        report("hall of fame of 2,000 matches, first opening", openHall(2000), "ms", 500);
    }

    void recapsAParty()
    {
        ScratchArchive shelf(m_season.last(50));
        Recap recap;
        const double counted = millisecondsFor([&] { recap = recapOf(shelf.archive, {}).value(); });
        QCOMPARE(recap.matches, 50);
        report("recap of 50 matches", counted, "ms", 300);
        Output output;
        const double taken = millisecondsFor([&] {
            output = runTool(programPath(), {"recap", "--data", shelf.folder.path(), "--from", "2000-01-01", "--json"});
        });
        QVERIFY(output.out.contains("\"matches\":50"));
        report("goodcard recap --json of 50 matches", taken, "ms", 300);
    }

    void importsMatchFiles()
    {
        const QTemporaryDir folder;
        QStringList arguments{"import", "--data", folder.filePath("data")};
        for (const Replay &match : std::as_const(m_season)) {
            arguments.append(folder.filePath(match.file.id + ".json"));
            putFile(arguments.last(), writeMatchFile(match.file));
        }
        Output output;
        const double taken = millisecondsFor([&] { output = runTool(programPath(), arguments); });
        QCOMPARE(output.out.count('\n'), 2000);
        report("goodcard import of 2,000 match files", taken / 1000, "s", 15);
    }

private:
    /// From the action to the painted page, in a window that has just started.
    double openHall(int matches)
    {
        Rig rig;
        if (!rig.library().import(m_season.last(matches)))
            qFatal("The season was refused");
        rig.restart();
        return millisecondsFor([&] {
            rig.trigger("hallOfFame");
            if (!rig.find("wall"))
                qFatal("The hall of fame is empty");
        });
    }

    QList<Replay> m_season;
};
GOODCARD_SUITE(RecordsBench)

} // namespace goodcard::test

#include "RecordsBench.moc"
