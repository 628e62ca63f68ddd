#include "tests/phones/Tv.h"
#include "tests/projector/Audience.h"
#include "tests/support/Suite.h"
#include "ui/projector/Feed.h"
#include "ui/projector/scenes/Scenes.h"

#include <QSignalSpy>

namespace goodcard::test {

using namespace std::chrono_literals;

class TvTest : public QObject {
    Q_OBJECT

    static QByteArray fetch(const QUrl &url, const QByteArray &target)
    {
        Wire wire(url);
        return wire.exchange(wire.get(target));
    }

    static QByteArray presentPicture(const QUrl &url)
    {
        const QByteArray answer = fetch(url, url.path().toLatin1() + "/show.jpg");
        return answer.mid(answer.indexOf("\r\n\r\n") + 4);
    }

    /// As the renderer draws the room once nothing moves.
    static QByteArray wallOf(Rig &rig)
    {
        const show::Scene scene = show::compose(show::situationIn(rig.room(), rig.library().archive()),
                                                show::Feed::size, Theme::of(QApplication::palette()));
        return show::toJpeg(show::settled(scene, show::Feed::size));
    }

    static bool catchesUp(const Tv &tv, const QUrl &url)
    {
        const QByteArray present = presentPicture(url);
        return eventually([&] { return !tv.pictures.isEmpty() && tv.pictures.last().jpeg == present; });
    }

    static void decideARound(Rig &rig)
    {
        rig.start(bestcard::Setup{players(5)});
        QVERIFY(rig.table().attempt(dealtRound(5, 2)));
        QVERIFY(rig.table().attempt(bestcard::Verdict{bestcard::Choice::centre()}));
    }

private slots:
    void servesThePageAndThePresentPicture()
    {
        Rig rig;
        const QUrl url = openRoom(rig);
        const QByteArray page = fetch(url, url.path().toLower().toLatin1() + "/show");
        QVERIFY(page.startsWith("HTTP/1.1 200") && page.contains("show.js") && !page.contains("{{"));
        QVERIFY(fetch(url, url.path().toLatin1() + "/show.jpg").contains("Content-Type: image/jpeg\r\n"));
        QCOMPARE(QImage::fromData(presentPicture(url)).size(), QSize(1280, 720));
        rig.start(bestcard::Setup{awkwardNames()});
        rig.clock.advance(2s);
        QVERIFY(presentPicture(url) == wallOf(rig));
        QVERIFY(!stage());
    }

    void slowsDownWrongCodesAlongWithAGuests()
    {
        Rig rig;
        const QUrl url = openRoom(rig);
        for (const char *target : {"/AAAAA/show", "/AAAAA/show.jpg", "/%ff%00/show.jpg?screen=a"}) {
            const QByteArray answer = fetch(url, target);
            QVERIFY(answer.startsWith("HTTP/1.1 403") && answer.endsWith("That is not the room code."));
        }
        QVERIFY(!rig.window().findChild<QAction *>("blackOut")->isEnabled());
        QVERIFY(fetch(url, url.path().toLatin1() + "/show.jpg").contains("Too many wrong codes"));
        const Phone guest(url, 1);
        QVERIFY(eventually([&] { return guest.denial.startsWith("Too many wrong codes"); }));
        rig.clock.advance(5s);
        QVERIFY(fetch(url, url.path().toLatin1() + "/show").startsWith("HTTP/1.1 200"));
    }

    void aStillSceneIsNeitherDrawnNorSent()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        const QUrl url = openRoom(rig);
        const Tv tv(url, "a");
        QVERIFY(catchesUp(tv, url));
        const QSignalSpy advances(&rig.feed(), &show::Feed::advanced);
        rig.desk().say("Only the laptop shows this.");
        QVERIFY(eventually([&] {
            rig.clock.advance(1s);
            return tv.signsOfLife >= 2;
        }));
        QCOMPARE(advances.size(), 0);
        QCOMPARE(tv.pictures.size(), 1);
    }

    void aScreenThatDoesNotReadDelaysNobody()
    {
        Rig rig;
        Table &table = rig.start(goodBoySetup(rig, 4, {.marksToLose = 9}));
        const QUrl url = openRoom(rig);
        Wire stalled(url);
        stalled.setReadBufferSize(1);
        stalled.write(stalled.get(url.path().toLatin1() + "/show.jpg?screen=stalled"));
        const Tv tv(url, "a");
        QVERIFY(catchesUp(tv, url));
        QVERIFY(table.attempt(goodboy::Catch{0, 1}));
        for (int frame = 1; frame <= 5; ++frame) {
            rig.settle();
            rig.clock.advance(30ms);
            QVERIFY(catchesUp(tv, url));
        }
        QCOMPARE_GT(tv.pictures.size(), 5);
    }

    void pacesARevealWithTheSoundOnTheLaptop()
    {
        Rig rig;
        decideARound(rig);
        const QUrl url = openRoom(rig);
        const QSignalSpy sounds(rig.desk().findChild<Speaker *>(), &Speaker::played);
        auto tv = std::make_unique<Tv>(url, "a");
        QVERIFY(catchesUp(*tv, url));
        QVERIFY(rig.table().attempt(bestcard::Reveal()));
        rig.settle();
        QCOMPARE(rig.state().phase(), Phase::BuildUp);
        QCOMPARE(sounds.size(), 1);
        tv.reset();
        rig.clock.advance(5s);
        rig.settle();
        QCOMPARE(rig.state().phase(), Phase::BetweenRounds);

        const auto *blackOut = rig.window().findChild<QAction *>("blackOut");
        QVERIFY(eventually([&] {
            rig.clock.advance(1s);
            return !blackOut->isEnabled();
        }));
        decideARound(rig);
        QVERIFY(rig.table().attempt(bestcard::Reveal()));
        QCOMPARE(rig.state().phase(), Phase::BetweenRounds);
    }

    void turningPhonesOffEndsABuildUp()
    {
        Rig rig;
        decideARound(rig);
        const QUrl url = openRoom(rig);
        const Tv tv(url, "a");
        QVERIFY(catchesUp(tv, url));
        QVERIFY(rig.table().attempt(bestcard::Reveal()));
        QCOMPARE(rig.state().phase(), Phase::BuildUp);
        rig.phones().turnOff();
        QCOMPARE(rig.state().phase(), Phase::BetweenRounds);
    }

    void getsNothingOfTheLaptopButItsBlackOut()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        const QUrl url = openRoom(rig);
        const Tv tv(url, "a");
        QVERIFY(catchesUp(tv, url));
        Audience room(rig, Audience::FullScreen);
        QTRY_VERIFY(stage());
        rig.desk().say("Only the laptop shows this.");
        QTRY_VERIFY(room.reads().contains("Only the laptop") && room.reads().contains("Stop the show"));
        QVERIFY(presentPicture(url) == wallOf(rig));
        QCOMPARE(tv.pictures.size(), 1);

        rig.trigger("blackOut");
        QVERIFY(catchesUp(tv, url));
        QImage black = tv.picture();
        black.fill(Qt::black);
        QCOMPARE(tv.picture(), black);
    }

    void twinDealsGiveTheSamePictures()
    {
        const auto picturesWith = [](Seat holder) {
            Rig rig;
            const QUrl url = openRoom(rig);
            rig.room().setInvitation({}); // Each room has its own code and port.
            rig.start(bestcard::Setup{players(5)});
            QByteArrayList pictures{presentPicture(url)};
            rig.table().play(dealtRound(5, holder));
            rig.table().play(bestcard::Ballot{0, bestcard::Choice::player(holder)});
            for (int step = 0; step < 3; ++step) {
                pictures.append(presentPicture(url));
                rig.clock.advance(200ms);
            }
            return pictures;
        };
        const QByteArrayList pictures = picturesWith(1);
        QVERIFY(pictures.first() != pictures.last());
        QVERIFY(pictures == picturesWith(3));
    }

    void theWindowOffersTheAddress()
    {
        Rig rig;
        rig.settings().set(setting::port, 0);
        rig.shoot("tv-home");
        rig.click("tvButton");
        QVERIFY(!rig.find("qrCode"));
        rig.shoot("tv-off");
        rig.click("getAddress");
        rig.shoot("tv-on");
        QVERIFY(rig.find("qrCode"));
        const QUrl typed("http://" + rig.text("address"));
        QVERIFY(fetch(typed, typed.path().toLatin1()).contains("show.js"));
    }
};
GOODCARD_SUITE(TvTest)

} // namespace goodcard::test

#include "TvTest.moc"
