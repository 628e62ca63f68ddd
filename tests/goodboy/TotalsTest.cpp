#include "tests/goodboy/Playing.h"
#include "tests/support/Suite.h"

#include <QSpinBox>

namespace goodcard::test {

class TotalsTest : public QObject {
    Q_OBJECT

private slots:
    void aTableThatMarkedThePrintedCardJustTypesTheTotals()
    {
        Rig rig;
        QVERIFY(rig.start(weekend(rig, players(3), secretRules)).attempt(goodboy::Catch{0, 1}));
        QVERIFY2(!isEnabled(rig, "totals"), "The end is announced first.");
        rig.click("finishButton");
        rig.click("typeTotals");
        QCOMPARE(rig.find<QSpinBox>("marks2")->value(), 0);
        for (const char *marks : {"1", "3", "1"}) {
            rig.type(marks);
            rig.press(Qt::Key_Tab);
        }
        rig.shoot("totals");
        rig.click("accept");
        QCOMPARE(marksOf(rig), QList({1, 3, 1}));
        QCOMPARE(rig.text("headline"), "Ana and Cleo share the win!");
        QVERIFY(!rig.find("fix") && !isEnabled(rig, "replay"));

        rig.trigger("totals");
        rig.type("2");
        rig.click("accept");
        QCOMPARE(rig.text("headline"), "Cleo wins!");
    }

    void catchesOnPaperBreakATie()
    {
        Rig rig;
        rig.start(weekend(rig, players(3), {.paper = true, .catchesBreakTies = true}));
        rig.trigger("finish");
        rig.trigger("totals");
        rig.find<QSpinBox>("marks2")->setValue(2);
        rig.find<QSpinBox>("catches3")->setValue(2);
        rig.click("accept");
        QCOMPARE(rig.text("headline"), "Cleo wins!");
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

GOODCARD_SUITE(TotalsTest)

} // namespace goodcard::test

#include "TotalsTest.moc"
