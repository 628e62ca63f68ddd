#include "tests/party/Trips.h"
#include "tests/projector/Audience.h"
#include "tests/records/Season.h"
#include "tests/support/Suite.h"
#include "ui/projector/Pictures.h"

#include <QClipboard>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QLineEdit>
#include <QSignalSpy>

namespace goodcard::test {

using namespace std::chrono_literals;

class CeremonyTest : public QObject {
    Q_OBJECT

    static QString bare(QString text) { return text.remove(QChar(0x2068)).remove(QChar(0x2069)); }
    /// Ana is the best Handler and the champion, and Ben the goodest boy.
    static Replay evening() { return catches("evening", players(2), {{0, 1}}); }

private slots:
    void withoutAMatchThereIsNothingToStart()
    {
        Rig rig;
        rig.trigger("party");
        QCOMPARE(rig.text("partyTitle"), "No party yet");
        rig.press(Qt::Key_Return);
        QVERIFY(!rig.room().state().showing<Ceremony>());
    }

    void isSteppedWithSoundAndTheNarrator()
    {
        Rig rig;
        QVERIFY(rig.library().import({evening()}));
        Audience room(rig);
        QVERIFY(bare(room.reads()).contains("Wins so far\n1 Ana 1\n2 Ben 0"));
        QSignalSpy narrated(&rig.room(), &Room::narrated);
        rig.trigger("party");
        QVERIFY2(!room.reads().contains("Ana"), qPrintable(room.reads()));
        for (const char *expected : {"Our party 23 October 2026", "Best Handler\nAna", "Goodest boy\nBen",
                                     "And the champion is…", "Champion\nAna", "Our party"}) {
            rig.press(Qt::Key_Return);
            room.wait(4s);
            QVERIFY2(bare(room.reads()).contains(expected), qPrintable(room.reads()));
            if (rig.room().state().showing<Ceremony>()->step().part == Ceremony::Suspense)
                QVERIFY(!room.reads().contains("Ana") && !room.reads().contains("Ben"));
        }
        QVERIFY(room.heard.endsWith(Sound::Bark) && room.heard.contains(Sound::DrumRoll));
        QCOMPARE(room.heard.count(Sound::Fanfare), 1);
        QVERIFY(bare(narrated.at(narrated.size() - 2).first().toString()).startsWith("Champion: Ana"));

        rig.click("previousStep");
        room.wait(4s);
        QCOMPARE(room.heard.count(Sound::Fanfare), 2);
        rig.shoot("ceremony-page");
        rig.trigger("back");
        QVERIFY(rig.find("partyPage") && !room.reads().contains("Ana"));
        rig.trigger("back");
        QVERIFY(room.reads().contains("Wins so far"));
        QCOMPARE(rig.room().narration(), "");
    }

    void startsTheShowIfItIsOffAndStopsItAgain()
    {
        Rig rig;
        QVERIFY(rig.library().import({evening()}));
        rig.trigger("party");
        rig.click("ceremony");
        QTRY_VERIFY(stage());
        QTest::keyClick(stage(), Qt::Key_Return);
        QTRY_COMPARE(rig.room().state().showing<Ceremony>()->position, 1);
        QTest::keyClick(stage(), Qt::Key_Escape);
        QTRY_VERIFY(!stage());
        QVERIFY(rig.find("partyPage"));
    }

    void theHostNamesItAndFindsItAgain()
    {
        Rig rig;
        QVERIFY(rig.library().import(trip(players(9))));
        rig.shoot("party-home");
        rig.trigger("party");
        rig.press(Qt::Key_N);
        rig.type("Lake/house");
        rig.shoot("party-dialog");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.text("partyTitle"), "Lake/house");
        QVERIFY(rig.text("partySummary").contains("13 match"));
        rig.shoot("party-page");
        rig.press(Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(1080, 1920));
        rig.press(Qt::Key_S);
        QCOMPARE(rig.find<QLineEdit>("fileNameEdit")->text(), "Lake house.png");
        chooseFile(rig, rig.folder() + "/party");
        QCOMPARE(QImage(rig.folder() + "/party.png").size(), QSize(1080, 1920));

        rig.restart();
        rig.trigger("hallOfFame");
        QCOMPARE(bare(rig.find<QComboBox>("parties")->currentText()), "Lake/house · 21 to 23 October 2026");
        rig.shoot("party-hall");
        rig.click("openParty");
        rig.press(Qt::Key_N);
        rig.find<QDateTimeEdit>("partyTo")->setDateTime(instant("2026-10-21T23:30:00Z").toLocalTime());
        rig.click("accept");
        QVERIFY(rig.text("partySummary").contains("2 match"));
        rig.press(Qt::Key_P);
        QVERIFY(rig.find("preview")->accessibleDescription().contains("Lake/house"));
        rig.click("certificates");
        rig.shoot("party-print");
        QVERIFY(rig.find("preview")->accessibleDescription().contains("Signed for the table"));
    }

    void aSharedPictureBearsThePartysName()
    {
        Rig rig;
        QVERIFY(rig.library().import({evening()}));
        Archive &archive = rig.library().archive();
        Party party = parties(archive)->first();
        party.name = "Lake house";
        QVERIFY(keepParty(archive, party));
        rig.room().open("evening");
        rig.trigger("copyImage");
        const QRect foot(0, 1030, 1920, 50);
        const auto footWith = [&](const QString &name) {
            return show::sharedPicture(show::situationIn(rig.room(), archive), name, {1920, 1080}, Theme::light())
                .copy(foot);
        };
        QCOMPARE(QApplication::clipboard()->image().copy(foot), footWith("Lake house"));
        QVERIFY(footWith({}) != footWith("Lake house"));
    }

    void theShowFollowsAReplay()
    {
        Rig rig;
        const QList<Replay> matches = season(6, rig.clock.now());
        QVERIFY(rig.library().import(matches));
        Audience room(rig);
        const auto match =
            std::ranges::find(matches, GameKind::BestCard, [](const Replay &one) { return one.game.kind(); });
        QVERIFY(match != matches.end());
        rig.room().open(match->file.id);
        rig.trigger("replay");
        rig.click("next");
        QVERIFY(room.reads().startsWith(rig.text("sentence")) && room.reads().contains("round 2 of"));
        rig.click("last");
        if (const QString folder = qEnvironmentVariable("GOODCARD_SHOTS"); !folder.isEmpty())
            room.sees().save(folder + "/show-replay.png");
        rig.trigger("back");
        QVERIFY(!room.reads().contains("Final score"));
    }

    void theShowFollowsTheStoryOfGoodBoy()
    {
        Rig rig;
        QVERIFY(rig.library().import({evening()}));
        Audience room(rig);
        rig.room().open("evening");
        rig.trigger("replay");
        room.wait(4s);
        QVERIFY2(bare(room.reads()).contains("Ana had the card first."), qPrintable(room.reads()));
        rig.click("next");
        room.wait(4s);
        QVERIFY2(bare(room.reads()).contains("Ana caught Ben."), qPrintable(room.reads()));
    }
};
GOODCARD_SUITE(CeremonyTest)

} // namespace goodcard::test

#include "CeremonyTest.moc"
