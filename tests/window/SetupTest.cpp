#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/common/Words.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QListView>
#include <QSpinBox>

namespace goodcard::test {

class SetupTest : public QObject {
    Q_OBJECT

    static void paste(Rig &rig, const QString &text)
    {
        QApplication::clipboard()->setText(text);
        rig.press(Qt::CTRL | Qt::Key_V);
    }

private slots:
    void sevenPastedNamesPlayInFourKeysAndARematchInOne()
    {
        Rig rig;
        rig.shoot("home-empty");
        rig.press(Qt::Key_2);
        paste(rig, "1. Ana\r\n2. Ben\n\n- Cleo\n• Dev\nEli\nFay\nGus\n");
        rig.shoot("setup-best-card");
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Return);
        const auto view = rig.view<bestcard::PublicView>();
        QCOMPARE(view.names, players(7));
        QCOMPARE(view.rules, (bestcard::Rules{.openBallots = true, .appDeals = true}));
        QVERIFY(view.round && view.round->dealt);

        const QString first = rig.match().id();
        const QStringList ids = rig.match().playerIds();
        rig.trigger("finish");
        rig.click("accept");
        rig.press(Qt::CTRL | Qt::Key_R);
        QVERIFY(rig.match().id() != first);
        QCOMPARE(rig.match().playerIds(), ids);
    }

    void setsUpGoodBoyWithHouseRules()
    {
        Rig rig;
        rig.press(Qt::Key_1);
        rig.type("Ana, Ben");
        rig.press(Qt::Key_Return);
        rig.type("Cleo");
        rig.press(Qt::Key_Return);
        rig.press(Qt::ALT | Qt::Key_Up);
        QVERIFY(!rig.find("marksToLose"));
        rig.click("houseRules");
        rig.find<QSpinBox>("marksToLose")->setValue(5);
        rig.click("secret");
        rig.find<QComboBox>("duration")->setCurrentText("A weekend");
        rig.find<QComboBox>("firstHandler")->setCurrentText("Ben");
        rig.shoot("setup-good-boy");
        rig.click("start");
        const auto setup = std::get<goodboy::Setup>(rig.match().file().setup);
        QCOMPARE(setup.players, (QStringList{"Ana", "Cleo", "Ben"}));
        QCOMPARE(setup.rules,
                 (goodboy::Rules{.marksToLose = 5, .secret = true, .followCard = true, .openStart = true}));
        QCOMPARE(setup.firstHandler, 2);
        QCOMPARE(setup.endsAt, QDateTime({2026, 10, 25}, {18, 0}));
    }

    void anEndByDayAndHourIsTheNextSuch()
    {
        Rig rig;
        rig.clock.set(QDateTime({2026, 10, 23}, {19, 30}).toUTC());
        rig.press(Qt::Key_1);
        rig.find<QComboBox>("duration")->setCurrentText("A weekend");
        for (const auto &[day, hour, date] : {std::tuple{"Friday", 20, 23}, {"Friday", 19, 30}, {"Monday", 9, 26}}) {
            rig.find<QComboBox>("endDay")->setCurrentText(day);
            rig.find<QComboBox>("endHour")->setCurrentIndex(hour);
            QVERIFY(rig.text("clockNote").contains(words::dateAndTime(QDateTime({2026, 10, date}, {hour, 0}))));
        }
    }

    void tooFewPlayersAreRefusedAndKept()
    {
        Rig rig;
        rig.press(Qt::Key_2);
        paste(rig, "Ana\tBen");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.text("message"), describe(Refusal::BestCardPlayerCount));
        QCOMPARE(rig.room().state().showing<page::SetUp>()->names, players(2));
        QVERIFY(rig.library().archive().list(Archive::All)->isEmpty());
    }

    void offersRememberedPlayersUnderTheirNewNames()
    {
        Rig rig;
        const QString id = rig.start(goodboy::Setup{players(2)}).playerIds().first();
        QVERIFY(rig.table().attempt(Rename{0, "Anna"}));
        rig.press(Qt::Key_Escape);
        rig.press(Qt::Key_1);
        rig.shoot("setup-remembered");
        const auto offers = rig.window().findChildren<QAbstractButton *>("remembered");
        const QPoint second = offers.at(1)->pos();
        rig.click("remembered");
        QVERIFY(!offers.at(0)->isEnabled());
        QCOMPARE(offers.at(1)->pos(), second);
        offers.at(1)->click();
        rig.click("start");
        QCOMPARE(namesOf(rig.match().publicView()), (QStringList{"Anna", "Ben"}));
        QCOMPARE(rig.match().playerIds().first(), id);
    }

    void homeListsAndOpensMatches()
    {
        Rig rig;
        for (int match = 0; match < 25; ++match)
            QVERIFY(rig.start(bestcard::Setup{players(5)}).attempt(Finish()));
        const QString running = rig.start(bestcard::Setup{awkwardNames()}).id();
        rig.press(Qt::Key_Escape);
        rig.shoot("home");
        QAbstractItemModel *finished = rig.find<QListView>("finished")->model();
        const QAbstractItemModelTester tester(finished);
        QCOMPARE(finished->rowCount(), 25);
        rig.press(Qt::ALT | Qt::Key_P);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.match().id(), running);
    }

    void keepsTheNamesWhileTheRulesAreRead()
    {
        Rig rig;
        rig.press(Qt::Key_2);
        paste(rig, players(5).join(';'));
        rig.press(Qt::Key_F1);
        const auto *lesson = rig.room().state().showing<page::Lesson>();
        QVERIFY(lesson);
        QCOMPARE(lesson->game, GameKind::BestCard);
        QVERIFY(lesson->step == 0 && !rig.room().needsLaptop());
        rig.press(Qt::Key_Escape);
        rig.click("start");
        QCOMPARE(namesOf(rig.match().publicView()), players(5));
    }

    void pagesThroughTheLesson()
    {
        Rig rig;
        rig.press(Qt::Key_F1);
        rig.shoot("lesson-good-boy");
        rig.press(Qt::Key_O);
        rig.press(Qt::Key_Return);
        rig.shoot("lesson-best-card");
        const auto *lesson = rig.room().state().showing<page::Lesson>();
        QVERIFY(lesson);
        QCOMPARE(std::pair(lesson->game, lesson->step), std::pair(GameKind::BestCard, 1));
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.find("running"));
    }
};
GOODCARD_SUITE(SetupTest)

} // namespace goodcard::test

#include "SetupTest.moc"
