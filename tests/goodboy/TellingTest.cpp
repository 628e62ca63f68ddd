#include "core/stats/Recap.h"
#include "tests/goodboy/Playing.h"
#include "tests/support/Suite.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QScrollArea>
#include <QTest>

namespace goodcard::test {

using namespace std::chrono_literals;

class TellingTest : public QObject {
    Q_OBJECT

    enum Player { Ana, Ben, Cleo, Dev, Eli, Fay, Gus, Hal };

    /// Counts what the host does, and notices any PIN field.
    class Effort : public QObject {
    public:
        Effort() { qApp->installEventFilter(this); }
        int deeds = 0;
        bool sawPinField = false;

    protected:
        bool eventFilter(QObject *watched, QEvent *event) override
        {
            deeds += event->type() == QEvent::MouseButtonPress && watched->inherits("QAbstractButton") ? 1 : 0;
            sawPinField |= event->type() == QEvent::Show && watched->inherits("goodcard::PinField");
            return false;
        }
    };

    static void beginTelling(Rig &rig)
    {
        rig.click("finishButton");
        rig.click("beginTelling");
    }

    static QList<int> marksSoFar(Rig &rig)
    {
        QList<int> marks;
        for (const Standing &standing : rig.state().card()->standings)
            marks.append(standing.score);
        return marks;
    }

private slots:
    void eightPlayersAndElevenEventsTakeAtMostTwentyFourClicks()
    {
        Rig rig;
        rig.press(Qt::Key_1);
        QGuiApplication::clipboard()->setText(players(8).join('\n'));
        rig.press(Qt::CTRL | Qt::Key_V);
        rig.shoot("secret-set-up");
        Effort effort;
        rig.click("start");
        QCOMPARE(tableOf(rig).rules, secretRules);
        const Seat first = *tableOf(rig).firstHandler;
        QCOMPARE(rig.text("headline"), players(8).at(first) + " starts with the card");
        rig.shoot("secret-board");

        rig.clock.advance(5h);
        rig.click("finishButton");
        rig.shoot("gather");
        rig.click("beginTelling");
        QCOMPARE(rig.text("headline"), players(8).at(first) + " had the card. What happened?");
        // Seats are counted on from the first Handler. The third X of the fourth player leaves the card where it is.
        const auto seatOf = [first](int player) { return (first + player) % 8; };
        for (const int player : {5, 3, -1, 3, 1, 2, 3, 6, 7, 5, -4}) {
            if (player < 0)
                rig.click("foundIt");
            rig.click(QStringLiteral("seat%1").arg(seatOf(std::abs(player)) + 1));
        }
        rig.shoot("telling");
        rig.click("stillHaveIt");
        QCOMPARE(rig.text("headline"), "Is your number right?");
        rig.shoot("check");
        rig.click("nameWinners");

        QCOMPARE(rig.text("headline"), "Ben and Fay are level on fewest X’s!");
        rig.shoot("tie");
        rig.click("shareWin");

        const QList<int> expected{0, 1, 1, 3, 0, 2, 1, 1};
        for (int player = 0; player < 8; ++player)
            QCOMPARE(marksOf(rig).at(seatOf(player)), expected.at(player));
        QVERIFY(rig.text("headline").endsWith("share the win!"));
        rig.shoot("told-result");
        QVERIFY(!effort.sawPinField);
        QCOMPARE(effort.deeds, 19);
    }

    void theCheckReadsOutNotesAndTakesWhatIsMissing()
    {
        Rig rig;
        Table &table = rig.start(weekend(rig, players(5), secretRules));
        using goodboy::Catch;
        // Ana noted her catch twice, and Eli made one up.
        QVERIFY(table.attempt(Catch{Ana, Ben, {{}, "Get my towel?"}}) && table.attempt(Catch{Ana, Ben})
                && table.attempt(Catch{Ben, Cleo}) && table.attempt(Catch{Eli, Dev}));
        beginTelling(rig);
        rig.type("2");
        QCOMPARE(spokenRows(rig, "events"), QStringList(" Ana caught Ben. “Get my towel?”"));
        rig.type("r");
        QCOMPARE(rig.text("advice"), "A note says: Ben caught Cleo.");
        rig.shoot("reminder");
        rig.type("h");

        QStringList readOut;
        while (rig.state().telling->question == Telling::DidItHappen) {
            readOut.append(rig.text("headline") + ' ' + rig.text("advice"));
            rig.shoot("note" + QString::number(readOut.size()));
            rig.type(readOut.last().contains("Ben caught Cleo") ? "y" : "n");
        }
        readOut.sort();
        QCOMPARE(readOut,
                 QStringList({"A note says: Ana caught Ben. We have heard one like it. Did it happen once more?",
                              "A note says: Ben caught Cleo. We have not heard that yet. Did it happen?",
                              "A note says: Eli caught Dev. We have not heard that yet. Did it happen?"}));

        rig.type("5");
        QCOMPARE(rig.text("headline"), "Who caught Eli?");
        rig.type("31n");
        QCOMPARE(marksSoFar(rig), QList({1, 1, 1, 0, 1}));
        clickRow(rig, "events", 0);
        rig.click("removeLine");
        QCOMPARE(marksSoFar(rig), QList({0, 1, 1, 0, 1}));

        // From a phone that has only now come back into range.
        QVERIFY(table.attempt(Catch{Cleo, Eli, {{}, "Sit here."}}) && table.attempt(Catch{Eli, Ana}));
        QCOMPARE(rig.text("headline"), "A note says: Eli caught Ana.");
        rig.type("y");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.text("headline"), "Dev wins!");
        QVERIFY(spokenRows(rig, "events").contains(" Cleo caught Eli. “Sit here.”"));
    }

    void theRoomIsAskedForWhoeverCannotSay()
    {
        Rig rig;
        Table &table = rig.start(weekend(rig, players(4), secretRules));
        QVERIFY(table.attempt(Leave{Ben, Dev}));
        beginTelling(rig);
        rig.type("r");
        QCOMPARE(rig.text("headline"), "Who got the card after Ana?");
        rig.type("2");
        QCOMPARE(rig.text("headline"), "Who got the card after Ben?");
        rig.type("e4");
        QCOMPARE(rig.text("headline"), "Dev had the card. What happened?");
        rig.type("3qOver here");
        rig.press(Qt::Key_Return);
        rig.type("h");
        rig.press(Qt::Key_Return);
        QCOMPARE(spokenRows(rig, "events"),
                 QStringList(
                     {" Ana caught Ben.", " Ben left, and passed the card to Dev.", " Dev caught Cleo. “Over here”"}));
    }

    void survivesARestartAndAnUndoAtAnyStep()
    {
        Rig rig;
        QVERIFY(rig.start(weekend(rig, players(4), secretRules)).attempt(goodboy::Catch{Dev, Ana}));
        rig.click("finishButton");
        rig.restart();
        rig.click("beginTelling");
        QList<Telling> moments;
        for (const QChar key : QStringLiteral("2f3e4hy23")) {
            moments.append(*rig.state().telling);
            rig.restart();
            QCOMPARE(rig.state().telling, moments.last());
            rig.type(key);
        }
        QCOMPARE(marksSoFar(rig), QList({1, 2, 0, 0}));

        for (const char *headline :
             {"Is your number right?", "A note says: Dev caught Ana.", "Dev had the card. What happened?",
              "Ben had the card. What happened?", "Ana had the card. What happened?"}) {
            rig.press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(rig.text("headline"), headline);
        }
        QVERIFY(!isEnabled(rig, "undo"));
    }

    void fixReopensTheCheck()
    {
        Rig rig;
        rig.start(weekend(rig, players(3), secretRules));
        beginTelling(rig);
        rig.type("23h");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.text("headline"), "Ana wins!");
        const QDateTime endedAt = rig.table().summary().endedAt;

        rig.clock.advance(30 * 24h);
        rig.click("fix");
        QCOMPARE(rig.text("headline"), "Is your number right?");
        QCOMPARE(rig.text("message"), "");
        rig.type("1312");
        rig.press(Qt::Key_Return);
        rig.click("settleTie");
        QCOMPARE(rig.text("headline"), "Ben wins!");
        QCOMPARE(rig.table().summary().endedAt, endedAt);

        rig.trigger("rematch");
        QCOMPARE(rig.state().phase(), Phase::Playing);
        QVERIFY(rig.state().drewFirstHandler && tableOf(rig).firstHandler);
    }

    void aCatchWithNoAuthorGoesThroughThePartysAwards()
    {
        Rig rig;
        rig.start(weekend(rig, players(3), secretRules));
        beginTelling(rig);
        rig.type("h2n");
        rig.press(Qt::Key_Return);
        QCOMPARE(spokenRows(rig, "events"), QStringList(" Ben was caught."));
        const Recap recap = *recapOf(rig.library().archive(), parties(rig.library().archive())->first());
        QCOMPARE(recap.champions().size(), 2);
    }

    void theEndCanBeBackedOutOfUntilASecretIsShown()
    {
        Rig rig;
        rig.start(weekend(rig, players(3), secretRules));
        rig.click("finishButton");
        rig.click("resumePlay");
        beginTelling(rig);
        rig.click("resumePlay");
        QCOMPARE(rig.state().phase(), Phase::Playing);
        QVERIFY(rig.match().file().moves.isEmpty());
        beginTelling(rig);
        rig.type("r");
        QVERIFY(!rig.find("resumePlay"));

        // The first question gives a secret draw away.
        startCheckedIn(rig, weekend(rig, players(3), {.secret = true, .followCard = true}, Cleo), 0);
        rig.click("finishButton");
        QVERIFY(rig.find("resumePlay"));
        rig.click("beginTelling");
        QCOMPARE(rig.text("headline"), "Cleo had the card. What happened?");
        QVERIFY(!rig.find("resumePlay") && !isEnabled(rig, "undo"));
    }

    void aMatchFromBeforeTheTellingEndsWithOne_data()
    {
        QTest::addColumn<bool>("paper");
        QTest::newRow("by time") << false;
        QTest::newRow("paper") << true;
    }

    void aMatchFromBeforeTheTellingEndsWithOne()
    {
        QFETCH(const bool, paper);
        Rig rig;
        startCheckedIn(rig, weekend(rig, players(3), {.secret = !paper, .paper = paper}, Ben), 0);
        QCOMPARE(bool(rig.find("checkIn")), !paper);
        rig.clock.suspendFor(60h);
        beginTelling(rig);
        rig.type("31h");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.text("headline"), "Ben wins!");
        rig.trigger("rematch");
        QVERIFY(tableOf(rig).rules.secret && tableOf(rig).rules.followCard);
    }

    void everyScreenFitsTheWindow()
    {
        Rig rig;
        Table &table = rig.start(weekend(rig, awkwardNames(), secretRules));
        QVERIFY(table.attempt(goodboy::Catch{1, 0, {{}, QString("Would you be so kind? ").repeated(9).trimmed()}}));
        const auto fits = [&](const QString &screen) {
            rig.shoot("awkward-" + screen);
            return rig.find("goodBoyPage")->size() == rig.window().findChild<QScrollArea *>()->maximumViewportSize();
        };
        QVERIFY(fits("board"));
        rig.click("finishButton");
        QVERIFY(fits("gather"));
        rig.click("beginTelling");
        int step = 0;
        for (const QChar key : QStringLiteral("2r1f5h92")) {
            rig.type(key);
            QVERIFY2(fits(QString::number(++step)), qPrintable(key));
        }
        rig.press(Qt::Key_Return);
        QVERIFY(fits("end"));
    }
};

GOODCARD_SUITE(TellingTest)

} // namespace goodcard::test

#include "TellingTest.moc"
