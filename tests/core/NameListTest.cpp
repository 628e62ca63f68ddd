#include "core/common/NameList.h"
#include "tests/core/Logs.h"

namespace goodcard::test {

class NameListTest : public QObject {
    Q_OBJECT
private slots:
    void findsTheNames_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        const QString three = "Ana|Ben|Cleo";
        QTest::newRow("line ends and blank rows") << "\nAna\r\n\r\n  Ben \rCleo\n" << three;
        QTest::newRow("commas") << "Ana, Ben,Cleo," << three;
        QTest::newRow("semicolons and tabs") << "Ana;;Ben\t\tCleo" << three;
        QTest::newRow("bullets") << "• Ana\n- Ben\n* Cleo" << three;
        QTest::newRow("bullets in a line") << "Ana • Ben • Cleo" << three;
        QTest::newRow("tick boxes") << "- [x] Ana\n- [ ] Ben\n✔️ Cleo" << three;
        QTest::newRow("numbering") << "1. Ana\n2) Ben\n(3) Cleo" << three;
        QTest::newRow("bare numbering") << "1 Ana\n2 Ben\n3 Cleo" << three;
        QTest::newRow("keycaps") << "1️⃣ Ana\n2️⃣ Ben\n3️⃣ Cleo" << three;
        QTest::newRow("a column of row numbers") << "1\tAna\n2\tBen\n3\tCleo" << three;
        QTest::newRow("a column's title") << "NAME \r\nAna\r\nBen\r\nCleo" << three;
        QTest::newRow("a chat's heading") << "Joueurs : Ana, Ben, Cleo" << three;
        QTest::newRow("names that only look like a heading") << "Player 1\nName" << "Player 1|Name";
        QTest::newRow("invisible marks") << "\uFEFFAna\u200E\n\u2068Ben\u2069\n\u00A0Cleo\u200B" << three;
        QTest::newRow("a code fence") << "```csv\nAna,Ben,Cleo\n```" << three;
        QTest::newRow("Excel's separator line") << "sep=;\r\nAna;Ben;Cleo" << three;
        QTest::newRow("a NUL") << three.split('|').join(QChar(0) + QString("\n")) << three;
        QTest::newRow("quoted cells") << "\"Ng, Ana\",\"Ben \"\"Bo\"\" Li\"" << "Ng, Ana|Ben \"Bo\" Li";
        QTest::newRow("other scripts' commas") << "ليلى، عمر؛ 李雷、韩梅梅，Ana" << "ليلى|عمر|李雷|韩梅梅|Ana";
        QTest::newRow("names that only look marked") << "50 Cent\nAnne-Marie\nR2D2" << "50 Cent|Anne-Marie|R2D2";
        QTest::newRow("namesakes and markup") << "Sam\nSam\n<b>%1</b>" << "Sam|Sam|<b>%1</b>";
        QTest::newRow("accents are composed") << "Zoe\u0308" << "Zoë";
        QTest::newRow("joined emoji stay whole") << "👩\u200D🚀 Ana" << "👩\u200D🚀 Ana";
        QTest::newRow("nothing") << " \n,\n" << "";
    }
    void findsTheNames()
    {
        QFETCH(QString, text);
        QTEST(must(parseNameList(text)).join('|'), "names");
    }

    void countsCharactersAndNotTheirEncoding()
    {
        QVERIFY(parseNameList(QString("🐕").repeated(64)));
        VERIFY_MENTIONS(errorOf(parseNameList("Ana\n" + QString(65, 'b'))), "“bbb");
    }

    void refusesAWholeDocument()
    {
        VERIFY_MENTIONS(errorOf(parseNameList(QString("Ana\n").repeated(maxNameListLength))), "too much text");
    }

    void tellsNamesakesApart()
    {
        QCOMPARE(labelsFor({"Sam", "Ana", "sam"}).join('|'), "Sam (1)|Ana|sam (2)");
        QCOMPARE(labelsFor({"Sam", "Sam", "Sam (1)"}).join('|'), "Sam (2)|Sam (3)|Sam (1)");
    }

    void showsNoControlCharacters() { QCOMPARE(labelsFor({"A\nB\033[2J"}).first(), "A B\uFFFD[2J"); }
};
GOODCARD_SUITE(NameListTest)

} // namespace goodcard::test

#include "NameListTest.moc"
