#include "tests/print/Matches.h"
#include "tests/print/Pdf.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QGuiApplication>
#include <QScopeGuard>

namespace goodcard::test {

using printing::Paper;

class SheetTest : public QObject {
    Q_OBJECT

    static void verifyAwkwardNames(const Pdf &pdf)
    {
        const QString text = pdf.text().remove(' ');
        for (QString name : QStringList{awkwardNames().first(), "山田 太郎", "Rex", "<b>Tom</b> & Jo", "Sam (1)",
                                        "Sam (2)", "=SUM(A1:A9)", "Zoë %1 O’Brien"})
            QVERIFY2(text.contains(name.remove(' ')), qPrintable(name));
        // Joined Arabic letters do not all read back, but they are there as text.
        QVERIFY(std::ranges::any_of(text, [](QChar c) { return c.script() == QChar::Script_Arabic; }));
        QVERIFY2(pdf.imageCount() >= 2, "The two emoji are pictures");
    }

private slots:
    void blankSheetsFitOnePage_data() { addPaperRows(); }
    void blankSheetsFitOnePage()
    {
        QFETCH(Paper, paper);
        for (const GameKind game : {GameKind::GoodBoy, GameKind::BestCard}) {
            const Pdf pdf(printing::blankSheet(game, paper), "blank-" + gameWord(game));
            QCOMPARE(pdf.pageCount(), 1);
            QCOMPARE(pdf.pageSize(), paper == Paper::A4 ? QSize(210, 297) : QSize(216, 279));
            QCOMPARE(pdf.imageCount(), 0);
            QVERIFY(pdf.narrowestMargin() >= 10);
            QVERIFY(pdf.text().contains("unofficial companion"));
        }
    }

    void tellsTheWordsOfACatch()
    {
        MatchFile match = goodBoyMatch(players(3), {}, 0, {});
        match.moves.append(
            writeMove(goodboy::Catch{0, 1, {"Fetch", "My towel?"}}, std::get<goodboy::Setup>(match.setup).startsAt));
        const QString text = Pdf(sheetOf(match), "quote").text();
        QVERIFY(text.contains("Ana caught Ben. Fetch: “My towel?”"));
        QCOMPARE(text.count("My towel?"), 1);
    }

    void aToldStoryIsNumberedInItsTrueOrder()
    {
        using namespace goodboy;
        MatchFile match = goodBoyMatch(players(4), {.secret = true}, 0, {3});
        const QByteArray fresh = Pdf(sheetOf(match)).bytes();
        match.moves << writeMove(StartTelling()) << writeMove(Tell{EntryKind::Challenge, 1, 2})
                    << writeMove(Tell{EntryKind::Catch, 0, 1, "Fetch", "My towel?"})
                    << writeMove(Tell{EntryKind::Catch, {}, 0});
        QCOMPARE(Pdf(sheetOf(match)).bytes(), fresh);
        match.moves << writeMove(Finish());
        const QString text = Pdf(sheetOf(match), "told-good-boy").text();
        QVERIFY2(text.contains("1 Ana caught Ben. Fetch: “My towel?” 2 Cleo found the card on Ben. 3 Ana was caught."),
                 qPrintable(text));
        QVERIFY(text.contains("Cleo and Dev share the win!") && !text.contains("caught Dev") && !text.contains("When"));
    }

    void aWeekendOfADozenEventsFitsOneSheet_data() { addPaperRows(); }
    void aWeekendOfADozenEventsFitsOneSheet()
    {
        QFETCH(Paper, paper);
        MatchFile match = goodBoyMatch(players(9), {}, 0, {});
        QDateTime at = std::get<goodboy::Setup>(match.setup).startsAt;
        for (int event = 0; event < 12; ++event) {
            at = at.addSecs(7200);
            const goodboy::Catch caught{event % 9, (event + 1) % 9, {"Fetch", "Could you get my towel from the car?"}};
            match.moves << writeMove(caught, at);
        }
        QCOMPARE(Pdf(sheetOf(match, paper), "weekend-running").pageCount(), 1);
        match.moves << writeMove(Finish(), at);
        const Pdf pdf(sheetOf(match, paper), "weekend");
        QCOMPARE(pdf.pageCount(), 1);
        QCOMPARE(pdf.text().count("Could you get my towel"), 12);
        QVERIFY(pdf.text().contains("Drop it"));
    }

    void countsNoVoidRound()
    {
        MatchFile match = bestCardMatch(players(5), 3, false);
        match.moves.append(writeMove(bestcard::VoidRound{2}));
        QVERIFY(Pdf(sheetOf(match), "void").text().contains("so far, after 2 rounds"));
    }

    void everyNameIsPrinted_data() { addPaperRows(); }
    void everyNameIsPrinted()
    {
        QFETCH(Paper, paper);
        const MatchFile bestCard = bestCardMatch(awkwardNames(), 7, true);
        MatchFile goodBoy = goodBoyMatch(awkwardNames(), {}, 0, {1, 3, 0, 2, 3, 8, 1, 4, 3});
        verifyAwkwardNames(Pdf(sheetOf(bestCard, paper), "final-best-card"));
        verifyAwkwardNames(Pdf(printing::namedSheet(gameOf(bestCard).publicView(), paper), "named-best-card"));
        verifyAwkwardNames(Pdf(sheetOf(goodBoy, paper), "running-good-boy"));
        goodBoy.moves << writeMove(Finish(), {});
        verifyAwkwardNames(Pdf(sheetOf(goodBoy, paper), "final-good-boy"));
    }

    void aRoundShowsItsVerdictPlaceGreenPointsAndTotals_data() { addPaperRows(); }
    void aRoundShowsItsVerdictPlaceGreenPointsAndTotals()
    {
        QFETCH(Paper, paper);
        MatchFile match = bestCardMatch(players(5), 3, false);
        match.moves << writeMove(bestcard::VoidRound{3}, {}) << writeMove(Adjust{1, 4}, {});
        const Pdf pdf(sheetOf(match, paper), "running-best-card");
        const QString text = pdf.text().remove(' ');
        // Ana has green and gets away with the card; then Cleo is caught while Ben has green.
        QVERIFY2(text.contains(QString("1 Ben Ana Ana +5 5 −2 −2 −2 −2 −2 −2 −2 −2").remove(' ')), qPrintable(text));
        QVERIFY(text.contains(QString("2 Cleo Cleo Ben +2 7 +5 3 −1 −3 +2 0 +2 0").remove(' ')));
        QVERIFY(text.contains(QString("3 Ana Eli Cleo void adjusted by the host +4 7").remove(' ')));
        QVERIFY(text.contains(QString("holder −1, the others +2").remove(' ')));
        QCOMPARE(pdf.pageCount(), 1);
    }

    void eightyRoundsRunOverPagesWithTheirHeader_data() { addPaperRows(); }
    void eightyRoundsRunOverPagesWithTheirHeader()
    {
        QFETCH(Paper, paper);
        const Pdf pdf(sheetOf(bestCardMatch(players(9), 80, true), paper), "long-best-card");
        for (int page = 1; page <= 3; ++page)
            QVERIFY(pdf.text(page).remove(' ').contains(players(9).join(QString())));
        // In round 80 the table says Gus, the card is in the centre, and Hal has green.
        QVERIFY(pdf.text(3).contains("80 Gus the centre Hal"));
        QVERIFY(pdf.narrowestMargin() >= 10);
    }

    void playersWhoJoinGetColumnsOfTheirOwn()
    {
        MatchFile match = bestCardMatch(guests(9), 2, false);
        for (int joiner = 9; joiner < 14; ++joiner)
            match.moves << writeMove(Leave{joiner - 9}, {}) << writeMove(Join{guests(14)[joiner]}, {});
        match.moves << writeMove(Finish(), {});
        const QString text = Pdf(sheetOf(match), "joiners-best-card").text();
        QCOMPARE(text.count("where it was"), 2);
        QVERIFY(text.contains("Guest 13 Guest 14 1 Guest 02"));
        const QString fresh = Pdf(printing::namedSheet(gameOf(match).publicView(), Paper::A4)).text();
        QVERIFY(fresh.contains("Guest 14") && !fresh.contains("Guest 01"));
    }

    void aSecretMatchPrintsAsAnUnplayedOneUntilItIsOver_data() { addPaperRows(); }
    void aSecretMatchPrintsAsAnUnplayedOneUntilItIsOver()
    {
        QFETCH(Paper, paper);
        MatchFile match = goodBoyMatch(players(4), {.secret = true}, 2, {0, 1, 0});
        const Game unplayed = gameOf(goodBoyMatch(players(4), {.secret = true}, 0, {}));
        QCOMPARE(Pdf(sheetOf(match, paper), "named-good-boy").bytes(),
                 Pdf(printing::namedSheet(unplayed.publicView(), paper)).bytes());
        match.moves << writeMove(goodboy::Withdraw{1, 1}, {}) << writeMove(Finish(), {});
        const QString text = Pdf(sheetOf(match, paper), "revealed-good-boy").text();
        QVERIFY(text.contains("Cleo and Dev share the win!"));
        QVERIFY(text.contains("Cleo caught Ana."));
        QVERIFY(text.contains("Withdrawn: Ben caught Ana."));
    }

    void hiddenBallotsLeaveNoTrace()
    {
        const auto sheetAfter = [](bestcard::Choice choice) {
            MatchFile match = bestCardMatch(players(5), 1, false);
            match.moves << writeMove(bestcard::StartRound(), {}) << writeMove(bestcard::Ballot{0, choice}, {});
            return Pdf(sheetOf(match)).bytes();
        };
        QCOMPARE(sheetAfter(bestcard::Choice::centre()), sheetAfter(bestcard::Choice::player(3)));
    }

    void fiftyPlayersRunOverPages()
    {
        const Pdf pdf(sheetOf(goodBoyMatch(guests(50), {.marksToLose = 9}, 0, {49, 7})), "fifty-good-boy");
        const QString text = pdf.text();
        for (const QString &name : guests(50))
            QVERIFY2(text.contains(name), qPrintable(name));
        QCOMPARE(text.count("Catches"), 2);
    }

    void pagesMirrorInARightToLeftLanguage()
    {
        const auto markIsAtTheLeft = [](const Pdf &pdf) {
            return !inkBounds(pdf.picture(1, 2).copy(24, 24, 100, 16)).isEmpty();
        };
        const MatchFile match = bestCardMatch(players(5), 4, true);
        QVERIFY(markIsAtTheLeft(Pdf(sheetOf(match))));
        QGuiApplication::setLayoutDirection(Qt::RightToLeft);
        const auto restore = qScopeGuard([] { QGuiApplication::setLayoutDirection(Qt::LeftToRight); });
        const Pdf mirrored(sheetOf(match), "mirrored-best-card");
        QVERIFY(!markIsAtTheLeft(mirrored));
        QVERIFY(mirrored.text().contains("Cleo"));
        QVERIFY(Pdf(printing::kit(GameKind::GoodBoy, {}, Paper::A4), "mirrored-kit").narrowestMargin() >= 10);
    }

    void thePaperFollowsTheCountry()
    {
        QCOMPARE(printing::usualPaper(QLocale("en_US")), Paper::Letter);
        QCOMPARE(printing::usualPaper(QLocale("fr_CA")), Paper::Letter);
        QCOMPARE(printing::usualPaper(QLocale("en_GB")), Paper::A4);
        QCOMPARE(printing::usualPaper(QLocale::c()), Paper::A4);
    }
};
GOODCARD_SUITE(SheetTest)

} // namespace goodcard::test

#include "SheetTest.moc"
