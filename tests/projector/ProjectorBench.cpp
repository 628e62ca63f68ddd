#include "tests/projector/Audience.h"
#include "tests/projector/Catalogue.h"
#include "tests/support/Bench.h"
#include "tests/support/Suite.h"
#include "ui/projector/scenes/Scenes.h"

#include <QPainter>

namespace goodcard::test {

namespace {

constexpr QSize fullHd(1920, 1080);

/// Each frame of the animation at 60 a second. The renderer is new, so it draws every piece on the way.
QList<double> frameTimes(const show::Scene &scene)
{
    QImage screen(fullHd, QImage::Format_RGB32);
    QPainter painter(&screen);
    show::Renderer renderer;
    show::Ages ages = scene.beats();
    const qint64 length = std::ranges::max(ages);
    QList<double> times;
    for (qint64 ms = 0; ms <= length; ms += 16) {
        std::ranges::fill(ages, ms);
        times.append(millisecondsFor([&] { renderer.paint(painter, fullHd, scene, ages); }));
        // Like the stage, it draws ahead in what is left of the frame.
        const QDeadlineTimer nextFrame(std::max(qint64(16 - times.last()), qint64(1)));
        while (!nextFrame.hasExpired() && renderer.drawAhead(scene, ages)) { }
    }
    return times.mid(1); // The first is the move's, which the other benchmark times.
}

class PaintWatcher : public QObject {
public:
    QElapsedTimer sinceKey;
    std::optional<double> paintedAfter;

    bool eventFilter(QObject *stage, QEvent *event) override
    {
        if (event->type() != QEvent::Paint)
            return false;
        stage->event(event);
        paintedAfter = paintedAfter.value_or(double(sinceKey.nsecsElapsed()) / 1e6);
        return true;
    }
};

/// From each key going down at the laptop to the stage having painted, with the commit and the laptop's own slots.
QList<double> keyTimes(const Setup &setup, const QList<Qt::Key> &keys)
{
    Rig rig;
    rig.settings().set(setting::muted, true);
    rig.start(setup);
    Audience room(rig);
    stage()->resize(fullHd);
    rig.window().activateWindow();
    PaintWatcher watcher;
    stage()->installEventFilter(&watcher);
    QList<double> times;
    for (const Qt::Key key : keys) {
        room.wait(std::chrono::seconds(4));
        // The fake clock skips those seconds, in which a real stage would be idle.
        for (int pass = 0; pass < 100; ++pass)
            QCoreApplication::processEvents();
        watcher.paintedAfter.reset();
        watcher.sinceKey.start();
        QTest::keyClick(rig.window().windowHandle(), key);
        if (!QTest::qWaitFor([&] { return watcher.paintedAfter.has_value(); }))
            qFatal("Key %d changed nothing on the stage", key);
        times.append(*watcher.paintedAfter);
    }
    return times;
}

/// The mean time of a move until both the laptop and the stage have painted.
double moveTime(const QStringList &names)
{
    Rig rig;
    rig.settings().set(setting::muted, true);
    rig.start(bestcard::Setup{names, {.target = 99}});
    Audience room(rig);
    rig.window().activateWindow();
    constexpr int rounds = 30;
    double total = 0;
    for (int round = 0; round < rounds; ++round) {
        for (const int key : {int(Qt::Key_Return), Qt::Key_1 + (round % 9), Qt::Key_1 + (round % 4)}) {
            room.wait(std::chrono::seconds(4));
            total += millisecondsFor([&] { rig.press(Qt::Key(key)); });
        }
    }
    rig.shoot("bench-move");
    return total / (3 * rounds);
}

} // namespace

class ProjectorBench : public QObject {
    Q_OBJECT
private slots:
    void frames()
    {
        std::pair<double, QString> busiest;
        for (const Sample &sample : catalogue(awkwardNames())) {
            if (sample.momentMs == 0)
                continue;
            const show::Scene scene = show::compose(sample.situation, fullHd, Theme::light());
            const double slow = percentile(frameTimes(scene) + frameTimes(scene) + frameTimes(scene), 99);
            qInfo("%s: %.2f ms", qPrintable(sample.name), slow);
            busiest = std::max(busiest, {slow, sample.name});
        }
        report("1080p frame of the busiest animation, 99th percentile", busiest.first, "ms", 8);
    }

    void namesOfEmoji()
    {
        const double plain = moveTime(players(9));
        report("a move with plain names", plain, "ms", 50);
        for (const int length : {6, 64}) {
            QStringList names(9);
            for (int place = 0; place < 9 * length; ++place)
                names[place / length] += QChar::fromUcs4(0x1F400 + (place % 61));
            report(qPrintable(QStringLiteral("a move with nine names of %1 emoji").arg(length)), moveTime(names), "ms",
                   2 * plain);
        }
    }

    void keyToProjector()
    {
        QList<Qt::Key> rounds;
        QList<Qt::Key> catches;
        for (int turn = 1; turn <= 40; ++turn) {
            const auto seat = Qt::Key(Qt::Key_1 + (turn % 9));
            rounds += {Qt::Key_Return, seat, turn % 2 == 0 ? seat : Qt::Key(Qt::Key_1 + ((turn + 1) % 9))};
            catches += seat;
        }
        // Enough keys for a 99th percentile to mean something. Each match starts on a new stage.
        QList<double> times;
        for (int match = 0; match < 6; ++match) {
            times += keyTimes(bestcard::Setup{awkwardNames(), {.target = 99}}, rounds);
            times += keyTimes(goodboy::Setup{awkwardNames(), {.marksToLose = 9}}, catches);
        }
        qInfo("median: %.2f ms, slowest: %.2f ms", percentile(times, 50), percentile(times, 100));
        report("key to projector at 1080p, 99th percentile", percentile(times, 99), "ms", 16);
    }
};
GOODCARD_SUITE(ProjectorBench)

} // namespace goodcard::test

#include "ProjectorBench.moc"
