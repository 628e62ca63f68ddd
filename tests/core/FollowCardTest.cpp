#include "core/common/Dice.h"
#include "tests/core/Logs.h"
#include "tests/support/Suite.h"

namespace goodcard::test {

using goodboy::EntryKind;

namespace {

struct Deed {
    EntryKind kind;
    Seat author;
    Seat other;
    int checkIn = 0;

    bool operator==(const Deed &deed) const
    {
        return std::tie(kind, author, other) == std::tie(deed.kind, deed.author, deed.other);
    }
};

/// What really happened among seven players, with 0 to 4 deeds before each of six check-ins.
struct TrueWeekend {
    static constexpr int seats = 7;

    explicit TrueWeekend(Dice &dice)
        : first(dice.roll(seats))
        , handler(first)
    {
        for (int checkIn = 0; checkIn < 6; ++checkIn) {
            for (int left = dice.roll(5); left > 0 && marks.count(3) < seats - 1; --left) {
                const Deed deed{dice.roll(5) == 0 ? EntryKind::Challenge : EntryKind::Catch, handler,
                                (handler + 1 + dice.roll(seats - 1)) % seats, checkIn};
                deeds.append(deed);
                marks[deed.other] += deed.kind == EntryKind::Catch && marks[deed.other] < 3 ? 1 : 0;
                handler = marks[deed.other] < 3 ? deed.other : handler;
            }
        }
    }

    /// Everyone tells their own deeds at the next check-in, in seat order. `minuteOf` is asked once for each visit.
    goodboy::FinalView told(qsizetype forgotten, const std::function<int(int checkIn, Seat)> &minuteOf) const
    {
        QList<Deed> entries = deeds;
        if (forgotten >= 0)
            entries.removeAt(forgotten);
        std::ranges::stable_sort(entries, {}, [](const Deed &deed) { return std::pair(deed.checkIn, deed.author); });
        Log log;
        for (const Deed &deed : std::as_const(entries))
            log.append(writeEntry(deed.kind, deed.author, deed.other,
                                  hour(0).addSecs(qint64(60) * minuteOf(deed.checkIn, deed.author))));
        const goodboy::Setup setup{players(seats), {.secret = true, .followCard = true}, first, {}, hour(0)};
        return std::get<goodboy::FinalView>(*replayed(setup, log << writeMove(Finish())).game.finalView());
    }

    Seat first;
    Seat handler;
    QList<int> marks = QList<int>(seats, 0);
    QList<Deed> deeds;
};

int atTheCheckIn(int checkIn, Seat seat)
{
    return (checkIn * 300) + seat;
}

QList<Deed> storyOf(const goodboy::FinalView &view)
{
    QList<Deed> story;
    for (const goodboy::Event &event : view.table.card->events) {
        if (event.fact.entry > 0)
            story.append({entryKindOf(event.fact), event.fact.author, event.fact.other});
    }
    return story;
}

} // namespace

class FollowCardTest : public QObject {
    Q_OBJECT

    static goodboy::Setup following(Seat firstHandler = 0)
    {
        return {players(4), {.secret = true, .followCard = true}, firstHandler, {}, hour(0)};
    }

    static goodboy::FinalView ending(const Log &log, Seat firstHandler = 0)
    {
        return std::get<goodboy::FinalView>(*replayed(following(firstHandler), log + moves(Finish())).game.finalView());
    }

private slots:
    void everyEntryMadeGivesTheTrueStory()
    {
        Dice dice(11);
        for (int run = 0; run < 300; ++run) {
            const TrueWeekend weekend(dice);
            QList<int> offsets;
            while (offsets.size() < TrueWeekend::seats)
                offsets.append(dice.roll(5000));
            const std::array<std::function<int(int, Seat)>, 3> clocks{
                atTheCheckIn, [](int, Seat) { return 0; },
                [&](int checkIn, Seat seat) { return offsets[seat] + checkIn; }};
            for (const auto &minuteOf : clocks) {
                const goodboy::FinalView view = weekend.told(-1, minuteOf);
                QCOMPARE(storyOf(view), weekend.deeds);
                QCOMPARE(gapsIn(view.table.card->events), 0);
                QCOMPARE(view.table.card->handler, weekend.handler);
                QCOMPARE(scoresOf(view.table), weekend.marks);
            }
        }
    }

    void oneForgottenEntryLeavesAtMostOneGap()
    {
        Dice dice(12);
        constexpr int runs = 1000;
        int good = 0;
        for (int run = 0; run < runs;) {
            if (const TrueWeekend weekend(dice); !weekend.deeds.isEmpty()) {
                good +=
                    gapsIn(weekend.told(dice.roll(int(weekend.deeds.size())), atTheCheckIn).table.card->events) <= 1;
                ++run;
            }
        }
        qInfo("%d of %d weekends have at most one gap", good, runs);
        QCOMPARE_GE(good, runs * 9 / 10);
    }

    void anAddedEntryClosesItsGap()
    {
        const Log log{caught(1, 0, 5), caught(3, 2, 5)};
        const goodboy::FinalView broken = ending(log, 3);
        QCOMPARE(gapsIn(broken.table.card->events), 1);
        const goodboy::FinalView mended =
            ending(log + moves(goodboy::Amend{2, {}, EntryKind::Challenge, 1, hour(5)}), 3);
        QCOMPARE(gapsIn(mended.table.card->events), 0);
        QCOMPARE(scoresOf(mended.table), Numbers({1, 0, 1, 0}));
    }

    void theStoryHasOnlyTimesThatWereGivenAndRunForwards()
    {
        const auto at = [](Seat by, Seat victim, int happened) {
            return writeMove(goodboy::Catch{by, victim, {.happenedAt = happened < 0 ? QDateTime() : hour(happened)}},
                             hour(9));
        };
        const goodboy::FinalView vague = ending({at(0, 1, 4), at(1, 2, -1), at(2, 3, 2), at(3, 0, 6)});
        QList<QDateTime> times;
        for (const goodboy::Event &event : vague.table.card->events)
            times.append(event.time);
        QCOMPARE(times, (QList<QDateTime>{hour(4), {}, {}, hour(6)}));
        QVERIFY(!vague.longestHold);
        QCOMPARE(ending({at(1, 2, 8), at(0, 1, 1)}).longestHold, (goodboy::Hold{1, qint64(7) * 3600}));
    }

    void aLeaversLateEntriesCountAndTheirCardPassesOn()
    {
        // Ben caught Cleo, was caught by her and left with the card. Both entries arrive after he has gone.
        const goodboy::FinalView view = ending(
            {caught(0, 1, 1), writeMove(Leave{1, 3}, hour(2)), caught(3, 0, 3), caught(2, 1, 4), caught(1, 2, 5)});
        QCOMPARE(gapsIn(view.table.card->events), 0);
        QCOMPARE(scoresOf(view.table), Numbers({1, 2, 1, 0}));
        QCOMPARE(view.table.card->handler, 0);
    }

    void aDisputeLastsUntilItIsSettled()
    {
        using namespace goodboy;
        const Log log = moves(caught(0, 1, 1), Dispute{0, 1});
        const auto isOpenAfter = [&](const auto &move) {
            return std::ranges::any_of(ending(log + moves(move)).table.card->events,
                                       [](const Event &event) { return event.fact.disputed; });
        };
        QCOMPARE(scoresOf(ending(log).table), Numbers({0, 1, 0, 0}));
        QVERIFY(isOpenAfter(Amend{0, 1, EntryKind::Catch, 1, hour(2), {.quote = "Really"}}));
        QVERIFY(!isOpenAfter(Amend{0, 1, EntryKind::Challenge, 1, hour(1)}));
        QVERIFY(!isOpenAfter(Withdraw{0, 1}));
        QVERIFY(!isOpenAfter(Uphold{0, 1}));
    }

    void aReadingThatArrivesLateIsListed()
    {
        Game game = replayed(following(), {caught(0, 1, 1), writeMove(Finish(), hour(5))}).game;
        Dice dice(1);
        QVERIFY(attempt(game, writeMove(Look{0, true}, hour(0)), hour(6), dice));
        QCOMPARE(std::get<goodboy::FinalView>(*game.finalView()).readings, (QList<goodboy::Reading>{{0, hour(0)}}));
    }

    void onlyWhatIsNewMakesAFileVersion2()
    {
        const auto isVersion2 = [](const Setup &setup, const Log &log) {
            return writeMatchFile(replayed(setup, log).file).contains(R"("version":2)");
        };
        const goodboy::Setup timed{players(4), {.secret = true}};
        QVERIFY(!isVersion2(timed, {caught(0, 1, 1)}));
        QVERIFY(isVersion2(following(), {}));
        QVERIFY(isVersion2(timed, moves(caught(0, 1, 1), goodboy::Dispute{0, 1})));
        QVERIFY(isVersion2(timed, {writeMove(goodboy::Catch{0, 1, {"Sit"}}, hour(1))}));
    }
};
GOODCARD_SUITE(FollowCardTest)

} // namespace goodcard::test

#include "FollowCardTest.moc"
