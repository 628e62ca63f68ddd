#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/platform/Displays.h"

#include <QPointer>

namespace goodcard {

namespace {

/// A system on which a display can be lit without Qt's screens changing, as Windows does for "Duplicate".
struct FakeDisplays {
    QStringList lit{"laptop"};
    QList<std::pair<QPointer<QObject>, std::function<void()>>> watchers;

    static FakeDisplays &only()
    {
        static FakeDisplays displays;
        return displays;
    }

    void light(const QString &name)
    {
        lit.append(name);
        for (const auto &[context, changed] : QList(watchers)) {
            if (context)
                changed();
        }
    }
};

} // namespace

QStringList desktop::litDisplays()
{
    return FakeDisplays::only().lit;
}

void desktop::watchDisplays(QObject *context, const std::function<void()> &changed)
{
    FakeDisplays::only().watchers.append({context, changed});
}

namespace test {

class DuplicateDisplayTest : public QObject {
    Q_OBJECT
private slots:
    void coversTheCardsAndAsksAboutTheRoomAgain()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5), {.appDeals = true}});
        rig.press(Qt::Key_Return);
        QWidget *cards = rig.window().focusWidget();
        const auto areShown = [&] {
            rig.settle();
            return cards->accessibleName().startsWith("you noted");
        };
        QTest::keyPress(cards, Qt::Key_Space);
        QVERIFY(areShown());

        FakeDisplays::only().light("TV");
        QVERIFY(!areShown());

        QTest::keyRelease(cards, Qt::Key_Space);
        QTest::keyPress(cards, Qt::Key_Space);
        QVERIFY(!areShown());
        QCOMPARE(rig.front()->objectName(), "roomQuestion");
    }
};
GOODCARD_SUITE(DuplicateDisplayTest)

} // namespace test

} // namespace goodcard

#include "DuplicateDisplayTest.moc"
