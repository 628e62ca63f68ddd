#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/common/Words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>

namespace goodcard::test {

class LanguageTest : public QObject {
    Q_OBJECT

    static void choose(Rig &rig, const QString &code)
    {
        rig.trigger("settings");
        auto *languages = rig.find<QComboBox>("language");
        languages->setCurrentIndex(languages->findData(code));
        rig.click("accept");
    }

private slots:
    void picksTheFirstLanguageThatIsThere()
    {
        QCOMPARE(bestLanguage({"nl-NL", "de-CH", "en"}), "de");
        QCOMPARE(bestLanguage({"ko"}), "en");
    }

    void changesInTheMiddleOfARound_data()
    {
        QTest::addColumn<QString>("twoDays");
        QTest::newRow("de") << "2 Tage";
        QTest::newRow("fr") << "2 jours";
        QTest::newRow("es") << "2 días";
        QTest::newRow("it") << "2 giorni";
        QTest::newRow("pt_BR") << "2 dias";
        QTest::newRow("ja") << "2日";
        QTest::newRow("ar") << "يوم";
    }

    void changesInTheMiddleOfARound()
    {
        QFETCH(QString, twoDays);
        const QString code = QTest::currentDataTag();
        Rig rig;
        rig.start(bestcard::Setup{players(5)});
        rig.press(Qt::Key_Return);
        const QString english = rig.text("heading");
        choose(rig, code);
        QVERIFY(!rig.text("heading").isEmpty() && rig.text("heading") != english);
        QCOMPARE(rig.window().isRightToLeft(), code == u"ar");
        QVERIFY(words::duration(qint64(2) * 86400).simplified().startsWith(twoDays));
        QVERIFY(!rig.find<QPushButton>("undoButton")->text().contains('('));
        // One of Qt's own texts.
        QVERIFY(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text() != u"Cancel");
        rig.type("cc");
        QCOMPARE(standingsOf(rig.match().publicView()).first().score, 1);
        choose(rig, "en");
        QVERIFY(!rig.window().isRightToLeft());
    }
};
GOODCARD_SUITE(LanguageTest)

} // namespace goodcard::test

#include "LanguageTest.moc"
