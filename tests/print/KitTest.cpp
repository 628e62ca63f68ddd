#include "tests/print/Matches.h"
#include "tests/print/Pdf.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/common/Words.h"
#include "ui/print/PdfWriting.h"

#include <QPageRanges>
#include <QPdfWriter>
#include <QRegularExpression>

namespace goodcard::test {

using printing::Paper;

class KitTest : public QObject {
    Q_OBJECT

    static constexpr int dots = 10; ///< To the millimetre.

    /// The middles of the dark runs along a strip that is one pixel high or wide.
    static QList<int> marksAlong(const QImage &strip)
    {
        QList<int> marks;
        int run = 0;
        for (int at = 0; at < std::max(strip.width(), strip.height()); ++at) {
            if (qGray(strip.width() > 1 ? strip.pixel(at, 0) : strip.pixel(0, at)) < 128)
                ++run;
            else if (run > 0)
                marks.append(at - (std::exchange(run, 0) / 2));
        }
        return marks;
    }

    /// Where a ruler laid on the crop marks would cut.
    static QList<QRect> cardsOn(const QImage &page)
    {
        const QRect ink = inkBounds(page);
        const QList<int> xs = marksAlong(page.copy(0, ink.top() + dots, page.width(), 1));
        const QList<int> ys = marksAlong(page.copy(ink.left() + dots, 0, 1, page.height()));
        QList<QRect> cards;
        for (qsizetype row = 1; row < ys.size(); ++row) {
            for (qsizetype column = 1; column < xs.size(); ++column)
                cards.append({xs[column - 1], ys[row - 1], xs[column] - xs[column - 1], ys[row] - ys[row - 1]});
        }
        return cards;
    }

    /// Spaces aside, since a line may break anywhere.
    static bool says(QString text, QString sentence)
    {
        static const QRegularExpression unseen("[\\s\\p{Cf}]");
        return text.remove(unseen).contains(sentence.remove(unseen));
    }

    static void verifyLesson(const QString &text, const QList<words::LessonStep> &steps)
    {
        for (const words::LessonStep &step : steps) {
            QVERIFY2(says(text, step.title + step.text), qPrintable(step.text));
            for (const auto &[label, example] : step.examples)
                QVERIFY2(says(text, label + example), qPrintable(example));
        }
    }

    static bool isNear(int pixels, qreal millimetres) { return std::abs(pixels - (millimetres * dots)) <= 3; }

private slots:
    void cardsArePokerSizedAndMeetTheirBacks_data() { addPaperRows(); }
    void cardsArePokerSizedAndMeetTheirBacks()
    {
        QFETCH(Paper, paper);
        const Pdf pdf(printing::kit(GameKind::BestCard, {}, paper), "kit-best-card");
        QCOMPARE(pdf.pageCount(), 11);
        int count = 0;
        int blank = 0;
        for (int page = 3; page <= 9; page += 2) {
            const QImage fronts = pdf.picture(page, dots);
            const QImage backs = pdf.picture(page + 1, dots);
            for (const QRect &card : cardsOn(fronts)) {
                ++count;
                QVERIFY(isNear(card.width(), 88.9) && isNear(card.height(), 63.5));
                // Whatever has been cut off, each corner of a card still shows where both of its edges run.
                for (const int x : {card.left() + (2 * dots), card.right() - (2 * dots)}) {
                    for (const int y : {card.top(), card.bottom()})
                        QCOMPARE(marksAlong(fronts.copy(x, y - dots, 1, 2 * dots)).size(), 1);
                }
                for (const int y : {card.top() + (2 * dots), card.bottom() - (2 * dots)}) {
                    for (const int x : {card.left(), card.right()})
                        QCOMPARE(marksAlong(fronts.copy(x - dots, y, 2 * dots, 1)).size(), 1);
                }
                const QRect withinMarks = card.adjusted(4, 4, -4, -4);
                const QRect face = inkBounds(fronts.copy(withinMarks)).translated(4, 4);
                blank += face.isEmpty() ? 1 : 0;
                const QRect awayFromEdges = QRect({}, card.size()).marginsRemoved(QMargins(6, 6, 6, 6) * dots);
                QVERIFY(face.isEmpty() || awayFromEdges.contains(face));

                // Turned over on the long edge, the card is at the other side of the sheet.
                const QRect behind({backs.width() - 1 - card.right(), card.top()}, card.size());
                const QRect back = inkBounds(backs.copy(behind));
                QVERIFY(isNear(back.left(), 7.8) && isNear(card.width() - back.right(), 7.8));
                QVERIFY(isNear(back.top(), 7.8) && isNear(card.height() - back.bottom(), 7.8));
            }
        }
        QCOMPARE(count, 30);
        QCOMPARE(blank, 1);
        QVERIFY(pdf.narrowestMargin() >= 6.5);
    }

    void theColoursHaveOneBackOfTheirOwn()
    {
        const Pdf pdf(printing::kit(GameKind::BestCard, {}, Paper::A4));
        QList<bool> isColour;
        for (int page = 3; page <= 9; page += 2) {
            const QImage backs = pdf.picture(page + 1, dots);
            for (const QRect &card : cardsOn(pdf.picture(page, dots))) {
                // Only that back is inked in the middle.
                isColour.append(qGray(backs.pixel(backs.width() - 1 - card.center().x(), card.center().y())) < 128);
            }
        }
        QCOMPARE(isColour, QList<bool>(21, false) + QList<bool>(9, true));
    }

    void frontsOnlyLeavesOutTheBacksAndNothingElse()
    {
        const printing::Document fronts = printing::kit(GameKind::BestCard, {}, Paper::A4, printing::Sides::FrontsOnly);
        QVERIFY(!fronts.twoSided);
        const Pdf pdf(fronts);
        const Pdf both(printing::kit(GameKind::BestCard, {}, Paper::A4));
        QCOMPARE(pdf.pageCount(), 7);
        QVERIFY(pdf.text(2).contains("on one side"));
        for (int sheet = 0; sheet < 4; ++sheet)
            QCOMPARE(pdf.text(3 + sheet), both.text(3 + (2 * sheet)));
        QCOMPARE(pdf.text(7).count("vote not to vote"), 18);
    }

    void theBestCardKitHasEveryCardItsRulesAndBallots()
    {
        const Pdf pdf(printing::kit(GameKind::BestCard, {}, Paper::Letter));
        const QString faces = pdf.text(3) + ' ' + pdf.text(5) + ' ' + pdf.text(7) + ' ' + pdf.text(9);
        for (int card = 0; card < bestcard::prettyGoodCards; ++card)
            QCOMPARE(faces.count(QLatin1String(bestcard::cardWords.at(card))), 1);
        QCOMPARE(faces.count("green"), 1);
        QCOMPARE(faces.count("purple"), 2);
        QVERIFY(!faces.contains("best card"));
        const QString rules = pdf.text(1);
        verifyLesson(rules, words::lesson(GameKind::BestCard));
        QVERIFY(rules.contains("unofficial companion"));
        QCOMPARE(pdf.text(11).count("vote not to vote"), 18);
        QCOMPARE(pdf.imageCount(), 0);
    }

    void theBestCardKitTeachesTheMatchWithRealCards()
    {
        bestcard::Setup setup{players(5), {.target = 6, .floorAtZero = true, .appDeals = true}};
        const Game game = gameOf({.setup = setup});
        const QString rules = Pdf(printing::kit(GameKind::BestCard, game.publicView(), Paper::A4)).text(1);
        setup.rules.appDeals = false;
        verifyLesson(rules, words::lesson(GameKind::BestCard, setup));
        QVERIFY(rules.contains("first to 6") && !rules.contains("green") && !rules.contains("the app draws"));
    }

    void theBlankGoodBoyKitIsASheetAndAPoster_data() { addPaperRows(); }
    void theBlankGoodBoyKitIsASheetAndAPoster()
    {
        QFETCH(Paper, paper);
        const Pdf pdf(printing::kit(GameKind::GoodBoy, {}, paper), "kit-good-boy");
        QCOMPARE(pdf.pageCount(), 2);
        verifyLesson(pdf.text(2), words::lesson(GameKind::GoodBoy));
        for (const QString &text : {pdf.text(1), pdf.text(2)}) {
            for (const words::LessonStep &step : words::lesson(GameKind::GoodBoy))
                QVERIFY2(says(text, step.text), qPrintable(step.text));
            QVERIFY(text.contains("Fetch") && text.contains("unofficial companion"));
        }
        QVERIFY(pdf.text(1).contains("The spare card"));
        QVERIFY(pdf.narrowestMargin() >= 10);
    }

    void cardAndSpareCarryTheMatch_data()
    {
        QTest::addColumn<int>("count");
        for (const int count : {2, 12, 13, 24, 25, 50})
            QTest::addRow("%d", count) << count;
    }
    void cardAndSpareCarryTheMatch()
    {
        QFETCH(int, count);
        MatchFile match = goodBoyMatch(guests(count), {.marksToLose = 5, .paper = true}, 0, {});
        match.moves << writeMove(goodboy::SetCommands{{"Roll over", "Heel"}}, {});
        const Pdf pdf(printing::kit(GameKind::GoodBoy, gameOf(match).publicView(), Paper::Letter),
                      "kit-for-" + QString::number(count));
        const QString text = pdf.text();
        for (const QString &name : guests(count))
            QCOMPARE(text.count(name), 2);
        QCOMPARE(text.count("Roll over"), 3);
        QCOMPARE(text.count("Sun 25 Oct 2026, 18:00"), 5);
        QCOMPARE(text.count("out at 5"), 2);
        QCOMPARE(text.count("out with 5"), 2);
        QVERIFY(!text.contains("third") && !text.contains("Fetch"));
        QCOMPARE(pdf.pageCount(), count > 24 ? 3 : 2);
    }

    void theLongestCommandsAreAllOnThePoster()
    {
        QStringList commands;
        for (const QString &name : guests(goodboy::maxCommands))
            commands.append((name + QString(" sit and stay").repeated(20)).left(goodboy::maxCommandLength).trimmed());
        MatchFile match = goodBoyMatch(awkwardNames(), {.catchesBreakTies = true}, 0, {});
        match.moves << writeMove(goodboy::SetCommands{commands}, {});
        const QString text =
            Pdf(printing::kit(GameKind::GoodBoy, gameOf(match).publicView(), Paper::A4), "kit-awkward").text();
        for (const QString &command : std::as_const(commands))
            QCOMPARE(text.count(command), 1);
        QCOMPARE(text.count("They are on the poster."), 2);
    }

    void aDeviceGetsOnlyThePagesThatItAsksFor()
    {
        const QTemporaryDir folder;
        QPdfWriter device(folder.filePath("ballots.pdf"));
        device.setPageLayout({QPageSize(QPageSize::A5), QPageLayout::Portrait, {}});
        device.setPageRanges(QPageRanges::fromString("11"));
        QVERIFY(printing::drawPages(printing::kit(GameKind::BestCard, {}, Paper::A4), device));
        const Pdf pdf = Pdf::at(folder.filePath("ballots.pdf"));
        QCOMPARE(pdf.pageCount(), 1);
        QCOMPARE(pdf.text().count("vote not to vote"), 18);
        QVERIFY(pdf.narrowestMargin() >= 7);
    }
};
GOODCARD_SUITE(KitTest)

} // namespace goodcard::test

#include "KitTest.moc"
