#include "tests/core/Logs.h"
#include "ui/common/Button.h"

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

    static QStringList names(Rig &rig) { return rig.room().lobby().names(); }

    static void clickOffer(Rig &rig, const QString &label)
    {
        for (Button *button : rig.window().findChildren<Button *>()) {
            if (button->label() == label && button->isVisible()) {
                QTest::mouseClick(button, Qt::LeftButton);
                rig.settle();
                return;
            }
        }
        QFAIL(qPrintable(label + " is not offered"));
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

    void theHostChoosesAColumnAndMayChooseAgain()
    {
        Rig rig;
        rig.press(Qt::Key_1);
        paste(rig, "Ann\tLee\nBen\tRoy");
        rig.shoot("paste-columns");
        QCOMPARE(rig.front(), &rig.window());
        QCOMPARE(rig.text("pasteCaption"), "Which column has the names?");
        rig.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(rig.text("pasteCaption"), "");
        QCOMPARE(names(rig), QStringList());
        paste(rig, "Ann\tLee\nBen\tRoy");
        rig.press(Qt::Key_3);
        QCOMPARE(names(rig), (QStringList{"Ann Lee", "Ben Roy"}));
        clickOffer(rig, "Ann · Ben");
        QCOMPARE(names(rig), (QStringList{"Ann", "Ben"}));
        rig.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(names(rig), QStringList());
    }

    void whatWasLeftOutComesBackWithOneClick()
    {
        Rig rig;
        rig.press(Qt::Key_1);
        paste(rig, "Saturday game night\n1. Ana ✅\n2. Ben (late, after 9)\n3. Cleo");
        rig.shoot("paste-left-out");
        QCOMPARE(names(rig), players(3));
        QCOMPARE(rig.window().findChildren<Button *>("haveBack").size(), 3);
        clickOffer(rig, "Ben (late, after 9)");
        clickOffer(rig, "Saturday game night");
        QCOMPARE(names(rig), (QStringList{"Ana", "Ben (late, after 9)", "Cleo", "Saturday game night"}));
        rig.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(names(rig), QStringList());
        QVERIFY(!rig.find("haveBack"));
    }

    void aSheetsOtherColumnsAreOfferedAndFitTheWindow()
    {
        Rig rig;
        rig.press(Qt::Key_2);
        QString sheet = "Timestamp\tYour name\tDiet\n";
        for (const QString &name : players(9))
            sheet += "1/2/26 19:30\t" + name + " Featherstonehaugh-Cholmondeley\tVegan\n";
        paste(rig, sheet);
        rig.shoot("paste-sheet");
        QCOMPARE(names(rig).size(), 9);
        const QWidget *last = rig.find("removePlayer");
        QCOMPARE(last->visibleRegion().boundingRect(), last->rect());
        clickOffer(rig, "The column “Diet”");
        QCOMPARE(names(rig), QStringList(9, "Vegan"));
    }

    void startWaitsForTheAnswerAndStaysInView()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(9)});
        rig.room().close();
        rig.press(Qt::Key_1);
        paste(rig, "Zoe, Yan");
        paste(rig, "- Anna\n- Bob (maybe, late)\n- Kim & Lou");
        rig.click("start");
        QVERIFY(!rig.room().table());
        QCOMPARE(rig.text("message"), rig.text("pasteCaption"));
        const QWidget *start = rig.find("start");
        QCOMPARE(start->visibleRegion().boundingRect(), start->rect());
        rig.shoot("paste-unanswered");
        rig.press(Qt::Key_2);
        QVERIFY(!rig.find("message"));
        rig.click("start");
        QCOMPARE(namesOf(rig.state().view).size(), 6);
    }

    void aSingleNameIsTakenAsItStands()
    {
        Rig rig;
        rig.press(Qt::Key_1);
        rig.type("Sam (tall)");
        rig.press(Qt::Key_Return);
        QCOMPARE(names(rig), QStringList("Sam (tall)"));
        QCOMPARE(rig.text("pasteCaption"), "");
    }
};
GOODCARD_SUITE(PasteTest)

} // namespace goodcard::test

#include "PasteTest.moc"
