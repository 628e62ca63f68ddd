#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace goodcard::test {

class LessonTest : public QObject {
    Q_OBJECT

    /// Pages through the lesson, and returns all that it showed. Empty if a step does not fit the window.
    static QString takeLesson(Rig &rig, const QString &shots)
    {
        QString shown;
        rig.press(Qt::Key_F1);
        while (const auto *lesson = rig.room().state().showing<page::Lesson>()) {
            rig.shoot(shots + QString::number(lesson->step + 1));
            const auto *scroller =
                rig.window().centralWidget()->findChild<QScrollArea *>({}, Qt::FindDirectChildrenOnly);
            if (scroller->verticalScrollBar()->maximum() > 0
                || !rig.room().narration().endsWith(rig.text("lessonText")))
                return {};
            for (const QLabel *label : scroller->findChildren<QLabel *>())
                shown += label->text() + '\n';
            rig.press(Qt::Key_Return);
        }
        return shown;
    }

private slots:
    void bestCardIsTaughtByTheMatchesRules()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.target = 6, .bestColour = true, .appDeals = true}});
        const QString lesson = takeLesson(rig, "lesson-best-card-");
        for (const char *point : {"go back", "never show your card", "our advice, not a rule", "vouch",
                                  "nobody noted a moon", "with a player, missed", "voting not to vote", "first to 6"})
            QVERIFY2(lesson.contains(point), point);
        rig.start(bestcard::Setup{players(5)});
        const QString plain = takeLesson(rig, "lesson-plain-");
        QVERIFY(plain.contains("first to 10") && !plain.contains("green"));
    }

    void goodBoyIsTaughtByItsWayOfPlaying()
    {
        Rig rig;
        const QString lesson = takeLesson(rig, "lesson-good-boy-");
        for (const char *point : {"call it the card", "Drop it", "Repeat a given word", "We added",
                                  "Keep secret who has it", "Keep secret who is out", "hands and pockets", "decline",
                                  "Nobody has to touch the app", "Notes only jog the memory", "checks their number"})
            QVERIFY2(lesson.contains(point), point);
        QVERIFY(!lesson.contains("coin") && !lesson.contains("drawn in secret"));
        rig.start(goodboy::Setup{players(3), {.marksToLose = 5}, 0, QStringList{"Sit", "Roll over"}, rig.clock.now()});
        const QString open = takeLesson(rig, "lesson-open-");
        QVERIFY(open.contains("Roll over") && open.contains("out with 5") && !open.contains("Tell the story")
                && !open.contains("Drop it"));
        QVERIFY(!open.contains("We added") && !open.contains("Keep secret"));
    }

    void aSecretDrawAndAPaperCardHaveTheirOwnWords()
    {
        Rig rig;
        rig.start(goodboy::Setup{players(3), {.secret = true}, 0, {}, rig.clock.now()});
        QVERIFY(takeLesson(rig, "lesson-secret-draw-").contains("drawn in secret"));
        rig.start(goodboy::Setup{players(3), {.paper = true}, 0, {}, rig.clock.now()});
        const QString paper = takeLesson(rig, "lesson-paper-");
        QVERIFY(paper.contains("each X on the printed card") && paper.contains("checks their number"));
        QVERIFY(!paper.contains("phone"));
    }

    void aSetUpIsTaughtAsItStands()
    {
        Rig rig;
        rig.press(Qt::Key_2);
        rig.click("houseRules");
        rig.click("floorAtZero");
        QVERIFY(takeLesson(rig, "lesson-set-up-").contains("scores stop at zero."));
    }
};
GOODCARD_SUITE(LessonTest)

} // namespace goodcard::test

#include "LessonTest.moc"
