#include "tests/core/Logs.h"
#include "tests/projector/Audience.h"
#include "ui/common/Words.h"
#include "ui/goodboy/TimeField.h"
#include "ui/print/Document.h"

#include <QComboBox>
#include <QScopeGuard>
#include <QSignalSpy>

namespace goodcard::test {

/// Keyboards, clickers, clocks and regional settings as rooms really have them.
class EquipmentTest : public QObject {
    Q_OBJECT

    static void sendSpace(Rig &rig, QEvent::Type type, bool repeats, quint64 time)
    {
        QKeyEvent event(type, Qt::Key_Space, {}, " ", repeats);
        event.setTimestamp(time);
        QApplication::sendEvent(rig.front()->focusWidget(), &event);
        rig.settle();
    }

private slots:
    void aHeldKeyAnswersNoQuestion()
    {
        Rig rig;
        rig.settings().set(setting::privateDisplays, {});
        rig.start(bestcard::Setup{players(5), {.appDeals = true}});
        rig.press(Qt::Key_Return);
        sendSpace(rig, QEvent::KeyPress, false, 1);
        for (const quint64 time : {500, 540, 580, 620}) {
            // On X11, Qt fails to mark some of the repeats.
            sendSpace(rig, QEvent::KeyRelease, time < 550, time);
            sendSpace(rig, QEvent::KeyPress, time < 550, time);
        }
        sendSpace(rig, QEvent::KeyRelease, false, 650);
        QCOMPARE(rig.front()->objectName(), "roomQuestion");
        sendSpace(rig, QEvent::KeyPress, false, 900);
        sendSpace(rig, QEvent::KeyRelease, false, 950);
        QCOMPARE(rig.front(), &rig.window());
    }

    void aClickerStepsALessonARevealAndAFinale()
    {
        Rig rig;
        Table &goodBoy = rig.start(goodboy::Setup{players(3)});
        QVERIFY(goodBoy.attempt(goodboy::Catch{0, 1}) && goodBoy.attempt(Finish()));
        rig.press(Qt::Key_PageDown);
        rig.trigger("replay");
        rig.press(Qt::Key_PageDown);
        QCOMPARE(rig.table().teller().storyStep(), 1);
        rig.press(Qt::Key_PageUp);
        QCOMPARE(rig.table().teller().storyStep(), 0);

        Table &bestCard = rig.start(bestcard::Setup{players(5), {.appDeals = true}});
        QVERIFY(bestCard.attempt(bestcard::LastRound()) && bestCard.attempt(bestcard::StartRound()));
        QVERIFY(bestCard.attempt(bestcard::Verdict{bestcard::Choice::centre()}));
        rig.press(Qt::Key_PageDown);
        QCOMPARE(rig.state().phase(), Phase::Finale);
        rig.press(Qt::Key_PageDown);
        QCOMPARE(rig.state().phase(), Phase::Result);

        rig.press(Qt::Key_F1);
        const Audience room(rig, Audience::FullScreen);
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp}) {
            QTest::keyClick(stage(), key);
            rig.settle();
        }
        QCOMPARE(rig.room().state().showing<page::Lesson>()->step, 1);
    }

    void theTimerRingsOnceWithOrWithoutTheShow()
    {
        Rig rig;
        const QSignalSpy played(rig.desk().findChild<Speaker *>(), &Speaker::played);
        Table &table = rig.start(bestcard::Setup{players(5)});
        QVERIFY(table.attempt(bestcard::StartRound()) && table.attempt(bestcard::SetTimer{hour(1)}));
        rig.clock.set(hour(1));
        QCOMPARE(played, (QList<QVariantList>{{QVariant::fromValue(Sound::TimeUp)}}));

        QVERIFY(table.attempt(bestcard::SetTimer{hour(2)}));
        Audience room(rig);
        room.wait(std::chrono::hours(1));
        room.wait(std::chrono::seconds(1));
        QCOMPARE(room.heard.count(Sound::TimeUp), 1);
    }

    void aPhonesEntryStaysInOrderWhenTheClockIsSetBack()
    {
        Rig rig;
        Table &table = rig.start(goodboy::Setup{.players = players(3), .startsAt = hour(0)});
        rig.clock.set(hour(3));
        QVERIFY(table.attempt(goodboy::Catch{0, 1}, {.at = rig.clock.now()}));
        rig.clock.set(hour(2));
        QVERIFY(table.attempt(goodboy::Catch{1, 2}, {.at = rig.clock.now().addMSecs(-300)}));
        QVERIFY(table.attempt(goodboy::Challenge{0, 1}, {.at = hour(1)}));
        const auto card = rig.view<goodboy::PublicView>().card;
        QCOMPARE(card->handler, 2);
        QCOMPARE(card->events.first().fact.at, hour(1));
    }

    void aClockThatWasAheadUsesUpNoReminder()
    {
        Rig rig;
        rig.start(goodboy::Setup{.players = players(3), .startsAt = hour(0), .endsAt = hour(5)});
        rig.clock.set(hour(100));
        QTRY_VERIFY(rig.text("message").contains("Time ran out"));
        rig.clock.set(hour(1));
        QTRY_VERIFY(!Annex::from(must(rig.library().archive().annex(rig.table().id()))).reminded);
        rig.clock.set(hour(4));
        QTRY_VERIFY(rig.text("message").contains("ends in 1 hour"));

        for (const qint64 secondsLeft : {-1800, 1800, 600}) {
            rig.clock.set(hour(5).addSecs(-secondsLeft));
            rig.settle();
        }
        QTRY_VERIFY(rig.text("message").contains("ends in 10 minutes"));
    }

    void aDeadlineInTheSkippedHourSaysWhatBecomesOfIt()
    {
        Rig rig;
        rig.start(goodboy::Setup{.players = players(3), .endsAt = instant("2027-03-28T00:30:00Z")});
        rig.trigger("deadline");
        QCOMPARE(rig.text("timeRemark"), "");
        rig.find<goodboy::TimeField>("endsAt")->setSelectedSection(QDateTimeEdit::HourSection);
        rig.type("02");
        VERIFY_MENTIONS(rig.text("timeRemark"), "it will be Sun 28 Mar 2027, 03:30");
        rig.shoot("skipped-hour");
        rig.click("accept");
        QCOMPARE(rig.view<goodboy::PublicView>().endsAt, instant("2027-03-28T01:30:00Z"));

        rig.room().close();
        rig.press(Qt::Key_1);
        rig.find<QComboBox>("duration")->setCurrentText("Until a date");
        rig.find<QDateTimeEdit>("until")->setDate({2027, 3, 28});
        rig.find<QDateTimeEdit>("until")->setTime({2, 15});
        VERIFY_MENTIONS(rig.text("clockNote"), "it will be Sun 28 Mar 2027, 03:15");
    }

    void wordsFollowTheLanguageAndFormatsTheRegion()
    {
        const auto restore = qScopeGuard([usual = QLocale()] {
            for (const char *name : {"LC_TIME", "LC_PAPER", "LC_NUMERIC"})
                qunsetenv(name);
            qputenv("LC_ALL", "C.UTF-8");
            QLocale::setDefault(usual);
        });
        qunsetenv("LC_ALL");
        qputenv("LC_TIME", "de_DE.UTF-8");
        qputenv("LC_NUMERIC", "de_DE.UTF-8");
        qputenv("LC_PAPER", "en_US.UTF-8");
        Rig rig;
        QCOMPARE(words::dayAndTime(hour(0)), "Fri, 19:00");
        QCOMPARE(printing::usualPaper(), printing::Paper::Letter);
        VERIFY_MENTIONS(rig.window().findChild<QAction *>("exportCsv")->text(), "semicolons");
        qputenv("LC_TIME", "en_US.UTF-8");
        const Language german("de");
        QCOMPARE(words::dayAndTime(hour(0)).simplified(), "Fr., 7:00 PM");
    }
};
GOODCARD_SUITE(EquipmentTest)

} // namespace goodcard::test

#include "EquipmentTest.moc"
