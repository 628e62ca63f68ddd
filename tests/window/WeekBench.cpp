#include "tests/support/Bench.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace goodcard::test {

/// A week of Good Boy! with 100 matches of best card! inside it, played by keys with the projector up.
class WeekBench : public QObject {
    Q_OBJECT

    static void playBestCard(Rig &rig)
    {
        rig.start(bestcard::Setup{awkwardNames(), {.bestColour = true, .appDeals = true}, rig.clock.now()});
        for (int round = 0; round < 4 && !isOver(rig.match().publicView()); ++round) {
            rig.press(Qt::Key_Return);
            rig.type(" st3");
            rig.press(Qt::Key_Return);
            rig.clock.advance(std::chrono::minutes(20));
            rig.trigger("skipAnimation");
        }
        if (!isOver(rig.match().publicView()))
            rig.trigger("finish");
        rig.trigger("skipAnimation");
    }

private slots:
    void growth()
    {
        Rig rig;
        const QDateTime now = rig.clock.now();
        const QString week =
            rig.start(goodboy::Setup{awkwardNames(), {.marksToLose = 9}, 0, {}, now, now.addDays(7)}).id();
        rig.trigger("showInWindow");
        double afterTen = 0;
        for (int match = 0; match < 100; ++match) {
            playBestCard(rig);
            rig.room().open(week);
            if (match % 2 == 0)
                QVERIFY(rig.table().attempt(goodboy::Catch{match % 9, (match + 2) % 9}));
            rig.clock.advance(std::chrono::minutes(20));
            rig.press(Qt::Key_Escape);
            if (match == 9)
                afterTen = residentMiB();
        }
        report("memory growth from match 10 to match 100 of a week", residentMiB() - afterTen, "MiB", 1);
    }
};
GOODCARD_SUITE(WeekBench)

} // namespace goodcard::test

#include "WeekBench.moc"
