#include "tests/records/Samples.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QListView>
#include <QPushButton>

namespace goodcard::test {

namespace {

/// With a tester on its model for as long as the page lives.
void openReplay(Rig &rig)
{
    rig.press(Qt::CTRL | Qt::Key_U);
    QAbstractItemModel *model = rig.find<QListView>("table")->model();
    new QAbstractItemModelTester(model, model);
}

void openReplay(Rig &rig, const Script &script)
{
    rig.room().open(rig.library().import({script.replay()})->first());
    openReplay(rig);
}

QStringList placesSpoken(Rig &rig)
{
    QStringList items;
    const QAbstractItemModel *model = rig.find<QListView>("table")->model();
    for (int row = 0; row < model->rowCount(); ++row)
        items.append(model->index(row, 0).data(Qt::AccessibleTextRole).toString());
    return items;
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT
private slots:
    void aStepIsAWholeRound()
    {
        using namespace bestcard;
        Rig rig;
        openReplay(rig,
                   Script("dealt", bestcard::Setup{players(5)})
                       .play(StartRound{.deal = dealTo(1)}, Ballot{0, Choice::player(1)}, Ballot{2, Choice::player(1)},
                             Ballot{3, Choice::player(1)}, CloseVote(), Reveal(), StartRound{.deal = dealTo(4)},
                             Verdict{Choice::centre()}, Reveal(), Finish()));
        QCOMPARE(rig.text("sentence"), "right. Ben had the best card.");
        QCOMPARE(rig.text("detail"), "round 1 of 2 · the table says that Ben has it.");
        const QStringList first = placesSpoken(rig);
        QCOMPARE(first.at(0), "Ana; score: 2; noted: kite; dealt: fish; ballot: Ben; +2, the table found it");
        QCOMPARE(first.at(1), "Ben; score: −1; noted: fish; dealt: best card; −1, caught with it");
        QCOMPARE(first.at(5), "the centre; dealt: teapot");
        rig.shoot("replay-five");
        rig.press(Qt::Key_Right);
        QCOMPARE(rig.text("sentence"), "wrong. Eli had the best card.");
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_Right);
        QCOMPARE(rig.text("sentence"), "Eli wins!");
        QVERIFY(placesSpoken(rig).at(1).startsWith("Ben; score: −3; best card: 1 time"));
        rig.shoot("replay-result");
        rig.press(Qt::Key_Left);
        QVERIFY(rig.text("detail").startsWith("round 2 of 2"));
        rig.press(Qt::Key_Home);
        QCOMPARE(placesSpoken(rig), first);
        rig.press(Qt::Key_End);
        rig.press(Qt::Key_Return);
        QVERIFY(!rig.find("replayPage"));
    }

    void goodBoyIsReplayedAsItsStory()
    {
        Rig rig;
        const Script script =
            Script("secret", goodboy::Setup{players(4), {.secret = true}, 2}).play(goodboy::Catch{2, 0}, Finish());
        rig.room().open(rig.library().import({script.replay()})->first());
        rig.press(Qt::Key_F1);
        rig.press(Qt::CTRL | Qt::Key_U);
        QCOMPARE(rig.state().phase(), Phase::Result); // The lesson lies over the match.
        rig.press(Qt::Key_Escape);
        rig.press(Qt::CTRL | Qt::Key_U);
        QVERIFY(!rig.room().state().isCovered() && !rig.find("replayPage"));
        QCOMPARE(rig.state().phase(), Phase::Story);
        QCOMPARE(rig.state().telling->subject, 2);
    }

    void totalsHaveNoStory()
    {
        Rig rig;
        QVERIFY(rig.start(goodboy::Setup{players(3), {.paper = true}}).attempt(goodboy::Totals{{0, 1, 2}}));
        QCOMPARE(rig.state().phase(), Phase::Result);
        QVERIFY(!rig.window().findChild<QAction *>("replay")->isEnabled());
    }

    void keepsDownWhatUndoCouldBringBack()
    {
        using namespace bestcard;
        const auto seen = [](Seat holder, Choice ballot) {
            Rig rig;
            openReplay(rig,
                       Script("dropped", bestcard::Setup{players(5)})
                           .play(StartRound{.deal = dealTo(0)}, Verdict{Choice::centre()}, Reveal(),
                                 StartRound{.deal = dealTo(holder)}, Ballot{0, ballot}, Finish()));
            QStringList all;
            for (int step = 0; step < 3; ++step) {
                all += placesSpoken(rig) << rig.text("sentence") << rig.text("detail");
                rig.press(Qt::Key_Right);
            }
            return all;
        };
        const QStringList one = seen(1, Choice::centre());
        QVERIFY(one.contains("wrong. Ana had the best card.") && one.contains("Final score"));
        QCOMPARE(seen(3, Choice::player(2)), one);
    }

    void isOnlyForAFinishedMatch()
    {
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(5), {.target = 1}});
        QVERIFY(!rig.window().findChild<QAction *>("replay")->isEnabled());
        const bestcard::Choice centre = bestcard::Choice::centre();
        QVERIFY(table.attempt(bestcard::StartRound()) && table.attempt(bestcard::Verdict{centre})
                && table.attempt(bestcard::Reveal{centre}));
        QVERIFY2(!rig.window().findChild<QAction *>("replay")->isEnabled(), "It would name the winners.");
        rig.table().tellWinners();
        openReplay(rig);
        rig.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(table.summary().over && rig.find("replayPage"));
        QVERIFY(table.attempt(Undo()));
        QVERIFY(!rig.find("replayPage"));
    }

    void bookkeepingTakesNoStep()
    {
        using namespace bestcard;
        Rig rig;
        openReplay(rig,
                   Script("all", bestcard::Setup{players(5), {.bestColour = true}})
                       .play(Join{"Fay"}, Undo(), Redo(), Leave{5}, Rename{0, "Anna"}, SetBallots{true},
                             StartRound{.green = 0}, SetTimer{instant("2026-03-02T00:00:00Z")},
                             Ballot{0, Choice::centre()}, CloseVote(), Ballot{0, Choice::noVote()},
                             Ballot{1, Choice::noVote()}, Ballot{2, Choice::noVote()}, CloseVote(), StartRound(),
                             VoidRound(), LastRound(), StartRound(), Verdict{Choice::giveUp()},
                             Reveal{Choice::player(2)}, CorrectRound{2, Choice::centre(), Choice::centre()},
                             VoidRound{1}, Adjust{1, -2}));
        QCOMPARE(rig.text("sentence"), "the table voted not to vote.");
        QCOMPARE(rig.text("detail"), "round 1 of 2 · round 1 does not count.");
        QVERIFY(placesSpoken(rig).at(0).endsWith("green; ballot: vote not to vote"));
        rig.press(Qt::Key_Right);
        QCOMPARE(rig.text("sentence"), "right. the best card was in the centre.");
        QCOMPARE(placesSpoken(rig).at(5), "the centre; dealt: best card");
        rig.shoot("replay-real-cards");
        rig.press(Qt::Key_Right);
        QCOMPARE(rig.text("detail"), "Final score");
        QVERIFY(placesSpoken(rig).at(1).endsWith("−2, adjusted by the host"));
        QVERIFY(placesSpoken(rig).at(5).endsWith("Left the match"));
    }

    void fitsNineOnALaptop()
    {
        using namespace bestcard;
        Rig rig;
        Table &table = rig.start(bestcard::Setup{awkwardNames(), {.bestColour = true, .appDeals = true}});
        QVERIFY(table.attempt(StartRound()));
        for (Seat seat = 1; seat < 9; ++seat)
            QVERIFY(table.attempt(Ballot{seat, seat % 4 == 0 ? Choice::centre() : Choice::player(0)}));
        QVERIFY(table.attempt(CloseVote()) && table.attempt(Reveal()) && table.attempt(Finish()));
        openReplay(rig);
        rig.shoot("replay-nine");
        const auto *grid = rig.find<QListView>("table");
        QVERIFY(grid->viewport()->rect().contains(grid->visualRect(grid->model()->index(9, 0))));
        const QWidget *page = rig.find("replayPage");
        QCOMPARE(page->size(), page->parentWidget()->size());
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_End}) {
            rig.press(key);
            QList<QPushButton *> buttons = page->findChildren<QPushButton *>();
            buttons.removeIf([](const QPushButton *button) { return !button->isVisible(); });
            QCOMPARE(buttons.removeIf([](const QPushButton *button) { return button->property("primary").toBool(); }),
                     1);
            QVERIFY(buttons.size() <= 5);
        }
    }
};
GOODCARD_SUITE(ReplayTest)

} // namespace goodcard::test

#include "ReplayTest.moc"
