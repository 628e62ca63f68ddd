#include "core/archive/People.h"
#include "core/stats/HallOfFame.h"
#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QListView>

using namespace std::chrono_literals;

namespace goodcard::test {

/// A person stays one person, at the laptop and on their phone.
class OnePersonTest : public QObject {
    Q_OBJECT

    static constexpr auto aWhile = 24h * 100;

    /// Returns the ids of its players.
    static QStringList play(Rig &rig, const QStringList &names)
    {
        rig.clock.advance(1h);
        Table &table = rig.start(goodboy::Setup{.players = names, .startsAt = rig.clock.now()});
        table.play(Finish());
        table.tellWinners();
        return table.playerIds();
    }
    static void rename(Rig &rig, Seat seat, const QString &name)
    {
        rig.chooseFor(seat, "rename");
        rig.enter("name", name);
        rig.click("accept");
    }
    static void answer(Rig &rig, const QString &words)
    {
        rig.settle();
        for (auto *choice : rig.front()->findChildren<QAbstractButton *>()) {
            if (choice->text().contains(words))
                choice->click();
        }
        rig.click("accept");
    }
    /// Each entry of the hall of fame, with its number of matches.
    static QString fame(Rig &rig)
    {
        const HallOfFame hall = *hallOfFame(rig.library().archive());
        QStringList entries;
        for (const FameEntry &entry : hall.players)
            entries.append(entry.label + ':' + QString::number(entry.overall.matches));
        entries.sort();
        return entries.join(' ');
    }
    static QString join(Phone &phone, const QString &name) { return phone.ask({{"type", "join"}, {"name", name}}); }
    static bool isSeated(Rig &rig, Seat seat) { return seatedOf(rig.state().view).value(seat); }

private slots:
    void theUsualTypoNeedsNoQuestion()
    {
        Rig rig;
        play(rig, {"Cleo", "Ben"});
        rig.clock.advance(aWhile);
        play(rig, {"Cloe", "Ben", "Evee"});
        rename(rig, 0, "Cleo");
        QVERIFY(!rig.find("who1"));
        rename(rig, 2, "Eve");
        QVERIFY(!rig.find("who1"));
        QCOMPARE(fame(rig), "Ben:2 Cleo:2 Eve:1");
    }

    void asksWhatARenameMeans_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("fame");
        QTest::newRow("the same") << "Sam Okoro" << "who played" << "Ben:3 Sam Okoro:3";
        QTest::newRow("this party's") << "Sam Okoro" << "this party" << "Ben:3 Sam Okoro:2 Sam:1";
        QTest::newRow("this seat's") << "Sam Okoro" << "Someone new" << "Ben:3 Sam Okoro:1 Sam:2";
        QTest::newRow("a namesake") << "Sam" << "this party" << "Ben:3 Sam (1):1 Sam (2):2";
        QTest::newRow("a namesake once") << "Sam" << "Someone new" << "Ben:3 Sam (1):2 Sam (2):1";
    }

    void asksWhatARenameMeans()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, words);
        Rig rig;
        play(rig, {"Sam", "Ben"});
        rig.clock.advance(aWhile);
        play(rig, {"Sam", "Ben"});
        play(rig, {"Sam", "Ben"});
        rename(rig, 0, name);
        QVERIFY(rig.find("who1"));
        rig.shoot("who-is-it");
        answer(rig, words);
        QTEST(fame(rig), "fame");
    }

    void mendsATypoThatLastedTwoMatches()
    {
        Rig rig;
        play(rig, {"Cleo", "Ben"});
        rig.clock.advance(aWhile);
        play(rig, {"Cloe", "Ben"});
        play(rig, {"Cloe", "Ben"});
        rename(rig, 0, "Cleo");
        rig.click("accept");
        QCOMPARE(fame(rig), "Ben:3 Cleo:3");
    }

    void setUpSaysWhoAKnownNameIs()
    {
        Rig rig;
        const QStringList june = play(rig, awkwardNames().mid(0, 7) + QStringList{"Ken", "Ben"});
        rig.clock.advance(aWhile);
        rig.press(Qt::Key_Escape);
        rig.press(Qt::Key_1);
        for (const QString &name : QStringList{"Ken", "Zed"} + awkwardNames().mid(0, 7))
            rig.room().lobby().add({{}, name});
        auto *list = rig.find<QListView>("roster");
        const auto described = [&](int row) {
            return list->model()->index(row, 0).data(Qt::AccessibleDescriptionRole).toString();
        };
        QVERIFY(described(0).startsWith("played "));
        QCOMPARE(described(1), "");
        const QRect line = list->visualRect(list->model()->index(0, 0));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          {line.right() - 4 * line.height() / 2, line.center().y()});
        QVERIFY(described(0).startsWith("new here"));
        rig.shoot("setup-known");
        QTest::keyClick(list, Qt::Key_Space);
        QCOMPARE(rig.room().lobby().people().first(), june[7]);
        QTest::keyClick(list, Qt::Key_Space);
        rig.click("start");
        QVERIFY(!june.contains(rig.table().playerIds().first()));
        QCOMPARE(rig.table().playerIds().at(2), june[0]);
    }

    void thePartyPagePointsToLookAlikes()
    {
        Rig rig;
        play(rig, {"Cleo", "Ana", "Anna"});
        play(rig, {"Cloe", "Ana", "Anna"});
        rig.press(Qt::Key_Escape);
        rig.trigger("party");
        rig.shoot("party-look-alikes");
        rig.click("lookAlikes");
        QCOMPARE(rig.find<QComboBox>("pair")->count(), 2);
        rig.click("accept");
        QCOMPARE(fame(rig), "Ana:2 Anna:2 Cleo:2");
        QVERIFY(!rig.find("lookAlikes"));
    }

    void aPhoneRemembersWhoseItIs()
    {
        Rig rig;
        const QString bob = rig.start(bestcard::Setup{{"Bob", "Ben", "Cleo", "Dev", "Eli"}}).playerIds().first();
        {
            Phone phone(openRoom(rig), 1);
            QCOMPARE(phone.claim(0), "done");
        }
        rename(rig, 0, "Robert");
        QVERIFY(rig.table().play(Finish()));
        rig.room().seating().close();
        rig.room().close();
        rig.clock.advance(aWhile);
        rig.restart();

        rig.press(Qt::Key_1);
        const QUrl url = openRoom(rig);
        Phone phone(url, 1);
        Phone stranger(url, 2);
        QCOMPARE(phone.table().value("known")[u"hello"], "Hello again, Robert.");
        QVERIFY(!stranger.table().contains("known"));
        QCOMPARE(phone.ask({{"type", "sign-up"}, {"name", "Bob"}}), "done");
        QCOMPARE(stranger.ask({{"type", "sign-up"}, {"name", "Zed"}}), "done");
        rig.room().lobby().remove(1);
        QCOMPARE(stranger.table()[u"why"], "The host has taken this phone off the list.");
        rig.room().lobby().add({{}, "Ben"});
        rig.click("start");
        QCOMPARE(rig.table().playerIds().first(), bob);
    }

    void aPhoneIsNotAskedWhileItsSeatIsCarriedOver()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        Phone phone(openRoom(rig), 1);
        QCOMPARE(phone.claim(2), "done");
        QVERIFY(rig.table().play(Finish()));
        rig.room().keepPlayers();
        rig.room().showSetUp(GameKind::BestCard);
        QCOMPARE(phone.table()[u"note"], "You’re in, Cleo. The host is setting up.");
        QVERIFY(rig.room().startFromLobby(bestcard::Setup{players(5)}));
        QCOMPARE(phone.table()[u"me"], "Cleo");
    }

    void aLeaverComesBackOnTheirPhone()
    {
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(6)});
        Phone eli(openRoom(rig), 1);
        QCOMPARE(eli.claim(4), "done");
        QVERIFY(table.play(Adjust{4, 3}) && table.play(Leave{4}) && table.play(bestcard::StartRound()));
        QVERIFY(eli.table()[u"note"].toString().contains("taken you out"));
        QCOMPARE(eli.table().value("known")[u"action"], "Ask to come back");
        QCOMPARE(join(eli, "Eli"), "done");
        QVERIFY(rig.text("seatRequest").startsWith("Eli asks to come back"));
        rig.click("letIn");
        QCOMPARE(rig.state().joiners, QStringList{"Eli"});
        QVERIFY(table.play(bestcard::VoidRound()));
        QCOMPARE(eli.table()[u"seat"], 5);
        QCOMPARE(standingsOf(rig.state().view).at(4).score, 3);

        // The promise outlasts an undo.
        QVERIFY(table.play(Undo()) && table.play(Undo()));
        QVERIFY(!isSeated(rig, 4));
        QVERIFY(table.play(bestcard::VoidRound()));
        QCOMPARE(eli.table()[u"seat"], 5);
        QCOMPARE(table.playerIds().size(), 6);
    }

    void typingALeaversNameBringsThemBack()
    {
        Rig rig;
        Table &table = rig.start(goodBoySetup(rig, 4));
        QVERIFY(table.play(goodboy::Catch{0, 3}) && table.play(Leave{3, 0}));
        rig.trigger("join");
        rig.enter("name", "dev");
        QCOMPARE(rig.text("question"), "Dev comes back to the same seat and score.");
        rig.click("accept");
        QCOMPARE(standingsOf(rig.state().view).last(), (Standing{.seat = 3, .name = "Dev", .score = 1, .rank = 4}));
        QVERIFY(table.play(Undo()));
        rig.settle();
        QVERIFY(!isSeated(rig, 3));
        QVERIFY(table.play(Redo()) && isSeated(rig, 3));
    }

    void aLeaversSecretSeatDoesNotOpenToAnotherPhone()
    {
        Rig rig;
        Table &table = rig.start(goodBoySetup(rig, 4, {.secret = true}));
        QVERIFY(table.locks().choosePin(3, "1234"));
        QVERIFY(table.play(Leave{3, 0}));
        Phone phone(openRoom(rig), 1);
        QCOMPARE(join(phone, "Dev"), "done");
        rig.click("letIn");
        QVERIFY(isSeated(rig, 3));
        QCOMPARE(phone.table()[u"screen"], "seats");
        QCOMPARE(phone.claim(3, "1234"), "done");
    }

    void aGuestWhoLosesASeatIsToldWhy()
    {
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(8)});
        const QUrl url = openRoom(rig);
        Phone first(url, 1);
        Phone second(url, 2);
        QCOMPARE(first.claim(0), "done");
        QCOMPARE(second.ask({{"type", "claim"}, {"seat", 1}, {"askHost", true}}), "done");
        rig.click("letIn");
        QCOMPARE(first.table()[u"note"], "The host has moved your seat to another phone.");
        QVERIFY(table.freePhone(0));
        QCOMPARE(second.table()[u"note"], "The host has moved your seat to the laptop.");
        QCOMPARE(join(first, "Zed"), "done");
        QVERIFY(table.play(Join{"Yan"}));
        rig.click("decline");
        QCOMPARE(first.table()[u"note"], describe(Refusal::TableFull));
    }
};
GOODCARD_SUITE(OnePersonTest)

} // namespace goodcard::test

#include "OnePersonTest.moc"
