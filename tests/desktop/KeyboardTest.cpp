#include "tests/projector/Audience.h"
#include "tests/support/Suite.h"
#include "tests/support/Tool.h"

#include <QKeyEvent>
#include <QScopeGuard>

namespace goodcard::test {

/// Runs under with-desktop.sh, and presses keys through its X server.
class KeyboardTest : public QObject {
    Q_OBJECT
private slots:
    void letterKeysReachAShowOnTheOnlyScreenInAnArabicLayout()
    {
        const QString keyOfC = "54"; // By its code, for which the layout has an Arabic letter.
        QCOMPARE(runTool("setxkbmap", {"ara,us"}).status, 0);
        const auto restore = qScopeGuard([] { runTool("setxkbmap", {"us"}); });
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        QVERIFY(QTest::qWaitForWindowActive(&rig.window()));
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_F5);
        QTRY_VERIFY(stage() && stage()->isActiveWindow());
        const qsizetype before = rig.match().file().moves.size();
        // Qt has no name for a key that changes the layout, and no button answers to that.
        QKeyEvent nameless(QEvent::KeyPress, 0, Qt::NoModifier);
        QApplication::sendEvent(stage(), &nameless);
        rig.settle();
        QVERIFY(rig.room().table());
        QCOMPARE(runTool("xdotool", {"key", keyOfC}).status, 0);
        QTRY_COMPARE(rig.match().file().moves.size(), before + 1);
    }
};
GOODCARD_SUITE(KeyboardTest)

} // namespace goodcard::test

#include "KeyboardTest.moc"
