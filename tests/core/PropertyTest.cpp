#include "tests/core/RandomMoves.h"
#include "tests/core/Shelf.h"

#include <rapidcheck.h>

namespace goodcard::test {

namespace {

/// One seed for the set-up and one for each move, so that RapidCheck shrinks a failure by leaving moves out.
using Seeds = std::vector<quint32>;

quint32 anySeed()
{
    return *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<quint32>()));
}

Seeds anySeeds()
{
    return *rc::gen::container<Seeds>(
        rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<quint32>())));
}

Setup anySetup()
{
    Dice dice(anySeed());
    return dice.roll(2) == 0 ? Setup(randomGoodBoy(dice, hour(0))) : Setup(randomBestCard(dice, hour(0)));
}

Result<QJsonObject> playAny(Game &game, quint32 seed)
{
    Dice dice(seed);
    return attempt(game, randomMove(game.publicView(), dice), hour(1), dice);
}

bool hasType(const Result<QJsonObject> &move, const QStringList &types)
{
    return move && types.contains(move->value("type").toString());
}

PublicView withoutSteps(PublicView view)
{
    std::visit([](auto &table) { table.steps = {}; }, view);
    return view;
}

/// Plays both on alike until one of `telling`, and requires that only the seats in the know can tell them apart.
void requireAlike(Game one, Game other, const QList<Seat> &knowing, const QStringList &telling)
{
    for (const quint32 seed : anySeeds()) {
        RC_ASSERT((one.publicView() == other.publicView() && one.summary() == other.summary()));
        for (Seat seat = 0; seat < one.summary().players.size(); ++seat)
            RC_ASSERT((knowing.contains(seat) || one.seatViews().at(seat) == other.seatViews().at(seat)));
        const Result<QJsonObject> made = playAny(one, seed);
        RC_ASSERT(errorOf(made).toStdString() == errorOf(playAny(other, seed)).toStdString());
        if (hasType(made, telling) || one.finalView())
            return;
    }
}

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT
private slots:

    void replayEqualsTheLiveState()
    {
        const QTemporaryDir folder;
        Shelf shelf(folder.path());
        QVERIFY(rc::check([&] {
            const auto match = must(shelf.library.create(anySetup()));
            for (const quint32 seed : anySeeds()) {
                Dice dice(seed);
                shelf.clock.set(hour(0).addMSecs(dice.roll(7'200'000)));
                std::ignore = attempt(*match, randomMove(match->publicView(), dice));
            }
            const Game stored = must(shelf.archive().load(match->id())).game;
            const Game exported = must(parseMatchFile(writeMatchFile(match->file())).and_then(replay)).game;
            for (const Game &game : {stored, exported}) {
                RC_ASSERT((game.finalView() == match->game().finalView() && game.summary() == match->summary()));
                for (Seat seat = 0; seat < match->playerIds().size(); ++seat)
                    RC_ASSERT((game.seatViews().at(seat) == match->game().seatViews().at(seat)));
            }
        }));
    }

    void undoRestoresTheStateBeforeAndRedoTheOneAfter()
    {
        QVERIFY(rc::check([] {
            Game game = must(Game::start(anySetup()));
            for (const quint32 seed : anySeeds()) {
                const PublicView before = game.publicView();
                const Result<QJsonObject> made = playAny(game, seed);
                const QString undoable = stepsOf(game.publicView()).undo;
                Game undone = game;
                RC_ASSERT(undone.replay(writeMove(Undo())).has_value() == !undoable.isEmpty());
                if (!hasType(made, {undoable}))
                    continue;
                RC_ASSERT((withoutSteps(undone.publicView()) == withoutSteps(before)));
                // Undoing the end of a paper match leads back into its telling, which takes no redo.
                const auto *table = std::get_if<goodboy::PublicView>(&before);
                const bool redone = undone.replay(writeMove(Redo())).has_value();
                RC_ASSERT((table && table->telling ? !redone : undone.publicView() == game.publicView()));
            }
        }));
    }

    // The rules keep running totals so that a move costs little. The views count from the beginning.
    void runningTotalsAgreeWithAFullCount()
    {
        QVERIFY(rc::check([] {
            Game game = must(Game::start(anySetup()));
            for (const quint32 seed : anySeeds()) {
                Game next = game;
                if (!hasType(playAny(next, seed), {"finish"}))
                    game = next;
                const PublicView view = game.publicView();
                const Standings standings = standingsOf(view);
                const auto *table = std::get_if<bestcard::PublicView>(&view);
                if (table && !table->rounds.isEmpty()) {
                    Numbers totals = table->rounds.last().totals;
                    for (const bestcard::AdjustmentView &adjustment : table->adjustments)
                        totals[adjustment.seat] += adjustment.afterRound == table->rounds.size() ? adjustment.by : 0;
                    RC_ASSERT((totals == scoresOf(view)));
                } else if (!table && !standings.isEmpty()) {
                    const auto in =
                        std::ranges::count_if(standings, [](const Standing &s) { return !s.out && !s.left; });
                    RC_ASSERT(isOver(view) == (in <= 1));
                }
            }
        }));
    }

    void aHiddenCardChangesNoOtherView()
    {
        QVERIFY(rc::check([] {
            Dice dice(anySeed());
            const bestcard::Setup setup{players(5), randomBestCard(dice, {}).rules, hour(0)};
            const Seat seat = dice.roll(5);
            bestcard::Deal swapped = someDeal();
            std::swap(*swapped.held[2], seat == 2 ? swapped.centre : *swapped.held[seat]);
            requireAlike(replayed(setup, moves(bestcard::StartRound{.deal = someDeal()})).game,
                         replayed(setup, moves(bestcard::StartRound{.deal = swapped})).game, {2, seat}, {"reveal"});
        }));
    }

    void aHiddenBallotChangesNoOtherView()
    {
        QVERIFY(rc::check([] {
            using namespace bestcard;
            const Seat seat = *rc::gen::inRange(1, 7);
            const auto voting = [&](Choice choice) {
                return replayed(bestcard::Setup{players(7), {}, hour(0)}, moves(StartRound(), Ballot{seat, choice}));
            };
            requireAlike(voting(Choice::centre()).game, voting(Choice::player(0)).game, {seat}, {"close-vote"});
        }));
    }

    void secretTwinsGiveTheSamePublicView()
    {
        QVERIFY(rc::check([] {
            const QStringList secretMoves{"catch", "challenge", "amend", "withdraw", "look"};
            Dice dice(anySeed());
            goodboy::Setup setup = randomGoodBoy(dice, hour(0));
            setup.rules.secret = true;
            setup.rules.paper = setup.rules.openStart = false;
            Game one = must(Game::start(setup));
            setup.firstHandler = (setup.firstHandler + 1) % int(setup.players.size());
            Game other = must(Game::start(setup));
            for (const quint32 seed : anySeeds()) {
                Dice choosing(seed);
                const QJsonObject move = randomMove(one.publicView(), choosing);
                if (hasType(move, secretMoves))
                    std::ignore = attempt(choosing.roll(3) == 0 ? one : other, move, hour(1), dice);
                else if (!hasType(move, {"finish", "start-telling"}))
                    RC_ASSERT((attempt(one, move, hour(1), dice) == attempt(other, move, hour(1), dice)));
                RC_ASSERT((one.publicView() == other.publicView() && one.summary() == other.summary()));
            }
        }));
    }

    void theOrderOfATellingChangesNoX()
    {
        QVERIFY(rc::check([] {
            Dice dice(anySeed());
            const goodboy::Setup setup{players(4), {.marksToLose = 1 + dice.roll(4), .secret = true}};
            Log steps;
            Numbers marks(4, 0);
            for (int left = *rc::gen::inRange(0, 20); left > 0; --left) {
                const Seat author = dice.roll(4);
                const Seat other = (author + 1 + dice.roll(3)) % 4;
                const int kind = dice.roll(5);
                steps.append(kind == 0 ? toldFound(author, other)
                                       : told(kind == 1 ? std::nullopt : std::optional(author), other));
                marks[other] = std::min(marks[other] + (kind == 0 ? 0 : 1), setup.rules.marksToLose);
            }
            const goodboy::PublicView asTold = viewAfter(setup, moves(goodboy::StartTelling(), steps, Finish()));
            dice.shuffle(steps);
            const goodboy::PublicView shuffled = viewAfter(setup, moves(goodboy::StartTelling(), steps, Finish()));
            RC_ASSERT((scoresOf(asTold) == marks && shuffled.card->standings == asTold.card->standings));
            // The story has every step, and adds up to the result.
            RC_ASSERT(shuffled.card->events.size() == steps.size());
            const goodboy::CardView atTheEnd = cardAfter(shuffled, steps.size());
            for (Seat seat = 0; seat < marks.size(); ++seat)
                RC_ASSERT(atTheEnd.standings[seat].score == marks[seat]);
        }));
    }

    void theOrderOfEntryDoesNotMatter()
    {
        QVERIFY(rc::check([] {
            Dice dice(anySeed());
            Log log;
            for (int hours = *rc::gen::inRange(0, 40); hours > 0; --hours) {
                const Seat author = dice.roll(4);
                log.prepend((dice.roll(3) > 0 ? caught : challenged)(author, (author + 1 + dice.roll(3)) % 4, hours));
            }
            const goodboy::Setup setup{players(4), {.secret = true, .catchesBreakTies = true}};
            const goodboy::CardView inOrder = *viewAfter(setup, moves(log, Finish())).card;
            dice.shuffle(log);
            const goodboy::CardView shuffled = *viewAfter(setup, moves(log, Finish())).card;
            RC_ASSERT((shuffled.standings == inOrder.standings && shuffled.handler == inOrder.handler));
        }));
    }
};
GOODCARD_SUITE(PropertyTest)

} // namespace goodcard::test

#include "PropertyTest.moc"
