#include "tests/goodboy/Playing.h"
#include "tests/projector/Audience.h"
#include "tests/support/Suite.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace goodcard::test {

using namespace std::chrono_literals;

/// Eight players write only at check-ins, come in seat order and never touch a time.
class CheckInsTest : public QObject {
    Q_OBJECT

    enum Player { Ana, Ben, Cleo, Dev, Eli, Fay, Gus, Hal };

    /// Whoever has no keys has nothing to tell.
    static void checkIn(Rig &rig, const QMap<Seat, QString> &keys)
    {
        rig.clock.advance(8h);
        rig.type("c");
        for (Seat seat = Ana; seat <= Hal; ++seat) {
            QCOMPARE(rig.state().called(), seat);
            rig.clock.advance(20s);
            rig.type(pinOf(seat));
            for (const QChar key : keys.value(seat, "n"))
                key == '\n' ? rig.press(Qt::Key_Return) : rig.type(key);
        }
        QCOMPARE(rig.state().phase(), Phase::Playing);
    }

    static QStringList linesOf(Rig &rig, const QString &list)
    {
        return spokenRows(rig, list).replaceInStrings(QRegularExpression("^ "), {});
    }

    static void setUp(Rig &rig)
    {
        rig.press(Qt::Key_1);
        rig.type(players(8).join(", "));
        rig.press(Qt::Key_Return);
        rig.find<QComboBox>("firstHandler")->setCurrentText("Hal");
        rig.find<QComboBox>("duration")->setCurrentText("A week");
        rig.shoot("secret-set-up");
        rig.click("start");
        QCOMPARE(tableOf(rig).rules, (goodboy::Rules{.secret = true, .followCard = true}));
        rig.press(Qt::Key_Return);
        for (Seat seat = Ana; seat <= Hal; ++seat)
            rig.type(pinOf(seat) + (seat == Hal ? "hn" : "sn"));
    }

    static void play(Rig &rig)
    {
        // The coin goes round against the seats, so each entry is made before the one that it follows.
        checkIn(rig, {{Ben, "yh\n"}, {Dev, "yf2n"}, {Fay, "yc4qCould you grab my towel?\nn"}, {Hal, "yc6n"}});
        // Gus never had it, and makes up a catch of Cleo.
        checkIn(rig, {{Ana, "yc4yc3n"}, {Ben, "yc4yc1n"}, {Dev, "yc2n"}, {Gus, "yc3n"}});
        rig.restart();
        openPrivatePage(rig, Cleo);
        QCOMPARE(linesOf(rig, "mentions"), QStringList({"Ana caught Cleo.", "Gus caught Cleo."}));
        auto *mentions = rig.find<QAbstractItemView>("mentions");
        mentions->setCurrentIndex(mentions->model()->index(1, 1));
        rig.type("d");
        rig.shoot("disputing");
        coverPage(rig);
        openPrivatePage(rig, Gus);
        QVERIFY(rig.text("remark").startsWith("Someone disputes an entry of yours."));
        QCOMPARE(linesOf(rig, "ownEntries"), QStringList("Disputed: Gus caught Cleo."));
        coverPage(rig);
        checkIn(rig, {{Cleo, "yc5n"}});
        rig.clock.advance(7 * 24h);
        rig.trigger("finish");
        rig.click("accept");
    }

    static void finale(Rig &rig)
    {
        Audience room(rig);
        rig.window().activateWindow();
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.text("headline"), "Cleo says that this did not happen: Gus caught Cleo.");
        QVERIFY(room.reads().contains(rig.text("headline")) && !room.reads().contains("Hal"));
        rig.shoot("dispute");
        rig.click("withdrawDisputed");
        QCOMPARE(rig.state().finaleStep, 0);
        rig.click("skipFinale");
        QCOMPARE(rig.text("headline"), "Gus and Hal share the win!");
        QCOMPARE(marksOf(rig), QList({1, 1, 1, 3, 1, 1, 0, 0}));
        rig.click("story");
        rig.shoot("followed-story");
        const QStringList story{"Hal caught Fay.",
                                "Fay caught Dev. “Could you grab my towel?”",
                                "Ben found the card on Dev.",
                                "Ben caught Dev.",
                                "Dev caught Ben.",
                                "Ben caught Ana.",
                                "Ana caught Dev, who is out.",
                                "Ana caught Cleo.",
                                "Cleo caught Eli."};
        QCOMPARE(linesOf(rig, "events"), story);
        QVERIFY(rig.text("gaps").startsWith("None."));
        QVERIFY(!rig.text("storyHonours").contains("Longest hold"));
        QCOMPARE(rig.text("withdrawn"), "Gus caught Cleo.");
        room.wait(13s);
        QVERIFY(room.reads().contains("Fay caught Dev. “Could you grab my towel?”"));
    }

private slots:
    void theFinaleIsTheTrueOne()
    {
        Rig rig;
        for (const auto part : {setUp, play, finale}) {
            part(rig);
            if (QTest::currentTestFailed())
                return;
        }
    }

    void aDisputeTellsNothingElseOfTheMatch()
    {
        const auto watch = [](const QList<goodboy::Catch> &later) {
            Rig rig;
            Match &match = rig.start(weekend(rig, players(4), {.marksToLose = 2, .secret = true, .followCard = true}));
            Audience room(rig);
            std::ignore = match.submit(goodboy::Catch{0, 1, {"Sit"}}) && match.submit(goodboy::Dispute{0, 1});
            for (const goodboy::Catch &caught : later)
                std::ignore = match.submit(caught);
            std::ignore = match.submit(Finish());
            room.wait(5s);
            return std::tuple(rig.state().phase(), room.sees(), room.heard, rig.window().grab().toImage());
        };
        const auto quiet = watch({});
        QCOMPARE(std::get<Phase>(quiet), Phase::Disputes);
        QCOMPARE(watch({{1, 2}, {2, 1}, {2, 3}}), quiet);
    }
};
GOODCARD_SUITE(CheckInsTest)

} // namespace goodcard::test

#include "CheckInsTest.moc"
