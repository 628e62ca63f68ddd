#include "tests/records/Samples.h"
#include "tests/records/Season.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/records/FameModel.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QComboBox>
#include <QDateEdit>
#include <QListView>

namespace goodcard::test {

namespace {

/// With a tester on its model for as long as the page lives.
void openHall(Rig &rig, const QList<Replay> &replays)
{
    QVERIFY(rig.library().import(replays));
    rig.press(Qt::CTRL | Qt::Key_H);
    QAbstractItemModel *model = rig.window().findChild<QListView *>("wall")->model();
    new QAbstractItemModelTester(model, model);
}

QStringList cups(Rig &rig)
{
    QStringList shown;
    const auto *wall = rig.find<QListView>("wall");
    for (int row = 0; wall && row < wall->model()->rowCount(); ++row) {
        const QModelIndex index = wall->model()->index(row, 0);
        shown.append(index.data().toString() + ' ' + index.data(FameModel::FigureRole).toString());
    }
    return shown;
}

void pickItem(Rig &rig, const QString &box, const QString &start)
{
    auto *combo = rig.find<QComboBox>(box);
    const int index = combo->findText(start, Qt::MatchStartsWith);
    QVERIFY(index >= 0);
    combo->setCurrentIndex(index);
}

} // namespace

class FamePageTest : public QObject {
    Q_OBJECT
private slots:
    void sortsAndFiltersByGame()
    {
        Rig rig;
        openHall(rig, fiveEvenings());
        rig.shoot("fame-five");
        QCOMPARE(cups(rig), (QStringList{"Ana 3", "Cleo 2", "Ben 1", "Dev 0", "Eli 0"}));
        pickItem(rig, "measure", "Most obedient");
        QCOMPARE(cups(rig), (QStringList{"Ben 4", "Cleo 2", "Ana 0"}));
        rig.press(Qt::Key_3); // best card! has no catches, so it is back to wins.
        QCOMPARE(cups(rig).first(), "Cleo 1");
        rig.press(Qt::Key_2);
        pickItem(rig, "measure", "Best share");
        QCOMPARE(cups(rig), (QStringList{"Ana 83%", "Ben 25%", "Cleo 17%"}));
    }

    void filtersByDate()
    {
        Rig rig;
        rig.clock.set(instant("2026-04-03T10:00:00Z"));
        openHall(rig, fiveEvenings());
        pickItem(rig, "period", "The last 30 days");
        QCOMPARE(cups(rig), (QStringList{"Ana 1", "Ben 0"}));
        pickItem(rig, "period", "Last year");
        rig.shoot("fame-empty");
        QVERIFY(rig.find("emptyHall"));
        pickItem(rig, "period", "This year");
        QCOMPARE(cups(rig).first(), "Ana 3");
        pickItem(rig, "period", "Between");
        rig.find<QDateEdit>("firstDay")->setDate({2026, 3, 3});
        rig.find<QDateEdit>("lastDay")->setDate({2026, 3, 3});
        rig.shoot("fame-dates");
        QCOMPARE(cups(rig), (QStringList{"Ben 1", "Cleo 0"}));
    }

    void tellsOfTheChosenPlayer()
    {
        Rig rig;
        openHall(rig, fiveEvenings());
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_Right);
        QCOMPARE(rig.text("chosen"), "Ben");
        QVERIFY(rig.text("good-boyFeats").contains("Most often by Ana (3)"));
        QVERIFY(rig.text("best-cardFeats").contains("0 of 1 bluff"));
        QVERIFY(rig.find("chart")->accessibleDescription().contains("Ben: Won 1 of 5"));
        QAccessibleInterface *wall = QAccessible::queryAccessibleInterface(rig.find("wall"));
        QVERIFY(wall->child(1)->text(QAccessible::Name).startsWith("Place 2: Cleo. 1 win, and 1 shared"));
        pickItem(rig, "measure", "Most matches");
        QCOMPARE(rig.text("chosen"), "Ben");
    }

    void mergesTwoEntriesAndSeparatesThem()
    {
        Rig rig;
        openHall(rig,
                 fiveEvenings()
                     << Script("typo", goodboy::Setup{{"Anna", "Ben"}}).play(goodboy::Catch{0, 1}, Finish()).replay());
        const QStringList before = cups(rig);
        rig.press(Qt::CTRL | Qt::Key_G);
        rig.shoot("fame-merge");
        pickItem(rig, "merged", "Ana");
        rig.click("accept");
        QCOMPARE(rig.text("error"), "Choose two different players.");
        pickItem(rig, "merged", "Anna");
        rig.click("accept");
        QCOMPARE(cups(rig), (QStringList{"Ana 4", "Cleo 2", "Ben 1", "Dev 0", "Eli 0"}));

        rig.restart();
        openHall(rig, {});
        rig.press(Qt::CTRL | Qt::Key_K);
        rig.click("accept");
        QCOMPARE(cups(rig), before);
        QVERIFY(!rig.find("separate"));
    }

    void fillsAsMatchesFinish()
    {
        Rig rig;
        openHall(rig, {});
        QVERIFY(rig.find("emptyHall"));
        QVERIFY(rig.library().import({fiveEvenings().last()}));
        rig.shoot("fame-two");
        QCOMPARE(cups(rig), (QStringList{"Ana 1", "Ben 0"}));
    }

    void fitsALaptop_data()
    {
        QTest::addColumn<int>("matches");
        QTest::newRow("fame-awkward") << 0;
        QTest::newRow("fame-season") << 60;
    }

    void fitsALaptop()
    {
        QFETCH(int, matches);
        Rig rig;
        Script awkward("awkward", goodboy::Setup{awkwardNames()});
        awkward.play(goodboy::Catch{0, 5}, goodboy::Catch{5, 6}, Finish());
        openHall(rig, matches > 0 ? season(matches, rig.clock.now()) : QList{awkward.replay()});
        if (matches == 0)
            rig.find<QListView>("wall")->keyboardSearch("Maxi");
        rig.shoot(QTest::currentDataTag());
        const QWidget *page = rig.find("famePage");
        QCOMPARE(page->size(), page->parentWidget()->size());
    }
};
GOODCARD_SUITE(FamePageTest)

} // namespace goodcard::test

#include "FamePageTest.moc"
