#include "core/match/Playback.h"
#include "tests/records/Samples.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QListView>

namespace goodcard::test {

namespace {

/// With testers on its models for as long as the page lives.
void openReplay(Rig &rig)
{
    rig.press(Qt::CTRL | Qt::Key_U);
    for (const char *view : {"steps", "table"}) {
        QAbstractItemModel *model = rig.find<QListView>(view)->model();
        new QAbstractItemModelTester(model, model);
    }
}

void openReplay(Rig &rig, const Script &script)
{
    rig.room().open(rig.library().import({script.replay()})->first());
    openReplay(rig);
}

QStringList itemsOf(Rig &rig, const QString &view, int role)
{
    QStringList items;
    const QAbstractItemModel *model = rig.find<QListView>(view)->model();
    for (int row = 0; row < model->rowCount(); ++row)
        items.append(model->index(row, 0).data(role).toString());
    return items;
}

QStringList placesSpoken(Rig &rig)
{
    return itemsOf(rig, "table", Qt::AccessibleTextRole);
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT
private slots:
    void stepsThroughDealsFaceUp()
    {
        using namespace bestcard;
        Rig rig;
        openReplay(rig,
                   Script("dealt", bestcard::Setup{players(5)})
                       .play(StartRound{.deal = dealTo(1)}, Ballot{0, Choice::player(1)}, Verdict{Choice::player(1)},
                             Reveal(), StartRound{.deal = dealTo(4)}, Verdict{Choice::centre()}, Reveal(), Finish()));
        QCOMPARE(rig.text("sentence"), "the match begins.");
        rig.shoot("replay-start");
        rig.press(Qt::Key_Right);
        QVERIFY(placesSpoken(rig).at(0).contains("noted: kite; dealt: fish"));
        QVERIFY(placesSpoken(rig).at(1).contains("noted: fish; dealt: best card"));
        QVERIFY(placesSpoken(rig).at(5).startsWith("the centre; dealt: teapot"));
        rig.press(Qt::Key_Down);
        QCOMPARE(rig.text("sentence"), "Ana votes for Ben.");
        QVERIFY(placesSpoken(rig).at(0).contains("ballot: Ben"));
        rig.shoot("replay-five");
        rig.press(Qt::Key_N);
        QVERIFY(placesSpoken(rig).at(4).contains("dealt: best card"));
        QVERIFY(placesSpoken(rig).at(1).startsWith("Ben; score: −1"));
        QVERIFY(placesSpoken(rig).at(1).contains("best card: 1 time"));
        rig.press(Qt::Key_Left);
        QCOMPARE(rig.text("sentence"), "right. Ben had the best card.");
        rig.press(Qt::Key_End);
        rig.press(Qt::Key_Right);
        QVERIFY(rig.text("detail").startsWith("Move 8 of 8"));
        QVERIFY(rig.text("detail").endsWith("Eli wins!"));
        rig.press(Qt::Key_Home);
        QVERIFY(!placesSpoken(rig).join(' ').contains("dealt"));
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
        QVERIFY(!Playback::of(rig.match().file()));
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
                           .play(StartRound{.deal = dealTo(holder)}, Ballot{0, ballot}, Finish()));
            QStringList all = itemsOf(rig, "steps", Qt::DisplayRole);
            for (int move = 0; move < 3; ++move) {
                rig.press(Qt::Key_Right);
                all += placesSpoken(rig) << rig.text("detail");
            }
            return all;
        };
        const QStringList one = seen(1, Choice::centre());
        QVERIFY(one.contains("Ana votes."));
        QCOMPARE(seen(3, Choice::player(2)), one);
    }

    void isOnlyForAFinishedMatch()
    {
        Rig rig;
        Table &table = rig.start(bestcard::Setup{players(5), {.target = 1}});
        QVERIFY(!rig.window().findChild<QAction *>("replay")->isEnabled());
        QVERIFY(!Playback::of(rig.match().file()));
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

    void tellsEveryMoveOfBestCard()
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
        QCOMPARE(itemsOf(rig, "steps", Qt::DisplayRole).join(' '),
                 "the match begins. Fay joined. a move is taken back. a move is made again. Fay left. "
                 "Anna took that name. ballots are open from now on. round 1, with real cards. the timer is set. "
                 "Anna votes for the centre. no majority. the table votes again. Anna votes not to vote. "
                 "Ben votes not to vote. Cleo votes not to vote. the table voted not to vote. "
                 "round 2, with real cards. the round is called off. the last round is called. "
                 "round 2, with real cards. the table gives up. wrong. Cleo had the best card. "
                 "round 2 is corrected: right. the best card was in the centre. round 1 does not count. "
                 "the host changes the score of Ben by −2.");
        for (int move = 0; move < 23; ++move)
            rig.press(Qt::Key_Right);
        QVERIFY(placesSpoken(rig).at(5).startsWith("the centre; dealt: best card"));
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
        rig.press(Qt::Key_End);
        rig.press(Qt::Key_Left);
        rig.shoot("replay-nine");
        const auto *grid = rig.find<QListView>("table");
        QVERIFY(grid->viewport()->rect().contains(grid->visualRect(grid->model()->index(9, 0))));
        const QWidget *page = rig.find("replayPage");
        QCOMPARE(page->size(), page->parentWidget()->size());
    }
};
GOODCARD_SUITE(ReplayTest)

} // namespace goodcard::test

#include "ReplayTest.moc"
