#include "tests/core/Logs.h"

#include <QStringEncoder>

namespace goodcard::test {

class MatchFileTest : public QObject {
    Q_OBJECT

    static QByteArray clean()
    {
        return "{\"format\": \"goodcard-match\", \"version\": 1, \"game\": \"best-card\",\n"
               "\"players\": [\"Zoë\", \"Ben\", \"李雷\", \"Dev\", \"Eli\"], \"rules\": {\"bestColour\": true},\n"
               "\"moves\": [{\"type\": \"start-round\", \"green\": 1, \"at\": \"2026-10-23T17:00:00Z\"},\n"
               "{\"type\": \"verdict\", \"for\": \"centre\"},\n"
               "{\"type\": \"reveal\", \"bestCard\": 2}]}\n";
    }
    static QByteArray with(const char *from, const QByteArray &to) { return clean().replace(from, to); }
    static QByteArray encoded(QStringConverter::Encoding encoding, QStringConverter::Flag flag)
    {
        return QStringEncoder(encoding, flag)(QString::fromUtf8(clean()));
    }
    static Result<Replay> read(const QByteArray &bytes) { return parseMatchFile(bytes).and_then(replay); }

private slots:
    void readsAnotherSpellingAsTheSameMatch_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto mark = QStringConverter::Flag::WriteBom;
        QTest::newRow("byte-order mark") << encoded(QStringConverter::Utf8, mark);
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE, mark);
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE, mark);
        QTest::newRow("Windows line ends") << with("\n", "\r\n");
        QTest::newRow("spacing") << with(": ", "\t:\n");
        QTest::newRow("key order") << with(R"("type": "reveal", "bestCard": 2)", R"("bestCard": 2, "type": "reveal")");
        QTest::newRow("case of keys") << with("bestCard", "BestCard").replace("moves", "MOVES");
        QTest::newRow("case of words") << with("centre", "Centre").replace("verdict", "VERDICT");
        QTest::newRow("center") << with("centre", "center");
        QTest::newRow("an offset") << with("17:00:00Z", "19:00:00.000+02:00");
        QTest::newRow("a number with a point") << with(": 2}", ": 2.0}");
        QTest::newRow("a padded name") << with("\"Ben\"", "\" Ben \"");
        QTest::newRow("an escape") << with("ë", "\\u00eb");
        QTest::newRow("defaults spelt out") << with("true", R"(true, "target": 10, "floorAtZero": null)");
        QTest::newRow("a remark") << with(": 2}", R"(: 2, "remark": "at last"})");
    }
    void readsAnotherSpellingAsTheSameMatch()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(bytes != clean());
        QCOMPARE(writeMatchFile(must(read(bytes)).file), writeMatchFile(must(read(clean())).file));
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("empty") << QByteArray(" \n") << "is empty";
        QTest::newRow("Latin-1") << with("ë", "\xEB") << "not UTF-8";
        QTest::newRow("no mark") << encoded(QStringConverter::Utf16LE, QStringConverter::Flag::Default) << "UTF-16";
        QTest::newRow("cut off") << clean().chopped(9) << "near line 5";
        QTest::newRow("deep") << QByteArray(100'000, '[') << "JSON is broken";
        QTest::newRow("other JSON") << QByteArray("[1]") << "not a Good Card match file";
        QTest::newRow("newer") << with("\"version\": 1", "\"version\": 4").replace("best-card", "go") << "newer";
        QTest::newRow("another game") << with("best-card", "go") << "good-boy, best-card";
        QTest::newRow("no players") << with("players", "people") << "“players” is missing";
        QTest::newRow("a misspelt rule") << with("bestColour", "bestColor") << "“bestColor” is not a setting";
        QTest::newRow("target 0") << with("true", "true, \"target\": 0") << "from 1 to 99";
        QTest::newRow("target 100") << with("true", "true, \"target\": 100") << "from 1 to 99";
        QTest::newRow("an id with a path") << with("\"game\"", R"("id": "../a", "game")") << "An id has";
        QTest::newRow("a time without a zone") << with("00Z", "00") << "move 1: “at” takes a time with Z";
        QTest::newRow("a quoted version") << with("\"version\": 1", R"("version": "1")") << "without quotes";
        QTest::newRow("a quoted seat") << with("\"green\": 1", R"("green": "1")") << "without quotes";
        QTest::newRow("seat 0") << with("\"green\": 1", "\"green\": 0") << "move 1: “green” takes a seat number";
        QTest::newRow("a name for a seat") << with("\"centre\"", "\"Ben\"") << "move 2: “for” takes a seat number";
        QTest::newRow("half a seat") << with(": 2}", ": 2.5}") << "move 3: “bestCard”";
        QTest::newRow("the other game's move") << with("verdict", "catch") << "move 2: “catch” is not a move";
        QTest::newRow("not a move") << with("}]}", "}, 7]}") << "move 4: A move must be an object";
        QTest::newRow("too big") << clean().leftJustified(maxMatchFileBytes + 1) << "at most 16 MiB";
        QTest::newRow("too long") << with("}]}", '}' + QByteArray(",{}").repeated(maxMoves - 2) + "]}") << "100,000";
    }
    void namesWhatIsWrong()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        VERIFY_MENTIONS(errorOf(read(bytes)), words);
    }

    void takesAFileAtItsLimits()
    {
        QVERIFY(read(clean().leftJustified(maxMatchFileBytes)));
        QVERIFY(parseMatchFile(with("}]}", '}' + QByteArray(",{}").repeated(maxMoves - 3) + "]}")));
    }

    void writesTimesInUtc()
    {
        for (const char *time : {"0001-01-01T00:00:00Z", "2026-10-25T02:30:09.007Z", "9999-12-31T23:59:59.990Z"})
            QCOMPARE(isoTime(instant(time).toOffsetFromUtc(3600)), time);
    }

    void knowsWhenALogHoldsSecrets()
    {
        using namespace bestcard;
        const auto secret = [](const Log &log, bool openBallots = false) {
            return replayed(bestcard::Setup{players(5), {.openBallots = openBallots}}, log).game.holdsSecrets();
        };
        const StartRound dealt{.deal = someDeal()};
        const Log voting = moves(StartRound(), Ballot{0, Choice::centre()});
        QVERIFY(secret(moves(dealt)) && secret(moves(dealt, Undo())) && secret(voting));
        QVERIFY(!secret(voting, true) && !secret(moves(dealt, Verdict{Choice::centre()}, Reveal())));
    }
};
GOODCARD_SUITE(MatchFileTest)

} // namespace goodcard::test

#include "MatchFileTest.moc"
