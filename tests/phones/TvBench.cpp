#include "tests/phones/Laptop.h"
#include "tests/phones/Tv.h"
#include "tests/support/Bench.h"
#include "tests/support/Suite.h"

#include <numeric>

namespace goodcard::test {

class TvBench : public QObject {
    Q_OBJECT

    static std::vector<std::unique_ptr<Tv>> threeTvs(const QUrl &url)
    {
        std::vector<std::unique_ptr<Tv>> tvs;
        for (const char *name : {"a", "b", "c"}) {
            const Tv &tv = *tvs.emplace_back(std::make_unique<Tv>(url, name));
            eventually([&] { return !tv.pictures.isEmpty(); });
        }
        return tvs;
    }

    /// Unlike QTest::qWait, it answers the network at once.
    static void runFor(int milliseconds)
    {
        const QDeadlineTimer end(milliseconds);
        eventually([&] { return end.hasExpired(); });
    }

private slots:
    /// The clock is moved on by a frame, or an animation would stand at its start and show nothing new.
    void keyToBrowser()
    {
        Rig rig;
        rig.settings().set(setting::muted, true);
        rig.start(bestcard::Setup{awkwardNames(), {.target = 99}});
        const Tv tv(openRoom(rig), "a");
        QList<double> times;
        for (int turn = 1; turn <= 70; ++turn) {
            const auto seat = Qt::Key(Qt::Key_1 + (turn % 9));
            for (const Qt::Key key : {Qt::Key_Return, seat, Qt::Key(Qt::Key_1 + ((turn + (turn % 2)) % 9))}) {
                rig.clock.advance(std::chrono::seconds(5));
                runFor(150);
                const qsizetype before = tv.pictures.size();
                times.append(millisecondsFor([&] {
                    rig.press(key);
                    rig.clock.advance(std::chrono::milliseconds(16));
                    if (!eventually([&] { return tv.pictures.size() > before; }))
                        qFatal("Key %d changed nothing on the screen", key);
                }));
            }
        }
        qInfo("median: %.2f ms, slowest: %.2f ms", percentile(times, 50), percentile(times, 100));
        report("key to a browser's screen at 720p, 99th percentile", percentile(times, 99), "ms", 100);
    }

    void framesOnThreeScreens()
    {
        constexpr qint64 pauseMs = 200; // Any longer, and the scene was standing still.
        Laptop laptop({.setup = goodboy::Setup{awkwardNames(), {.marksToLose = 9}}});
        laptop.seatPhones(9);
        const auto tvs = threeTvs(laptop.url());
        for (Seat seat = 0; seat < 6; ++seat) {
            const qint64 now = QDateTime::currentMSecsSinceEpoch();
            QCOMPARE(
                laptop.phones[seat]->ask({{"type", "catch"}, {"other", seat + 2}, {"when", now}, {"justNow", true}}),
                "done");
            runFor(3500);
        }
        double slowest = 0;
        for (const std::unique_ptr<Tv> &tv : tvs) {
            QList<double> gaps;
            for (qsizetype index = 1; index < tv->pictures.size(); ++index) {
                if (const qint64 gap = tv->pictures[index].atMs - tv->pictures[index - 1].atMs; gap < pauseMs)
                    gaps.append(double(gap));
            }
            QCOMPARE_GT(gaps.size(), 30);
            slowest = std::max(slowest, std::reduce(gaps.cbegin(), gaps.cend()) / double(gaps.size()));
        }
        qInfo("%.1f frames a second, of about %lld bytes", 1000 / slowest, tvs[0]->pictures.last().jpeg.size());
        report("from frame to frame on the slowest of three browsers' screens, mean", slowest, "ms", 50);
    }

    void ballotWithThreeScreens()
    {
        constexpr int seats = 9;
        MatchFile match{.setup = bestcard::Setup{players(seats)}};
        match.moves << writeMove(dealtRound(seats, 0));
        QList<double> times;
        for (int batch = 0; batch < 23; ++batch) {
            Laptop laptop(match);
            laptop.seatPhones(seats);
            const auto tvs = threeTvs(laptop.url());
            for (const std::unique_ptr<Phone> &voter : laptop.phones) {
                runFor(50 + batch); // So that it lands anywhere in the animation of the ballot before.
                const int vote = voter->table().value("ballot")[u"vote"].toInt();
                for (const std::unique_ptr<Phone> &phone : laptop.phones)
                    phone->views = 0;
                bool arrived = false;
                times.append(millisecondsFor([&] {
                    const QString id = voter->send({{"type", "ballot"}, {"vote", vote}, {"for", "centre"}});
                    arrived = eventually([&] {
                        return voter->answers.contains(id)
                            && std::ranges::all_of(laptop.phones, [](const auto &phone) { return phone->views > 0; });
                    });
                }));
                QVERIFY(arrived);
            }
        }
        qInfo("median: %.2f ms", percentile(times, 50));
        report("ballot with three browsers' screens, 99th percentile", percentile(times, 99), "ms", 20);
    }
};
GOODCARD_SUITE(TvBench)

} // namespace goodcard::test

#include "TvBench.moc"
