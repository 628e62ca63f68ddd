#include "tests/phones/Phone.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QLabel>

using namespace std::chrono_literals;

namespace goodcard::test {

/// The phone says what happened, and what to do now.
class GuestScreensTest : public QObject {
    Q_OBJECT

    using Choice = bestcard::Choice;

    static QString said(Phone &phone, const char *field)
    {
        return phone.table().value(field).toString().remove(QChar(0x2068)).remove(QChar(0x2069));
    }

private slots:
    void talliesASplitVoteAndExplainsGreen()
    {
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(5), {.bestColour = true}});
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        QVERIFY(table.attempt(bestcard::StartRound{1}));
        const QJsonObject green = ana.table().value("colours")[0].toObject();
        QVERIFY(green[u"text"].toString().contains("has green, the best colour: +3"));
        QCOMPARE(green[u"colour"][u"word"], "green");
        QVERIFY(ana.table().value("ballot")[u"choices"][5][u"hint"].toString().startsWith("calls the round off"));

        const QString moment = said(ana, "moment");
        for (const Seat seat : {1, 2, 3})
            QVERIFY(table.attempt(bestcard::Ballot{seat, seat == 1 ? Choice::player(0) : Choice::centre()}));
        QCOMPARE(said(ana, "moment"), moment);
        QVERIFY(!ana.table().contains("tally"));
        QVERIFY(table.attempt(bestcard::CloseVote()));
        QVERIFY(said(ana, "moment") != moment);
        QCOMPARE(ana.table().value("tally"),
                 QJsonArray({QJsonObject{{"label", "the centre"}, {"count", "2"}, {"voters", "Cleo and Dev"}},
                             QJsonObject{{"label", "Ana"}, {"count", "1"}, {"voters", "Ben"}}}));

        QVERIFY(table.attempt(bestcard::Verdict{Choice::noVote()}));
        QCOMPARE(said(ana, "status"), "the table voted not to vote.");
        QCOMPARE(said(ana, "next"), "the host starts the next round.");
    }

    void teachesThisMatchsRules()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.target = 7}});
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        const QByteArray lesson = QJsonDocument(ana.table().value("lesson").toArray()).toJson();
        QVERIFY(lesson.contains("until someone has 7 point"));
        QVERIFY(!lesson.contains("green"));
    }

    void saysThatARoundWasVoided()
    {
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(5)});
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        QVERIFY(table.attempt(bestcard::StartRound()) && table.attempt(bestcard::Verdict{Choice::centre()})
                && table.attempt(bestcard::Reveal{Choice::centre()}));
        QVERIFY(table.attempt(bestcard::StartRound()));
        for (const std::optional<int> round : {std::optional<int>(), std::optional(2)}) {
            if (round)
                QVERIFY(table.attempt(bestcard::StartRound()) && table.attempt(bestcard::Verdict{Choice::centre()})
                        && table.attempt(bestcard::Reveal{Choice::centre()}) && ana.table().contains("reasons"));
            QVERIFY(table.attempt(bestcard::VoidRound{round}));
            QCOMPARE(said(ana, "heading"), "that round does not count.");
            QVERIFY(!ana.table().contains("reasons"));
            QVERIFY(!ana.table().value("scores")[0].toObject().contains("change"));
        }
    }

    void tellsVotersWhenBallotsAreOpened()
    {
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(5)});
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        QVERIFY(table.attempt(bestcard::StartRound()));
        QCOMPARE(ana.table().value("ballot")[u"open"], false);
        const QString moment = said(ana, "moment");
        rig.press(Qt::CTRL | Qt::Key_G);
        QCOMPARE(ana.table().value("ballot")[u"open"], true);
        QVERIFY(said(ana, "next").startsWith("the host has opened the ballots."));
        QVERIFY(said(ana, "moment") != moment);
    }

    void aPlayerIsNotTakenForTheCentre()
    {
        Rig rig;
        Table &table = rig.start(bestcard::Setup{{"Ana", "The Centre", "Cleo", "Dev", "Eli"}});
        Phone ana(openRoom(rig), 1);
        QCOMPARE(ana.claim(0), "done");
        QVERIFY(table.attempt(bestcard::StartRound()));
        QCOMPARE(ana.table().value("ballot")[u"choices"][0][u"label"], "player “The Centre”");
        QVERIFY(table.attempt(bestcard::Verdict{Choice::player(1)}));
        QCOMPARE(said(ana, "status"), "the table says that player “The Centre” has it.");
    }

    void sendsItsOwnMatchesAndSixOthersThatCanBeToldApart()
    {
        Rig rig;
        const QString own = rig.start(bestcard::Setup{{"Zed", "Ben", "Cleo", "Dev", "Eli"}}).id();
        Phone zed(openRoom(rig), 1);
        QCOMPARE(zed.claim(0), "done");
        QStringList ids;
        for (int match = 0; match < 9; ++match) {
            rig.clock.advance(1s);
            ids.prepend(rig.start(goodBoySetup(rig, 3)).id());
        }
        rig.room().open(ids.last());
        QStringList sent;
        QSet<QString> details;
        for (const auto &table : zed.tables()) {
            sent.append(table[u"id"].toString());
            details.insert(table[u"detail"].toString());
        }
        QCOMPARE(sent, QStringList(ids.last()) + ids.first(5) + QStringList(own));
        QCOMPARE(details.size(), 7);
    }

    void theLaptopIsNotPassedWhenEverySeatHasAPhone()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.appDeals = true}});
        const QUrl url = openRoom(rig);
        for (Seat seat = 0; seat < 5; ++seat)
            QCOMPARE(Phone(url, seat).claim(seat), "done");
        for (int step = 0; step < 4; ++step) {
            rig.settle();
            for (const QLabel *label : rig.window().findChildren<QLabel *>())
                QVERIFY2(!label->isVisible() || !label->text().contains("pass the laptop"), qPrintable(label->text()));
            rig.press(Qt::Key_Return);
        }
    }
};
GOODCARD_SUITE(GuestScreensTest)

} // namespace goodcard::test

#include "GuestScreensTest.moc"
