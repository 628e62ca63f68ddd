#include "tests/projector/Audience.h"
#include "tests/support/Suite.h"

namespace goodcard::test {

using namespace std::chrono_literals;

/// A show that covers the laptop, with no key pressed.
class MouseTest : public QObject {
    Q_OBJECT

    static std::optional<QPoint> placeOf(const QString &button)
    {
        const show::Scene &scene = stage()->scene();
        const auto piece = std::ranges::find(scene.pieces, button, &show::Piece::button);
        if (piece == scene.pieces.end())
            return {};
        return (piece->box.center() * stage()->height() / scene.size.height()).toPoint();
    }

    static void settle(Rig &rig, std::chrono::seconds time = 6s)
    {
        for (int pass = 0; pass < 2; ++pass) {
            rig.settle();
            rig.clock.advance(time);
            rig.settle();
        }
    }

    static void click(Rig &rig, const QString &button)
    {
        settle(rig);
        const std::optional<QPoint> place = placeOf(button);
        QVERIFY2(place, qPrintable(button));
        const auto hints = std::ranges::count_if(stage()->scene().pieces, [](const show::Piece &piece) {
            return !piece.button.isEmpty() && !piece.button.startsWith(u"seat") && piece.button != u"centre";
        });
        QCOMPARE_LE(hints, 3);
        QTest::mouseMove(stage(), *place);
        if (const QString folder = qEnvironmentVariable("GOODCARD_SHOTS"); !folder.isEmpty())
            stage()->grab().save(folder + "/mouse-" + QTest::currentTestFunction() + '-' + button + ".png");
        QTest::mouseClick(stage(), Qt::LeftButton, {}, *place);
        settle(rig, 0s);
    }

    static void cover(Rig &rig)
    {
        rig.trigger("show");
        QTRY_VERIFY(stage());
        stage()->setGeometry(0, 0, 1280, 720);
    }

private slots:
    void playsBestCard()
    {
        Rig rig;
        rig.start(bestcard::Setup{awkwardNames(), {.target = 3}});
        cover(rig);
        for (const char *button : {"startRound", "centre", "centre", "startRound", "seat2", "seat4", "winners"})
            click(rig, button);
        QCOMPARE(winnerNames(standingsOf(rig.state().view)), QStringList{awkwardNames().at(3)});
        click(rig, "showButton");
        QVERIFY(!stage());
    }

    void offersSeatsThatTheSceneDoesNotShow()
    {
        using namespace bestcard;
        Rig rig;
        Table &table = rig.start(bestcard::Setup{awkwardNames(), {.openBallots = true}});
        QVERIFY(table.attempt(StartRound()) && table.attempt(Ballot{0, Choice::centre()})
                && table.attempt(CloseVote()));
        cover(rig);
        click(rig, "overrule");
        click(rig, "seat9");
        QCOMPARE(rig.state().round()->verdict, Choice::player(8));
    }

    void catchesAndChallengesInACrowd()
    {
        Rig rig;
        rig.start(goodboy::Setup{players(9) + QStringList{"Jo", "Kim", "Lea"}});
        cover(rig);
        for (const char *button : {"seat11", "challenge", "seat2"})
            click(rig, button);
        QCOMPARE(rig.state().card()->standings[10].score, 1);
        QCOMPARE(rig.state().card()->standings[1].score, 0);
        QCOMPARE(rig.state().card()->handler, 1);
        click(rig, "undoButton");
        QCOMPARE(rig.state().card()->handler, 10);
    }

    void tellsTheStory()
    {
        Rig rig;
        rig.start(goodboy::Setup{players(4), {.secret = true, .followCard = true, .openStart = true}});
        QVERIFY(rig.table().teller().endGame());
        cover(rig);
        for (const char *button :
             {"beginTelling", "seat3", "foundIt", "seat2", "stillHaveIt", "seat4", "nobodyKnows", "nameWinners"})
            click(rig, button);
        QVERIFY(isOver(rig.state().view));
        QCOMPARE(rig.state().card()->events.size(), 3);
    }

    void aClickOnAShoutOnlySkipsIt()
    {
        Rig rig;
        rig.start(goodboy::Setup{players(4)});
        cover(rig);
        click(rig, "seat2");
        rig.clock.advance(400ms);
        QTest::mouseClick(stage(), Qt::LeftButton, {}, placeOf("seat3").value());
        settle(rig, 0s);
        QCOMPARE(rig.state().card()->events.size(), 1);
    }

    void aDoubleClickIsOneClick()
    {
        Rig rig;
        QVERIFY(rig.start(bestcard::Setup{players(5)}).attempt(bestcard::StartRound()));
        cover(rig);
        click(rig, "seat2");
        QTest::mouseDClick(stage(), Qt::LeftButton, {}, placeOf("seat2").value());
        settle(rig);
        QVERIFY(rig.state().round());
    }

    void aShowInAWindowHasNothingToClick()
    {
        Rig rig;
        QVERIFY(rig.start(bestcard::Setup{players(5)}).attempt(bestcard::StartRound()));
        const Audience room(rig);
        settle(rig);
        QVERIFY(!placeOf("seat1") && !placeOf("centre") && !placeOf("showButton"));
    }
};
GOODCARD_SUITE(MouseTest)

} // namespace goodcard::test

#include "MouseTest.moc"
