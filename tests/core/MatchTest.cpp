#include "tests/core/Shelf.h"

#include <QSignalSpy>

namespace goodcard::test {

class MatchTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Shelf> m_shelf;

    std::shared_ptr<Match> begin(const Setup &setup) { return must(m_shelf->library.create(setup)); }

private slots:
    void init() { m_shelf.emplace(m_folder.emplace().path()); }
    void cleanup() { m_shelf.reset(); }

    void commitsBeforeItAnnounces()
    {
        const auto match = begin(bestcard::Setup{players(5), {.appDeals = true}});
        std::optional<SeatView> seenElsewhere;
        connect(match.get(), &Match::changed, this, [&] {
            seenElsewhere = must(Shelf(m_folder->path()).library.open(match->id()))->game().seatViews().at(0);
        });
        QVERIFY(attempt(*match, bestcard::StartRound()));
        QVERIFY(seenElsewhere == match->game().seatViews().at(0) && std::get<bestcard::SeatView>(*seenElsewhere).held);
    }

    void makesARepeatedMoveOnce()
    {
        const auto match = begin(goodboy::Setup{players(3)});
        const QJsonObject move = writeMove(goodboy::Catch{0, 1}, {}, "phone-1");
        QVERIFY(attempt(*match, move) && attempt(*match, move));
        QCOMPARE(scoresOf(match->publicView()), Numbers({0, 1, 0}));
    }

    void givesTheNextJoinerNothingOfAnUndoneOnes()
    {
        const auto match = begin(bestcard::Setup{players(5)});
        QVERIFY(attempt(*match, Join{"Zoe"}));
        QVERIFY(match->changeAnnex([](Annex &annex) { annex.seats = {{4, {.pin = "his"}}, {5, {.pin = "hers"}}}; }));
        const QString zoe = match->playerIds().last();
        const QSignalSpy changed(match.get(), &Match::changed);
        QVERIFY(attempt(*match, Undo()) && attempt(*match, Join{"Yan"}));
        QVERIFY(match->playerIds().last() != zoe);
        const Annex his{.seats = {{4, {.pin = "his"}}}};
        QVERIFY(match->annex() == his);
        QCOMPARE(must(m_shelf->archive().annex(match->id())), his.rows());
        QCOMPARE(changed.size(), 2);
    }

    void letsNoSecretMoveShowInTheListOrASignal()
    {
        const goodboy::Setup setup{players(2), {.marksToLose = 1, .secret = true}};
        const auto older = begin(setup);
        begin(setup);
        const QList<Listing> before = m_shelf->listings();
        const QSignalSpy listed(&m_shelf->library, &Library::listChanged);
        const PublicView shown = older->publicView();
        m_shelf->clock.set(hour(5));
        QVERIFY(attempt(*older, Look{0}) && attempt(*older, goodboy::Catch{0, 1}));
        QVERIFY(m_shelf->listings() == before && listed.isEmpty() && older->publicView() == shown);
    }

    void timesAnEntryInsideTheMatchWhateverTheClockSays()
    {
        const auto match = begin(goodboy::Setup{players(4), {.marksToLose = 9}, 0, {}, hour(1), hour(9)});
        for (const auto &[now, stamped] : {std::pair(0, 1), {5, 5}, {3, 5}, {12, 9}}) {
            m_shelf->clock.set(hour(now));
            QVERIFY(attempt(*match, goodboy::Catch{0, 1}));
            QCOMPARE(match->file().moves.last()["at"].toString(), isoTime(hour(stamped)));
        }
        QVERIFY(!isOver(match->publicView()));
    }

    void refusesAMoveMadeOnAStaleViewAndCatchesUp()
    {
        const auto ours = begin(bestcard::Setup{players(5)});
        Shelf second(m_folder->path());
        const auto theirs = must(second.library.open(ours->id()));
        QVERIFY(attempt(*theirs, Adjust{0, 3}));
        VERIFY_MENTIONS(errorOf(attempt(*ours, Adjust{1, 1})), "another window");
        QCOMPARE(scoresOf(ours->publicView()), Numbers({3, 0, 0, 0, 0}));
        QVERIFY(attempt(*ours, Adjust{1, 1}));
        second.library.refresh();
        QCOMPARE(scoresOf(theirs->publicView()), Numbers({3, 1, 0, 0, 0}));
    }

    void learnsThatAnotherWindowDeletedIt()
    {
        const auto match = begin(bestcard::Setup{players(5)});
        QVERIFY(Shelf(m_folder->path()).library.remove(match->id()));
        VERIFY_MENTIONS(errorOf(attempt(*match, Finish())), "no match with the id");
        const QSignalSpy removed(&m_shelf->library, &Library::removed);
        m_shelf->library.refresh();
        QCOMPARE(removed.size(), 1);
    }
};
GOODCARD_SUITE(MatchTest)

} // namespace goodcard::test

#include "MatchTest.moc"
