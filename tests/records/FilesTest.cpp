#include "core/archive/Backup.h"
#include "tests/records/Samples.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/records/MatchFiles.h"

#include <QAction>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace goodcard::test {

namespace {

/// Whether the window took them as copies.
bool dropUrls(Rig &rig, const QList<QUrl> &urls)
{
    QMimeData data;
    data.setUrls(urls);
    const Qt::DropActions offered = Qt::CopyAction | Qt::MoveAction;
    const QPoint middle = rig.window().rect().center();
    QDragEnterEvent enter(middle, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(rig.window().windowHandle(), &enter);
    QDropEvent drop(middle, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    if (enter.isAccepted())
        QCoreApplication::sendEvent(rig.window().windowHandle(), &drop);
    rig.settle();
    return drop.isAccepted() && drop.dropAction() == Qt::CopyAction;
}

QUrl fileOfEvening(const Rig &rig, int index)
{
    const QString path = QStringLiteral("%1/evening #%2.json").arg(rig.folder()).arg(index);
    putFile(path, writeMatchFile(fiveEvenings().at(index).file));
    return QUrl::fromLocalFile(path);
}

qsizetype storedMatches(Rig &rig)
{
    return rig.library().archive().list(Archive::All)->size();
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT
private slots:
    void savesAMatchAndOpensItElsewhere()
    {
        const QTemporaryDir stick;
        {
            Rig rig;
            QVERIFY(!rig.window().findChild<QAction *>("saveFile")->isEnabled());
            QVERIFY(rig.library().import(fiveEvenings()));
            rig.room().open("fourth");
            rig.press(Qt::CTRL | Qt::Key_S);
            QVERIFY(qobject_cast<QFileDialog *>(rig.front())
                        ->selectedFiles()
                        .value(0)
                        .endsWith("/best-card-2026-03-04-Ana-Ben-Cleo-Dev-Eli.goodcard"));
            chooseFile(rig, stick.filePath("night"));
            QVERIFY(rig.text("message").contains("night.goodcard"));
            rig.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
            chooseFile(rig, "night"); // In the folder that was used last.
            QVERIFY(contentsOf(stick.filePath("night.csv")).startsWith("\xEF\xBB\xBFround,"));
        }
        Rig rig;
        rig.press(Qt::CTRL | Qt::Key_O);
        chooseFile(rig, stick.filePath("night.goodcard"));
        QVERIFY(rig.room().table());
        QCOMPARE(rig.match().id(), "fourth");
        QCOMPARE(rig.match().file().moves, fiveEvenings().at(3).file.moves);
    }

    void asksBeforeWritingSecrets_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::newRow("saveFile") << "goodcard";
        QTest::newRow("exportCsv") << "csv";
        QTest::newRow("backUp") << "goodcard-backup";
    }

    void asksBeforeWritingSecrets()
    {
        QFETCH(QString, suffix);
        Rig rig;
        rig.settings().set(setting::lastFolder, rig.folder());
        QVERIFY(rig.start(bestcard::Setup{players(5), {.appDeals = true}}).attempt(bestcard::StartRound()));
        rig.trigger(QTest::currentDataTag());
        rig.shoot(QTest::currentDataTag());
        QVERIFY(rig.text("question").contains("secrets"));
        rig.press(Qt::Key_Return); // A hasty Enter cancels.
        QCOMPARE(rig.front(), &rig.window());

        rig.trigger(QTest::currentDataTag());
        rig.click("accept");
        chooseFile(rig, "copy");
        QVERIFY(!contentsOf(rig.folder() + "/copy." + suffix).isEmpty());
    }

    void writesNoSecretsThatCameAfterTheQuestion()
    {
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(5), {.appDeals = true}});
        rig.trigger("saveFile");
        QVERIFY(table.attempt(bestcard::StartRound()));
        chooseFile(rig, rig.folder() + "/copy.json");
        QVERIFY(loadMatchFile(rig.folder() + "/copy.json")->file.moves.isEmpty());

        QVERIFY(table.attempt(bestcard::Verdict{bestcard::Choice::centre()}) && table.attempt(bestcard::Reveal()));
        rig.trigger("backUp");
        QVERIFY(table.attempt(bestcard::StartRound()));
        chooseFile(rig, rig.folder() + "/copy");
        QVERIFY(rig.text("message").contains("Nothing was saved"));
        QVERIFY(!QFile::exists(rig.folder() + "/copy.goodcard-backup"));
    }

    void saysWhyAFileCannotBeWritten()
    {
        Rig rig;
        rig.start(goodboy::Setup{players(2)});
        rig.trigger("saveFile");
        chooseFile(rig, rig.folder() + "/no/such/folder.json");
        QVERIFY(rig.text("message").contains("folder.json cannot be written"));
    }

    void opensAFileThatTheSystemSends()
    {
        Rig rig;
        QFileOpenEvent doubleClick(fileOfEvening(rig, 0));
        QCoreApplication::sendEvent(qApp, &doubleClick);
        QVERIFY(rig.room().table());
        QCOMPARE(rig.match().id(), "first");
    }

    void takesDroppedFiles()
    {
        Rig rig;
        QVERIFY(!dropUrls(rig, {QUrl("mailto:ana")}));
        QVERIFY(dropUrls(rig, {fileOfEvening(rig, 0)}));
        QCOMPARE(rig.match().id(), "first");

        const QString broken = rig.folder() + "/broken.json";
        putFile(broken, "{\"format\":");
        QVERIFY(dropUrls(rig, {fileOfEvening(rig, 1), QUrl::fromLocalFile(broken)}));
        QVERIFY(rig.text("message").contains("broken.json: The JSON is broken"));
        QCOMPARE(storedMatches(rig), 1);

        QVERIFY(dropUrls(rig, {fileOfEvening(rig, 0), fileOfEvening(rig, 1), fileOfEvening(rig, 2)}));
        QCOMPARE(storedMatches(rig), 3);
        QCOMPARE(rig.match().id(), "first");
    }

    void restoresIntoTheOpenMatch()
    {
        Script match("weekend", goodboy::Setup{players(3)});
        Rig rig;
        QVERIFY(rig.library().import({match.replay()}));
        rig.room().open("weekend");
        ScratchArchive other(fiveEvenings() << match.play(goodboy::Catch{0, 1}).replay());
        const QString path = other.path("all.goodcard-backup");
        QVERIFY(backUp(other.archive, path));

        rig.press(Qt::CTRL | Qt::SHIFT | Qt::Key_B);
        chooseFile(rig, path);
        QVERIFY(rig.text("message").startsWith("Restored 6 match"));
        QCOMPARE(standingsOf(rig.match().publicView()).at(1).score, 1);
        QVERIFY(dropUrls(rig, {QUrl::fromLocalFile(path)}));
        QVERIFY(rig.text("message").contains("already had 6"));
    }

    void makesSafeFileNames()
    {
        QCOMPARE(fileStem({.players = {"../../etc/passwd", "C:\\Jo", "🐶", ".hidden", "Zoë\n*?", "山田 太郎"}}),
                 "good-boy-etc-C-hidden-Zoë-山田");
        QVERIFY(fileStem({.players = QStringList(50, QString(64, u'山'))}).toUtf8().size() <= 120);
    }
};
GOODCARD_SUITE(FilesTest)

} // namespace goodcard::test

#include "FilesTest.moc"
