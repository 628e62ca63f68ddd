#include "tests/print/Pdf.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QFileDialog>
#include <QSignalSpy>

namespace goodcard::test {

class PrintPageTest : public QObject {
    Q_OBJECT

    static QString previewed(Rig &rig) { return rig.find("preview")->accessibleDescription(); }

    static QFileDialog *askToSave(Rig &rig)
    {
        rig.press(Qt::Key_S);
        return qobject_cast<QFileDialog *>(rig.front());
    }

private slots:
    void offersKitsAndBlankSheetsWithoutAMatch()
    {
        Rig rig;
        rig.press(Qt::CTRL | Qt::Key_P);
        QVERIFY(!rig.find("matchSheet"));
        QVERIFY(previewed(rig).contains("The spare card"));
        rig.shoot("print-home");
        rig.press(Qt::Key_3);
        QCOMPARE(rig.text("pagePosition"), "Pages 1 to 2 of 11");
        rig.press(Qt::Key_PageDown);
        QCOMPARE(rig.text("pagePosition"), "Pages 3 to 4 of 11");
        QVERIFY(previewed(rig).contains("teapot"));
        rig.shoot("print-cards");
        rig.press(Qt::Key_4);
        QCOMPARE(rig.text("pagePosition"), "Page 1 of 1");
        rig.press(Qt::Key_Escape);
        QVERIFY(!rig.find("printPage"));
    }

    void saysThatThereIsNoPrinter()
    {
        Rig rig;
        rig.trigger("print");
        const QSignalSpy said(&rig.desk(), &Desk::said);
        rig.press(Qt::Key_Return);
        QCOMPARE(said.size(), 1);
        QVERIFY(said[0][0].toString().startsWith("No printer is set up"));
    }

    void thePreviewFollowsAnOpenMatch()
    {
        Rig rig;
        Table &table = rig.start(goodboy::Setup{.players = awkwardNames()});
        rig.trigger("print");
        QVERIFY(table.attempt(goodboy::Catch{5, 6}));
        QVERIFY(previewed(rig).contains("Sam (1) caught Sam (2)."));
        rig.shoot("print-match");
        rig.click("goodBoyKit");
        QVERIFY(previewed(rig).contains("山田 太郎"));
    }

    void aSecretCatchChangesNothingOnThePage()
    {
        Rig rig;
        Table &table = rig.start(goodboy::Setup{.players = players(4), .rules = {.secret = true}});
        rig.trigger("print");
        const QImage before = rig.find("printPage")->grab().toImage();
        QVERIFY(table.attempt(goodboy::Catch{0, 1}));
        rig.press(Qt::Key_1);
        QCOMPARE(rig.find("printPage")->grab().toImage(), before);
    }

    void savesAPdfOnThePaperThatWasChosenLastTime()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        rig.trigger("print");
        rig.press(Qt::Key_L);
        rig.restart();
        rig.settings().set(setting::lastFolder, rig.folder());
        rig.trigger("print");
        QVERIFY(askToSave(rig));
        rig.press(Qt::Key_Return);
        const Pdf pdf = Pdf::at(rig.folder() + "/best card score sheet.pdf");
        QCOMPARE(pdf.pageSize(), QSize(216, 279));
        QVERIFY(pdf.text().contains("Cleo"));
    }

    void saysWhyAPdfCannotBeSaved()
    {
        Rig rig;
        rig.settings().set(setting::lastFolder, rig.folder());
        rig.trigger("print");
        const QSignalSpy said(&rig.desk(), &Desk::said);
        QFileDialog *dialog = askToSave(rig);
        QVERIFY(dialog);
        emit dialog->fileSelected(rig.folder() + "/unplugged/kit.pdf");
        QCOMPARE(said.size(), 1);
        QVERIFY(said[0][0].toString().contains("kit.pdf cannot be written"));
        QVERIFY(said[0][1].toBool());
    }
};
GOODCARD_SUITE(PrintPageTest)

} // namespace goodcard::test

#include "PrintPageTest.moc"
