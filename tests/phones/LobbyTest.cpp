#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"
#include "ui/setup/LobbyModel.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>

using namespace std::chrono_literals;

namespace goodcard::test {

/// The host sets up a match at the laptop while guests sign up.
class LobbyTest : public QObject {
    Q_OBJECT

    static void setUp(Rig &rig, Qt::Key game, const QString &names)
    {
        rig.press(game);
        rig.type(names);
        rig.press(Qt::Key_Return);
    }
    static QString signUp(Phone &phone, const QString &name)
    {
        return phone.ask({{"type", "sign-up"}, {"name", name}});
    }
    static QString tapLine(Phone &phone, int row)
    {
        return phone.ask({{"type", "sign-up"}, {"key", phone.table().value("names")[row][u"key"]}});
    }
    static QStringList names(Rig &rig) { return rig.room().lobby().names(); }

private slots:
    void aPhoneKeepsItsLineWhateverTheHostDoesToTheOthers()
    {
        Rig rig;
        Lobby &lobby = rig.room().lobby();
        LobbyModel model(lobby, nullptr);
        const QAbstractItemModelTester tester(&model);
        setUp(rig, Qt::Key_2, "Ana, Sam, Sam, Dev, Eli, Fay");
        const QUrl url = openRoom(rig);
        Phone first(url, 1);
        Phone second(url, 2);
        QCOMPARE(tapLine(first, 1), "done");
        QCOMPARE(tapLine(second, 1), "Another phone has that seat.");
        QCOMPARE(tapLine(second, 2), "done");
        rig.shoot("setup-phones");

        QVERIFY(model.setData(model.index(1), "Samira", Qt::EditRole));
        QVERIFY(model.moveRow({}, 2, {}, 0));
        lobby.remove(1);
        rig.click("start");
        QCOMPARE(first.table()[u"me"], "Samira");
        QCOMPARE(second.table()[u"me"], "Sam");
        QCOMPARE(second.table()[u"seat"], 1);
        QVERIFY(lobby.lines().isEmpty());
    }

    void aGuestWhoPicksAgainLeavesNoLineBehind()
    {
        Rig rig;
        setUp(rig, Qt::Key_1, "Ana, Ben");
        Phone guest(openRoom(rig), 1);
        for (const char *name : {"Cloe", "Cleo", "Cleo"})
            QCOMPARE(signUp(guest, name), "done");
        QCOMPARE(names(rig), players(3));
        QCOMPARE(signUp(guest, "ben"), "done");
        QCOMPARE(names(rig), players(2));
        QCOMPARE(guest.table().value("names")[1][u"mine"], true);
    }

    void theHostFreesOrRemovesAPhonesLine()
    {
        Rig rig;
        setUp(rig, Qt::Key_1, "Ana, Ben");
        Phone guest(openRoom(rig), 1);
        const QListView *roster = rig.find<QListView>("roster");
        QVERIFY(!rig.find("freePhone"));
        QCOMPARE(tapLine(guest, 1), "done");
        QVERIFY(roster->currentIndex().data(LobbyModel::HasPhoneRole).toBool());
        rig.press(Qt::ALT | Qt::Key_Delete);
        QVERIFY(!guest.table().contains("note"));
        QCOMPARE(tapLine(guest, 1), "done");
        rig.click("removePlayer");
        QVERIFY(!guest.table().contains("note"));
        QCOMPARE(names(rig), players(1));
    }

    void anArrivalTakesNothingFromTheHost()
    {
        Rig rig;
        setUp(rig, Qt::Key_1, "Ana, Ben, Cleo");
        const QUrl url = openRoom(rig);
        Phone one(url, 1);
        Phone two(url, 2);
        auto *roster = rig.find<QListView>("roster");
        auto *handler = rig.find<QComboBox>("firstHandler");
        handler->setCurrentText("Cleo");
        rig.type("De");
        roster->setCurrentIndex(roster->model()->index(1, 0));
        roster->edit(roster->currentIndex());
        rig.type("Benj");

        QCOMPARE(tapLine(one, 2), "done");
        QCOMPARE(signUp(two, "Cleo"), "done");
        QCOMPARE(roster->currentIndex().row(), 1);
        QCOMPARE(handler->currentText(), "Cleo (1)");
        QCOMPARE(rig.find<QLineEdit>("nameField")->text(), "De");
        rig.type("i");
        rig.press(Qt::Key_Return);
        QCOMPARE(names(rig), QStringList({"Ana", "Benji", "Cleo", "Cleo"}));
    }

    void survivesEscAndARestartButNotTheNight()
    {
        Rig rig;
        setUp(rig, Qt::Key_1, "Ana, Ben, Cleo");
        rig.click("open");
        rig.find<QComboBox>("duration")->setCurrentText("A week");
        const QUrl url = openRoom(rig);
        Phone before(url, 1);
        QCOMPARE(signUp(before, "Dev"), "done");
        rig.press(Qt::Key_Escape);
        QVERIFY(before.table().value("note").toString().contains("Dev"));

        rig.restart();
        Phone dev(url, 1);
        QVERIFY(dev.table().value("note").toString().contains("Dev"));
        rig.press(Qt::Key_1);
        rig.click("start");
        QCOMPARE(dev.table()[u"me"], "Dev");
        const auto view = rig.view<goodboy::PublicView>();
        QVERIFY(!view.rules.secret);
        QCOMPARE(view.endsAt, rig.clock.now().addDays(7));

        rig.press(Qt::Key_Escape);
        setUp(rig, Qt::Key_2, "Eli, Fay");
        rig.press(Qt::Key_Escape);
        rig.clock.advance(13h);
        rig.press(Qt::Key_2);
        QVERIFY(names(rig).isEmpty());
    }

    void escInADropDownClosesOnlyThat()
    {
        Rig rig;
        rig.press(Qt::Key_1);
        rig.find<QComboBox>("duration")->showPopup();
        QTest::keyClick(rig.find<QComboBox>("duration")->view(), Qt::Key_Escape);
        rig.settle();
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY(rig.find("duration"));
    }

    void refusesANewNameThatCannotBeSeen()
    {
        Rig rig;
        rig.press(Qt::Key_1);
        Phone guest(openRoom(rig), 1);
        const QStringList unseen{QStringLiteral("\u200b"), QStringLiteral("\u3164"), QStringLiteral("\u2800 \u200d"),
                                 QStringLiteral("\ufe0f")};
        for (const QString &name : unseen)
            QCOMPARE(signUp(guest, name), describe(Refusal::InvisibleName));
        QCOMPARE(signUp(guest, "🐶"), "done");
        QCOMPARE(rig.room().start(goodboy::Setup{{"Ana", unseen[0]}}).refusal(), Refusal::InvisibleName);
        rig.start(goodBoySetup(rig, 2));
        QCOMPARE(rig.table().attempt(Join{unseen[1]}).refusal(), Refusal::InvisibleName);
        QCOMPARE(rig.table().attempt(Rename{0, unseen[1]}).refusal(), Refusal::InvisibleName);
        QVERIFY(replay({.setup = goodboy::Setup{{"Ana", unseen[0]}}, .moves = {writeMove(Join{unseen[1]})}}));
    }
};
GOODCARD_SUITE(LobbyTest)

} // namespace goodcard::test

#include "LobbyTest.moc"
