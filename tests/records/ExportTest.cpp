#include "core/match/Csv.h"
#include "tests/records/Samples.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "tests/support/Tool.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace goodcard::test {

namespace {

QStringList csvLines(const Script &script)
{
    return QString::fromUtf8(writeCsv(script.replay().game, Separator::Comma).sliced(3))
        .split("\r\n", Qt::SkipEmptyParts);
}

/// What a phone would read off the window.
QJsonObject scannedPlay(Rig &rig)
{
    const QString picture = rig.folder() + "/window.png";
    rig.window().grab().save(picture);
    const QByteArray link = runTool("zbarimg", {"--quiet", "--raw", "--nodbus", picture}).out.trimmed();
    const QByteArray start = "https://app.bgstatsapp.com/createPlay.html?data=";
    if (!link.startsWith(start) || link.contains('&') || link.contains('#') || link.contains('+'))
        return {};
    return QJsonDocument::fromJson(QByteArray::fromPercentEncoding(link.sliced(start.size()))).object();
}

QVariantList columnOf(const QJsonObject &play, const char *key)
{
    QVariantList values;
    const QJsonArray players = play["players"].toArray();
    for (const auto player : players)
        values.append(player.toObject().value(key).toVariant());
    return values;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT
private slots:
    void writesARowPerPlayerPerRound()
    {
        const ScratchArchive scratch(fiveEvenings());
        const Output csv =
            runTool(programPath(), {"export", "fourth", "--format", "csv", "--data", scratch.folder.path()});
        QCOMPARE(csv.status, 0);
        QCOMPARE(csv.out,
                 QByteArray("\xEF\xBB\xBF"
                            R"(round,seat,player,points,total,green,ballot,verdict,best_card,note
1,1,"Ana",2,2,0,"Ben","Ben","Ben",
1,2,"Ben",-1,-1,0,"Cleo","Ben","Ben",
1,3,"Cleo",2,2,0,"Ben","Ben","Ben",
1,4,"Dev",2,2,0,"Ben","Ben","Ben",
1,5,"Eli",2,2,0,centre,"Ben","Ben",
2,1,"Ana",-2,0,0,,"Ana","Cleo",
2,2,"Ben",-2,-3,0,,"Ana","Cleo",
2,3,"Cleo",2,4,0,,"Ana","Cleo",
2,4,"Dev",-2,0,0,,"Ana","Cleo",
2,5,"Eli",-2,0,0,,"Ana","Cleo",
)")
                     .replace("\n", "\r\n"));
    }

    void keepsTheTotalTrueThroughCorrections()
    {
        using namespace bestcard;
        Script script("mended", bestcard::Setup{players(5), {.bestColour = true}});
        script.play(Adjust{0, 4}, StartRound{.green = 0}, Verdict{Choice::giveUp()}, Reveal{Choice::centre()}, Leave{4},
                    StartRound{.green = 1}, Verdict{Choice::noVote()}, VoidRound{2}, Adjust{0, -1});
        const QStringList lines = csvLines(script);
        QCOMPARE(lines.filter("Ana"),
                 (QStringList{",1,\"Ana\",4,4,,,,,adjustment", "1,1,\"Ana\",2,6,1,,none,centre,",
                              "2,1,\"Ana\",0,6,0,,no-vote,,not counted", ",1,\"Ana\",-1,5,,,,,adjustment"}));
        QCOMPARE(lines.filter("Eli").size(), 1);
        QCOMPARE(standingsOf(script.replay().game.publicView()).first().score, 5);
    }

    void keepsNamesText_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cell");
        QTest::newRow("equals") << "=1+1" << R"("'=1+1")";
        QTest::newRow("plus") << "+Jo" << R"("'+Jo")";
        QTest::newRow("minus") << " -Jo" << R"("'-Jo")";
        QTest::newRow("at") << "@Jo" << R"("'@Jo")";
        QTest::newRow("full width") << "＝A1" << R"("'＝A1")";
        QTest::newRow("after a semicolon") << "Jo;=A1" << R"("Jo;'=A1")";
        QTest::newRow("quotes and commas") << R"(Jo "J", Jr)" << R"("Jo ""J"", Jr")";
        QTest::newRow("a line break") << "Jo\n=A1" << R"("Jo =A1")";
        for (const QString value :
             {"3/4", "1-2", "007", "12:30", "50%", "1e5", "May 5", "3. März", "5 maggio", "5月3日", "True"})
            QTest::newRow(qPrintable(value)) << value << "\"'" + value + '"';
        for (const QString text : {"50 Cent", "May", "R2D2"})
            QTest::newRow(qPrintable(text)) << text << '"' + text + '"';
        QTest::newRow("ordinary") << "Zoë-山田 🐶" << R"("Zoë-山田 🐶")";
    }

    void keepsNamesText()
    {
        QFETCH(QString, name);
        QFETCH(QString, cell);
        QCOMPARE(csvLines(Script("names", goodboy::Setup{{name, "Ben"}}).play(goodboy::Catch{0, 1}, Finish())),
                 (QStringList{"seat,player,total,catches,out,left,winner", "1," + cell + ",0,1,0,0,1",
                              "2,\"Ben\",1,0,0,0,0"}));
    }

    void hasNoTotalsWhileTheyAreOnPaper()
    {
        QCOMPARE(csvLines(Script("paper", goodboy::Setup{players(2), {.paper = true}})).last(), "2,\"Ben\",,,,,");
        const Script telling = Script("paper", goodboy::Setup{players(2), {.paper = true}})
                                   .play(goodboy::StartTelling(), goodboy::Tell{goodboy::EntryKind::Catch, 0, 1});
        QCOMPARE(csvLines(telling).last(), "2,\"Ben\",1,0,0,0,0");
    }

    void exportsSecretsOnlyWhenAsked()
    {
        const ScratchArchive scratch(
            {Script("secret", goodboy::Setup{players(3), {.secret = true}}).play(goodboy::Catch{0, 1}).replay()});
        const auto exported = [&](const QStringList &options) {
            return runTool(programPath(), QStringList{"export", "secret", "--data", scratch.folder.path()} + options);
        };
        const Output refused = exported({"--format", "csv"});
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.out, "");
        QVERIFY(
            exported({"--format", "csv", "--with-secrets"}).out.contains("1,\"Ana\",0,1,0,0,0\r\n2,\"Ben\",1,0,0,0,0"));
        QCOMPARE(parseMatchFile(exported({"--with-secrets"}).out)->moves.size(), 1);
        QCOMPARE(exported({"--format", "xls"}).status, 2);
    }

    void handsThePlayToBgStats()
    {
        Rig rig;
        QVERIFY(rig.library().import(fiveEvenings()));
        rig.room().open("fourth");
        rig.press(Qt::CTRL | Qt::Key_B);
        rig.shoot("bg-stats");
        const QJsonObject play = scannedPlay(rig);
        QCOMPARE(play["sourcePlayId"], "fourth");
        QCOMPARE(play["playDate"], "2026-03-04 18:11:00"); // Its last round, and not the finish a minute later.
        QCOMPARE(play["durationMin"], 10);
        QCOMPARE(
            play["game"],
            (QJsonObject{
                {"name", "best card!"}, {"sourceGameId", "best-card"}, {"highestWins", true}, {"noPoints", false}}));
        QCOMPARE(columnOf(play, "score"), (QVariantList{0, -3, 4, 0, 0}));
        QCOMPARE(columnOf(play, "rank"), (QVariantList{2, 5, 1, 2, 2}));
        QCOMPARE(columnOf(play, "winner"), (QVariantList{false, false, true, false, false}));
        QCOMPARE(columnOf(play, "startPlayer"), QVariantList(5, false));

        rig.room().open("third");
        rig.press(Qt::CTRL | Qt::Key_B);
        const QJsonObject other = scannedPlay(rig);
        QCOMPARE(other["game"]["highestWins"], false);
        QCOMPARE(columnOf(other, "startPlayer"), (QVariantList{true, false}));
        QCOMPARE(columnOf(other, "sourcePlayerId"), columnOf(play, "sourcePlayerId").sliced(1, 2));
    }

    void carriesAwkwardNamesInTheCode()
    {
        Rig rig;
        QVERIFY(rig.start(bestcard::Setup{awkwardNames()}).attempt(Finish()));
        rig.press(Qt::CTRL | Qt::Key_B);
        rig.shoot("bg-stats-awkward");
        QCOMPARE(QVariant(columnOf(scannedPlay(rig), "name")).toStringList(), labelsFor(awkwardNames()));
    }

    void offersTheLinkWhenNoCodeHoldsIt()
    {
        Rig rig;
        QVERIFY(rig.start(goodboy::Setup{QStringList(50, "Sam")}).attempt(Finish()));
        rig.press(Qt::CTRL | Qt::Key_B);
        rig.shoot("bg-stats-fifty");
        QVERIFY(!rig.find("code"));
        QVERIFY(rig.text("advice").contains("too many players"));
        rig.press(Qt::Key_Return);
        QVERIFY(QUrl::fromPercentEncoding(QGuiApplication::clipboard()->text().toUtf8()).contains("Sam (50)"));
    }
};
GOODCARD_SUITE(ExportTest)

} // namespace goodcard::test

#include "ExportTest.moc"
