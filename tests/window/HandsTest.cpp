#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/common/PlayerTile.h"
#include "ui/platform/SystemKeys.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMenu>
#include <QScrollBar>
#include <QWindow>

namespace goodcard::test {

/// Mice, fingers and keyboards as people have them.
class HandsTest : public QObject {
    Q_OBJECT

    static void startOpenMatch(Rig &rig) { rig.start(goodboy::Setup{players(5), {}, 0, {}, rig.clock.now(), {}}); }
    static const goodboy::CardView &card(Rig &rig) { return *rig.state().card(); }

    /// The key at the place of `usKey`, on a layout that has `character` there.
    static void pressAt(Rig &rig, Qt::Key usKey, QChar character, Qt::KeyboardModifiers modifiers = {})
    {
        quint32 scanCode = 0;
        while (desktop::keyAtPlace(scanCode) != usKey)
            ++scanCode;
        QKeyEvent press(QEvent::KeyPress, character.toUpper().unicode(), modifiers, scanCode, 0, 0, character);
        QCoreApplication::sendEvent(rig.window().windowHandle(), &press);
        rig.settle();
    }

    static QPoint middleOf(Rig &rig, const QWidget *widget)
    {
        return widget->mapTo(&rig.window(), widget->rect().center());
    }

private slots:
    void placesAreKnownOnEachSystem()
    {
        QCOMPARE(desktop::keyAtPlace(0x2E, QOperatingSystemVersion::Windows), Qt::Key_C);
        QCOMPARE(desktop::keyAtPlace(0x0B, QOperatingSystemVersion::Windows), Qt::Key_0);
        QCOMPARE(desktop::keyAtPlace(54, QOperatingSystemVersion::Unknown), Qt::Key_C);
        QCOMPARE(desktop::keyAtPlace(38, QOperatingSystemVersion::Unknown), Qt::Key_A);
        QCOMPARE(desktop::keyAtPlace(24, QOperatingSystemVersion::Unknown), Qt::Key_Q);
        QCOMPARE(desktop::keyAtPlace(65, QOperatingSystemVersion::Unknown), Qt::Key_unknown);
    }

    void aKeyActsByItsPlaceWhenItsCharacterMeansNothing()
    {
        Rig rig;
        startOpenMatch(rig);
        pressAt(rig, Qt::Key_C, u'с');
        pressAt(rig, Qt::Key_2, u'é');
        QCOMPARE(card(rig).events.size(), 1);
        QCOMPARE(card(rig).events.last().fact.kind, goodboy::Fact::Challenge);
        QCOMPARE(card(rig).handler, 1);

        pressAt(rig, Qt::Key_Z, u'я', Qt::ControlModifier);
        QVERIFY(card(rig).events.isEmpty());
        // Dvorak has a J there.
        pressAt(rig, Qt::Key_C, u'j');
        QVERIFY(rig.find("challenge"));
    }

    void aFieldGetsTheCharacter()
    {
        Rig rig;
        rig.press(Qt::Key_1);
        pressAt(rig, Qt::Key_2, u'é');
        QCOMPARE(QApplication::focusWidget()->property("text").toString(), "é");
    }

    void escapeLeavesAQuestionBeforeTheMatch()
    {
        Rig rig;
        startOpenMatch(rig);
        rig.click("challenge");
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.find("challenge"));
        rig.press(Qt::Key_Escape);
        QVERIFY(!rig.room().table());
    }

    void theSecondHalfOfADoubleClickLandsNowhere()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.appDeals = true}});
        rig.press(Qt::Key_Return);
        rig.room().close();
        const QWidget *list = rig.find("running");
        QTest::mouseDClick(rig.window().windowHandle(), Qt::LeftButton, {},
                           list->mapTo(&rig.window(), QPoint(200, 20)));
        QVERIFY(rig.find("peek"));
        QCOMPARE(rig.state().round()->looks[0], 0);
    }

    void aTilesDotsLeadToItsPlayer()
    {
        Rig rig;
        startOpenMatch(rig);
        QWidget *tile = rig.find("seat3");
        QTest::mouseClick(tile, Qt::LeftButton, {}, {tile->width() - 15, tile->height() / 2});
        QVERIFY(card(rig).events.isEmpty());
        rig.choose("handOver");
        QCOMPARE(card(rig).handler, 2);

        // The Handler's is no choice, so all of it leads there.
        rig.click("seat3");
        rig.choose("rename");
        rig.type("Chloe");
        rig.press(Qt::Key_Return);
        QCOMPARE(namesOf(rig.state().view)[2], "Chloe");
    }

    void moreHasWhatCanBeDoneAndHasNoButton()
    {
        Rig rig;
        startOpenMatch(rig);
        rig.click("seat2");
        rig.click("more");
        QStringList offered;
        for (const QAction *action : QApplication::activePopupWidget()->actions())
            offered.append(action->objectName());
        for (const char *name : {"players", "join", "commands", "deadline", "delete"})
            QVERIFY2(offered.contains(name), name);
        for (const char *name : {"undo", "finish", "rematch"})
            QVERIFY2(!offered.contains(name), name);
        rig.choose("deadline");
        QVERIFY(rig.find("endsAt"));
    }

    void aFingerScrollsAListAndTapsALine()
    {
        Rig rig;
        rig.start(goodboy::Setup{players(5), {}, 0, {}, rig.clock.now(), {}});
        for (int step = 0; step < 30; ++step)
            rig.type(step % 2 == 0 ? "c2" : "c1");
        const auto *list = rig.find<QAbstractItemView>("events");
        QWindow *window = rig.window().windowHandle();
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const QPoint start = middleOf(rig, list);

        QTest::touchEvent(window, screen.get()).press(0, start);
        QTest::touchEvent(window, screen.get()).release(0, start);
        QVERIFY(rig.find("removeLine"));
        rig.click("cancel");

        const QPoint lower = start + QPoint(0, 40);
        QTest::touchEvent(window, screen.get()).press(0, lower);
        for (int moved = 10; moved <= 100; moved += 10)
            QTest::touchEvent(window, screen.get()).move(0, lower - QPoint(0, moved));
        QTRY_VERIFY(list->verticalScrollBar()->value() > 0);
        QTest::touchEvent(window, screen.get()).release(0, lower - QPoint(0, 100));
        QCOMPARE(rig.front(), &rig.window());
    }
};
GOODCARD_SUITE(HandsTest)

} // namespace goodcard::test

#include "HandsTest.moc"
