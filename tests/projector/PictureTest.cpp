#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QProcess>

namespace goodcard::test {

namespace {

/// Qt smooths the edges of large letters a little differently the first time that it draws them.
bool looksTheSame(const QImage &one, const QImage &other)
{
    return one.size() == other.size() && one.format() == other.format()
        && std::equal(one.bits(), one.bits() + one.sizeInBytes(), other.bits(),
                      [](int a, int b) { return std::abs(a - b) < 64; });
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;
    QString m_complaint;

    QString output() const { return m_folder.filePath("out.png"); }

    int picture(Rig &rig, const QStringList &options)
    {
        QFile file(m_folder.filePath("match.json"));
        if (!file.open(QIODevice::WriteOnly))
            return -1;
        file.write(writeMatchFile(rig.match().file()));
        file.close();
        QProcess program;
        program.start(programPath(), QStringList{"picture", file.fileName(), "--lang", "en"} + options);
        program.waitForFinished();
        m_complaint = QString::fromUtf8(program.readAllStandardError());
        return program.exitCode();
    }

private slots:
    void init() { QFile::remove(output()); }

    void commandAndWindowDrawTheSame()
    {
        Rig rig;
        Table &table = rig.start(goodboy::Setup{.players = players(5), .endsAt = rig.clock.now().addDays(1)});
        QVERIFY(table.attempt(goodboy::Catch{0, 3}));
        QCOMPARE(picture(rig, {"-o", output(), "--at", "2026-10-23T19:00:00+02:00"}), 0);
        QCOMPARE(m_complaint, "");
        const QImage drawn(output());
        QCOMPARE(drawn.size(), QSize(1920, 1080));

        rig.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QVERIFY(looksTheSame(QApplication::clipboard()->image(), drawn));
        rig.press(Qt::CTRL | Qt::SHIFT | Qt::Key_I);
        QDialog *dialog = rig.window().findChild<QFileDialog *>();
        dialog->findChild<QLineEdit *>("fileNameEdit")->setText(m_folder.filePath("saved"));
        dialog->accept();
        QVERIFY(looksTheSame(QImage(m_folder.filePath("saved.png")), drawn));

        QCOMPARE(picture(rig, {"-o", output(), "--size", "600x800"}), 0);
        QCOMPARE(QImage(output()).size(), QSize(600, 800));
    }

    void refusesBadOptionsAndWritesNothing()
    {
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        QCOMPARE(picture(rig, {}), 2);
        for (const char *size : {"big", "0x0", "1920x", "99999x99999"}) {
            QCOMPARE(picture(rig, {"-o", output(), "--size", size}), 2);
            QVERIFY(m_complaint.contains(size));
        }
        QCOMPARE(picture(rig, {"-o", output(), "--at", "teatime"}), 2);
        QCOMPARE(picture(rig, {"-o", m_folder.filePath("match.json")}), 1);
        QCOMPARE(picture(rig, {"-o", m_folder.filePath("missing/out.png")}), 1);
        QVERIFY(m_complaint.contains("missing/out.png"));
        QVERIFY(!QFile::exists(output()));
    }
};
GOODCARD_SUITE(PictureTest)

} // namespace goodcard::test

#include "PictureTest.moc"
