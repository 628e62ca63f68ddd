#include "tests/core/Logs.h"
#include "tests/platform/ScreenReader.h"
#include "tests/support/Rig.h"
#include "ui/privacy/RoomQuestion.h"

#include <QApplication>
#include <QRegularExpression>

namespace goodcard::test {

/// Plays by what a screen reader is told, and checks the accessibility tree after every key.
class ByEarTest : public QObject {
    Q_OBJECT

    static void findFaults(QAccessibleInterface *item, QStringList &faults)
    {
        const auto *widget = qobject_cast<QWidget *>(item->object());
        if (item->state().invisible || !widget)
            return;
        const QString what = widget->metaObject()->className() + (' ' + widget->objectName());
        const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
        if (isControl && item->text(QAccessible::Name).isEmpty())
            faults.append(what + " has no name");
        for (int index = 0; index < item->childCount(); ++index) {
            if (QAccessibleInterface *child = item->child(index))
                findFaults(child, faults);
            else
                faults.append(what + " has lost a child");
        }
    }

    QString hear(Rig &rig)
    {
        rig.settle();
        QCoreApplication::processEvents();
        findFaults(QAccessible::queryAccessibleInterface(rig.front()), m_faults);
        return m_reader->takeLines().join(' ').remove(QRegularExpression("\\p{Cf}"));
    }

    QString hearAfter(Rig &rig, QKeyCombination key)
    {
        m_reader->takeLines();
        rig.press(key);
        return hear(rig);
    }

    std::optional<ScreenReader> m_reader;
    QStringList m_faults;

private slots:
    void init() { m_reader.emplace(); }

    void cleanup()
    {
        m_reader.reset();
        QCOMPARE(std::exchange(m_faults, {}).join('\n'), QString());
    }

    void everyStepOfARoundIsSaid()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.appDeals = true}});
        QVERIFY(hear(rig).contains(rig.text("heading")));
        // Deal, pass the laptop on, go to the table, give a verdict, reveal.
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_S, Qt::Key_Escape, Qt::Key_C, Qt::Key_Return}) {
            const QString before = rig.text("heading");
            const QString heard = hearAfter(rig, key);
            const QString shown = rig.text("heading").remove(QRegularExpression("\\p{Cf}"));
            QVERIFY2(rig.text("heading") != before && heard.count(shown) == 1, qPrintable(shown + " / " + heard));
        }
        QCOMPARE(rig.view<bestcard::PublicView>().rounds.size(), 1);
    }

    void theTimerTheTotalsAndTheWayHomeAreSaid()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        rig.press(Qt::Key_Return);
        VERIFY_MENTIONS(hearAfter(rig, Qt::Key_T), "2:00");
        rig.clock.advance(std::chrono::minutes(1));
        QCOMPARE(hear(rig), QString());
        rig.clock.advance(std::chrono::minutes(1));
        QCOMPARE(hear(rig), "time. no rush.");
        rig.press(Qt::Key_2);
        VERIFY_MENTIONS(hearAfter(rig, Qt::Key_2), "Eli: 2; Ben: −1");
        VERIFY_MENTIONS(hearAfter(rig, Qt::Key_Escape), "1: Good Boy!; 2: best card!");
    }

    void aTapOfSpaceSaysTheCardsOnce()
    {
        Rig rig;
        markScreenPrivate(rig.settings(), &rig.window());
        rig.start(bestcard::Setup{players(5), {.appDeals = true}});
        QVERIFY(!hearAfter(rig, Qt::Key_Return).contains("you hold"));
        QCOMPARE(hearAfter(rig, Qt::Key_Space).count("you hold"), 1);
        QVERIFY(!hearAfter(rig, Qt::Key_Return).contains("you hold"));
    }

    void aSecretVisitIsSaidButNotItsPin()
    {
        Rig rig;
        const QDateTime now = rig.clock.now();
        rig.start(goodboy::Setup{players(3), {.secret = true, .followCard = true}, 0, {}, now, now.addDays(2)});
        QVERIFY(hear(rig).contains("Ana, come!"));
        QVERIFY(hearAfter(rig, Qt::Key_Return).contains("Choose a PIN"));
        for (const Qt::Key key : {Qt::Key_4, Qt::Key_8, Qt::Key_1}) {
            const QString heard = hearAfter(rig, key);
            QVERIFY2(!heard.isEmpty() && !heard.contains(QRegularExpression("\\d")), qPrintable(heard));
        }
        const QString page = hearAfter(rig, Qt::Key_0);
        VERIFY_MENTIONS(page, "You start with the card.");
        VERIFY_MENTIONS(page, "G: Got it");
        QVERIFY2(!page.contains("4810"), qPrintable(page));
        const QString next = hearAfter(rig, Qt::Key_G);
        QVERIFY2(next.count("Ben, come!") == 1 && !next.contains("You start"), qPrintable(next));
    }

    void aMessageIsSaid()
    {
        Rig rig;
        hear(rig);
        rig.desk().say("Saved as night.goodcard.");
        QCOMPARE(hear(rig), "Saved as night.goodcard.");
    }
};
GOODCARD_SUITE(ByEarTest)

} // namespace goodcard::test

#include "ByEarTest.moc"
