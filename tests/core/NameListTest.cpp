#include "core/common/NameList.h"
#include "core/common/Dice.h"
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
        QTest::newRow("numbering in a line") << "1. Ana 2. Ben, 3) Cleo" << three;
        QTest::newRow("titles that count") << "Going (2)\nAna\nBen\n\nMaybe (1)\nCleo" << three;
        QTest::newRow("a remark that counts nobody") << "Ana (1)\nBen (2)\nCleo" << three;
        QTest::newRow("a total") << "Ana\t3\nBen\t4\nCleo\t5\nTotal\t12" << three;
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
        QTest::newRow("joined emoji stay whole") << "👩\u200D🚀\nAna" << "👩\u200D🚀|Ana";
        for (const char *word : {"and", "&", "und", "et", "y", "e", "+", "And"})
            QTest::addRow("a last name after %s", word) << QStringLiteral("Ana, Ben %1 Cleo").arg(word) << three;
        QTest::newRow("a comma before and, and a full stop") << "Ana, Ben, and Cleo." << three;
        QTest::newRow("the Italian and before a vowel") << "Ana, ed smith ed Eli" << "Ana|ed smith|Eli";
        QTest::newRow("a Japanese sentence") << "来る人：さとし、花子とケン" << "さとし|花子|ケン";
        QTest::newRow("a Japanese heading") << "名前\n太郎\n花子" << "太郎|花子";
        QTest::newRow("Japanese halves of names") << "姓\t名\n山田\t太郎\n佐藤\t花子" << "山田 太郎|佐藤 花子";
        QTest::newRow("Italian halves of names") << "Cognome\tNome\nRossi\tAnna\nNeri\tUgo" << "Anna Rossi|Ugo Neri";
        QTest::newRow("a Portuguese heading") << "Jogadores: Ana\nBen\nCleo" << three;
        QTest::newRow("only ands") << "Ana and Ben and Cleo" << three;
        QTest::newRow("a sentence on two lines") << "Ana, Ben,\nCleo, Dev and Eli" << three + "|Dev|Eli";
        QTest::newRow("names that only hold an and") << "Andy, Sandy Y Lee, Jet Li" << "Andy|Sandy Y Lee|Jet Li";
        QTest::newRow("a quoted and") << "Ana, \"Ben & Jerry\"" << "Ana|Ben & Jerry";
        QTest::newRow("recipients") << R"(Ann Lee <ann@example.org>, "Roy, Ben" <ben@example.org>)"
                                    << "Ann Lee|Roy, Ben";
        QTest::newRow("a recipient without a name")
            << "Ana <a@example.org>; ben@example.org; <cleo@example.org>" << "Ana|ben|cleo";
        QTest::newRow("a column of addresses") << "Ana\ta@example.org\nBen\tb.c+d@example.co.uk\nCleo\t" << three;
        QTest::newRow("addresses first") << "a@example.org,Ana\nb@example.org,Ben\nc@example.org,Cleo" << three;
        QTest::newRow("a column of phone numbers")
            << "Ana\t+49 170 1234567\nBen\t(555) 010-9999\nCleo\t06.12.34.56.78" << three;
        QTest::newRow("contacts on the line")
            << "Ana - 0170/1234567\nBen (b@example.org)\nCleo: +1 555 010 9999" << three;
        QTest::newRow("contacts on lines of their own") << "Ana\na@example.org\nBen\nb@example.org" << "Ana|Ben";
        QTest::newRow("a member without a name") << "Ana, Ben, +49 170 1234567" << "Ana|Ben|+49 170 1234567";
        QTest::newRow("a column of ages") << "Ana\t34\nBen\t9\nCleo\t71" << three;
        QTest::newRow("titled columns") << "Paid;Name;Diet\nyes;Ana;vegan\n;Ben;\nno;Cleo;any" << three;
        QTest::newRow("titled halves of names") << "Last name\tFirst name\nLee\tAnn\n\tCher" << "Ann Lee|Cher";
        QTest::newRow("mentions") << "@Ana @Ben @Cleo" << three;
        QTest::newRow("mentions of full names") << "@\u2068Ann Lee\u2069 @~Ben and @Cleo" << "Ann Lee|Ben|Cleo";
        QTest::newRow("any heading") << "Who is coming on Saturday:\nAna\nBen\nCleo" << three;
        QTest::newRow("headings with commas and times")
            << "*Saturday, 19:00:*\r\n\r\nAna\r\nBen\r\nMaybe:\r\nCleo" << three;
        QTest::newRow("a question") << "Who is in?\n- Ana\n- Ben\n- Cleo" << three;
        QTest::newRow("a heading on the line") << "Coming at 19:30: Ana, Ben and Cleo" << three;
        QTest::newRow("numbers with colons") << "1: Ana, 2: Ben, 3: Cleo" << three;
        QTest::newRow("lines that draw nothing")
            << "Ana\n\u3164\nBen\n\u2800\u2800\n\u200D\u200C\uFE0F\nCleo\u3164" << three;
        QTest::newRow("a sign-off") << "Guests for Sat:\n- Ana\n- Ben\n- Cleo\nsee you at 8!" << three;
        QTest::newRow("a title above numbers") << "Saturday game night\n1. Ana\n2. Ben\n3. Cleo\n4." << three;
        QTest::newRow("titles with marks of their own")
            << "🎲 GAME NIGHT 🎲\nSat 8pm\n\n1. Ana\n2. Ben +1\n3. Cleo" << three;
        QTest::newRow("talk above and below") << "Hi all, here is who comes\nAna\nBen\nCleo\nSee you there!" << three;
        QTest::newRow("marks on both sides") << "✅ Ana\n1. Ben ✅\n~Cleo" << three;
        QTest::newRow("numbers with dashes") << "1-Ana\n2-Ben\n3-Cleo" << three;
        QTest::newRow("a full stop") << "Ana, Ben, Cleo." << three;
        QTest::newRow("a remark with a comma") << "1. Ana\n2. Ben (late, after 9)\n3. Cleo" << three;
        QTest::newRow("remarks after dashes") << "Ana - dessert\nBen - beer, wine and ice\nCleo" << three;
        QTest::newRow("a remark after a comma") << "Ana\nBen, late\nCleo" << three;
        QTest::newRow("a chat")
            << "[1/2/26, 19:02] Ana: I'm in\n[1/2/26, 19:04] Ben: me too, with beer\n[1/2/26, 19:09] Cleo: Yes"
            << three;
        QTest::newRow("a poll's times") << "Ana\nToday at 19:02\nBen\nToday at 19:05\nCleo\nYesterday at 22:10"
                                        << three;
        QTest::newRow("a sheet with a title")
            << "Game night,,\nName,Paid,Diet\nAna,yes,vegan\nBen,no,\nCleo,yes,fish" << three;
        QTest::newRow("a form's export") << "Timestamp,Your name,Diet\n1/2/26 19:30:01,Ana,Vegan\n1/2/26 "
                                            "19:31:01,Ben,\n1/2/26 19:32:01,Cleo,\"No nuts, please\""
                                         << three;
        QTest::newRow("titles in unknown words")
            << "Tid;Vad heter du?\n10:05 AM;Ana\n10:06 AM;Ben\n10:07 AM;Cleo" << three;
        QTest::newRow("a column of repeats") << "Ana\tHost\nBen\tGuest\nCleo\tGuest" << three;
        QTest::newRow("a Markdown table")
            << "| Name | Paid |\n|---|---|\n| Ana | yes |\n| Ben | no |\n| Cleo | no |" << three;
        QTest::newRow("columns lined up with spaces") << "Name    Paid\nAna     yes\nBen     no\nCleo    no" << three;
        QTest::newRow("a guest") << "Guest\nAna\nBen" << "Guest|Ana|Ben";
        QTest::newRow("a name beside its halves")
            << "Name,Given Name,Family Name\nAnn Lee,Ann,Lee\nCher,Cher," << "Ann Lee|Cher";
        QTest::newRow("remarks that tell namesakes apart")
            << "1. Sam (tall)\n2. Sam (short)\n3. Ana (late)" << "Sam (tall)|Sam (short)|Ana";
        QTest::newRow("initials") << "Ann L.\nBen Roy Jr.\nJ. Doe" << "Ann L.|Ben Roy Jr.|J. Doe";
        QTest::newRow("a name with the Arabic and") << "محمد وليد\nسارة" << "محمد وليد|سارة";
        QTest::newRow("nothing") << " \n,\n" << "";
    }
    void findsTheNames()
    {
        QFETCH(QString, text);
        const NameList list = must(readNameList(text));
        QTEST(list.readings.first().names().join('|'), "names");
        QCOMPARE(list.question, "");
    }

    void asksWhereItCannotTell_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("readings");
        const QString column = "Which column";
        const QString halves = "Ann|Ben / Lee|Roy / Ann Lee|Ben Roy / Ann|Lee|Ben|Roy";
        QTest::newRow("two columns") << "Ann\tLee\nBen\tRoy" << column << halves;
        QTest::newRow("two cells a line") << "Ann, Lee\nBen, Roy" << column << halves;
        QTest::newRow("two columns and addresses")
            << "Ann;Lee;a@example.org\nBen;Roy;b@example.org" << column << halves;
        QTest::newRow("pairs between semicolons")
            << "Ann, Lee <a@example.org>; Ben, Roy <b@example.org>" << column << halves;
        QTest::newRow("two titles that say name")
            << "Team name,Captain's name\nOwls,Ann\nBats,Ben" << column << "Owls|Bats / Ann|Ben";
        QTest::newRow("an empty column of names")
            << "Name,Paid,Diet\n,yes,vegan\n,no,fish" << column << "yes|no / vegan|fish";
        QTest::newRow("the Arabic and") << "أحمد، سارة وليلى" << "سارة وليلى" << "أحمد|سارة وليلى / أحمد|سارة|ليلى";
        QTest::newRow("a couple or a team") << "Ana\nBen & Cleo" << "Ben & Cleo" << "Ana|Ben & Cleo / Ana|Ben|Cleo";
        QTest::newRow("a surname with an and") << "Ana, Bia, João Costa e Silva" << "João Costa e Silva"
                                               << "Ana|Bia|João Costa e Silva / Ana|Bia|João Costa|Silva";
        QTest::newRow("a count or a remark") << "Ida (2)\nAna\nBen" << "Ida (2)" << "Ana|Ben / Ida|Ana|Ben";
        QTest::newRow("a title or a long name")
            << "Big Game Night\nAna\nBen" << "Big Game Night" << "Ana|Ben / Big Game Night|Ana|Ben";
    }
    void asksWhereItCannotTell()
    {
        QFETCH(QString, text);
        QFETCH(QString, question);
        const NameList list = must(readNameList(text));
        VERIFY_MENTIONS(list.question, question);
        QStringList readings;
        for (const Reading &reading : list.readings)
            readings.append(reading.names().join('|'));
        QTEST(readings.join(" / "), "readings");
    }

    void makesNamesOrARefusalOfAnything()
    {
        const QStringList pieces =
            QStringLiteral("Ana|and| |,|;|\t|\n|\"|@|<|>|:|a@b.c|1|.|&|Name|\u3164|-|?|(|)|✅|\n|\n|Ben").split('|');
        Dice dice(1);
        for (int turn = 0; turn < 2000; ++turn) {
            QString text;
            for (int piece = dice.roll(18); piece > 0; --piece)
                text += pieces[dice.roll(int(pieces.size()))];
            const NameList list = must(readNameList(text));
            QVERIFY2(list.readings.size() > (list.question.isEmpty() ? 0 : 1), qPrintable(text));
            for (const Reading &reading : list.readings)
                QVERIFY2(std::ranges::all_of(reading.names(), isValidName), qPrintable(text));
        }
    }

    void countsCharactersAndNotTheirEncoding()
    {
        QVERIFY(readNameList(QString("🐕").repeated(64)));
        VERIFY_MENTIONS(errorOf(readNameList("Ana\n" + QString(65, 'b'))), "“bbb");
    }

    void refusesAWholeDocument()
    {
        VERIFY_MENTIONS(errorOf(readNameList(QString("Ana\n").repeated(maxNameListLength))), "too much text");
        VERIFY_MENTIONS(errorOf(readNameList(QString("Ana\n").repeated(201))), "too much text");
        VERIFY_MENTIONS(errorOf(readNameList(QString("Ana,").repeated(201))), "too much text");
    }

    void tellsNamesakesApart()
    {
        QCOMPARE(labelsFor({"Sam", "Ana", "sam"}).join('|'), "Sam (1)|Ana|sam (2)");
        QCOMPARE(labelsFor({"Sam", "Sam", "Sam (1)"}).join('|'), "Sam (2)|Sam (3)|Sam (1)");
    }

    void noNameTurnsASentenceRound()
    {
        const QString overridden = QString("Ana") + QChar(0x202E);
        QCOMPARE(labelsFor({overridden, QChar(0x2069) + QString("Ben") + QChar(0x2067), "Ana"}).join('|'),
                 "Ana (1)|Ben|Ana (2)");
        QCOMPARE(isolated(overridden), QChar(0x2068) + overridden + QChar(0x2069));
    }

    void aLongRunOfEmojiIsCutBetweenThem()
    {
        const QString six = "🇩🇪👩🏽\u200D🚀❤️🐕🐈🐁";
        QCOMPARE(isolated("Ana " + six), "Ana " + six);
        QCOMPARE(isolated(six + "🇫🇷 (2)"), "🇩🇪👩🏽\u200D🚀…🇫🇷 (2)");
    }

    void showsNoControlCharacters() { QCOMPARE(labelsFor({"A\nB\033[2J"}).first(), "A B\uFFFD[2J"); }
};
GOODCARD_SUITE(NameListTest)

} // namespace goodcard::test

#include "NameListTest.moc"
