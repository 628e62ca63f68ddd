#include "tests/goodboy/Playing.h"
#include "tests/support/Suite.h"

#include <QSpinBox>

namespace goodcard::test {

class PaperTest : public QObject {
    Q_OBJECT
private slots:
    void keepsTheClockAndTakesTheTotals()
    {
        Rig rig;
        rig.start(weekend(rig, players(3), {.paper = true}));
        rig.shoot("paper");
        QCOMPARE(spokenRows(rig, "card").first(), "Ana, X’s hidden");
        QCOMPARE(spokenRows(rig, "commandList"), goodboy::usualCommands());
        rig.press(Qt::CTRL | Qt::Key_F);
        for (const char *marks : {"1", "3", "1"}) {
            rig.type(marks);
            rig.press(Qt::Key_Tab);
        }
        rig.shoot("totals");
        rig.click("accept");
        QCOMPARE(marksOf(rig), QList({1, 3, 1}));
        QCOMPARE(rig.state().phase(), Phase::Finale);
        rig.press(Qt::Key_S);
        QCOMPARE(rig.text("headline"), "Ana and Cleo share the win!");
        QVERIFY(!rig.find("story"));
    }

    void catchesOnPaperBreakATie()
    {
        Rig rig;
        rig.start(weekend(rig, players(3), {.paper = true, .catchesBreakTies = true}));
        rig.trigger("totals");
        rig.find<QSpinBox>("marks2")->setValue(2);
        rig.find<QSpinBox>("catches3")->setValue(2);
        rig.click("accept");
        rig.press(Qt::Key_S);
        QCOMPARE(rig.text("headline"), "Cleo wins!");
    }

    void totalsReplaceASecretCardWithoutShowingIt()
    {
        Rig rig;
        QVERIFY(rig.start(weekend(rig, players(3), {.secret = true})).submit(goodboy::Catch{0, 1}));
        rig.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        QCOMPARE(rig.find<QSpinBox>("marks2")->value(), 0);
        rig.type("2");
        rig.press(Qt::Key_Return);
        QVERIFY(!isOver(rig.match().publicView()));
        rig.find<QComboBox>("firstWitness")->setCurrentIndex(0);
        rig.find<QComboBox>("secondWitness")->setCurrentIndex(1);
        rig.click("accept");
        QCOMPARE(marksOf(rig), QList({2, 0, 0}));
        QVERIFY(!isEnabled(rig, "addEntry"));
    }

    void totalsStartFromAnOpenCard()
    {
        Rig rig;
        rig.start(weekend(rig, players(3)));
        rig.type("2");
        rig.trigger("totals");
        rig.type("2");
        rig.press(Qt::Key_Return);
        QCOMPARE(marksOf(rig), QList({2, 1, 0}));
    }
};
GOODCARD_SUITE(PaperTest)

} // namespace goodcard::test

#include "PaperTest.moc"
