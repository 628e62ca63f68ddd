#include "tests/core/Logs.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

namespace goodcard::test {

class PasteTest : public QObject {
    Q_OBJECT

    static void paste(Rig &rig, const QString &text)
    {
        QApplication::clipboard()->setText(text);
        rig.press(Qt::CTRL | Qt::Key_V);
    }

private slots:
    void aPasteIsUndoneInOneStep()
    {
        Rig rig;
        rig.press(Qt::Key_1);
        paste(rig, "Ana, Ben and Cleo");
        paste(rig, "Coming too:\nDev\tdev@example.org\nEli\teli@example.org");
        QCOMPARE(rig.room().state().showing<page::SetUp>()->names, players(5));
        rig.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(rig.room().state().showing<page::SetUp>()->names, players(3));
        rig.press(Qt::CTRL | Qt::Key_Z);
        rig.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(rig.room().state().showing<page::SetUp>()->names, QStringList());
        QCOMPARE(rig.find<QLineEdit>("nameField")->text(), "");
    }

    void theHostChoosesAmongReadings()
    {
        Rig rig;
        rig.press(Qt::Key_1);
        paste(rig, "Ann\tLee\nBen\tRoy");
        rig.shoot("readings");
        rig.press(Qt::Key_Escape);
        QCOMPARE(rig.room().state().showing<page::SetUp>()->names, QStringList());
        paste(rig, "Ann\tLee\nBen\tRoy");
        rig.press(Qt::Key_2);
        QCOMPARE(rig.room().state().showing<page::SetUp>()->names, (QStringList{"Ann Lee", "Ben Roy"}));
    }
};
GOODCARD_SUITE(PasteTest)

} // namespace goodcard::test

#include "PasteTest.moc"
