#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace goodcard::test {

class OverruleTest : public QObject {
    Q_OBJECT
private slots:
    void addsAPlayerAndUndoesItAfterARestart()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        rig.press(Qt::CTRL | Qt::Key_J);
        rig.type("Zoe");
        rig.shoot("join");
        rig.press(Qt::Key_Return);
        QCOMPARE(namesOf(rig.match().publicView()).last(), "Zoe");
        rig.restart();
        rig.shoot("window");
        rig.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(namesOf(rig.match().publicView()), players(5));
    }
};
GOODCARD_SUITE(OverruleTest)

} // namespace goodcard::test

#include "OverruleTest.moc"
