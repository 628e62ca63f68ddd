#include "core/table/Table.h"
#include "core/stats/HallOfFame.h"
#include "tests/core/Shelf.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/common/StandingsModel.h"

#include <QAbstractItemModelTester>

namespace goodcard::test {

using namespace std::chrono_literals;
using bestcard::Choice;

/// A table with no window, and all that it has announced.
struct Seated {
    explicit Seated(const Setup &setup)
        : match(*shelf.library.create(setup))
    {
        reopen();
    }

    void reopen()
    {
        table = std::make_unique<Table>(match, shelf.clock);
        QObject::connect(table.get(), &Table::happened, table.get(),
                         [this](const TableEvents &news) { events << news; });
        QObject::connect(table.get(), &Table::stateChanged, table.get(), [this] { states << table->state(); });
    }
    const TableState &state() const { return table->state(); }
    template <class... M> bool play(const M &...moves) { return (table->play(moves) && ...); }

    QTemporaryDir folder;
    Shelf shelf{folder.path()};
    std::shared_ptr<Match> match;
    std::unique_ptr<Table> table;
    QList<TableEvent> events;
    QList<TableState> states;
};

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void goesThroughTheRoundsPhases()
    {
        Seated at(bestcard::Setup{players(5), {.appDeals = true}});
        QVERIFY(at.table->locks().setPhone(0, "token"));
        QCOMPARE(at.state().phase(), Phase::BetweenRounds);
        QVERIFY(at.play(bestcard::StartRound()));
        QCOMPARE(at.state().phase(), Phase::Looking);
        QCOMPARE(at.state().turn, (Turn{Turn::Look, 1}));
        QVERIFY(at.state().isPrivate());
        QVERIFY(at.play(Look{1}) && at.table->locks().setPhone(1, "other"));
        QCOMPARE(at.state().turn, (Turn{Turn::Look, 2}));
        QCOMPARE(at.state().awaited(), QList({0, 2, 3, 4}));
        at.table->takeTurn({});
        at.reopen();
        QCOMPARE(at.state().phase(), Phase::Talking);
        QVERIFY(at.play(bestcard::Ballot{2, Choice::centre()}));
        QCOMPARE(at.state().phase(), Phase::Voting);
        QCOMPARE(at.state().nextBallot(), (Turn{Turn::Cover, 3}));
        QVERIFY(at.play(bestcard::CloseVote()));
        QCOMPARE(at.state().phase(), Phase::Split);
        QVERIFY(at.play(bestcard::Verdict{Choice::centre()}));
        QCOMPARE(at.state().phase(), Phase::Decided);
        QVERIFY(at.play(bestcard::Reveal()));
        const QList<TableEvent> expected{{TableEvent::RoundStarted}, {TableEvent::Called, 1}, {TableEvent::Called, 2},
                                         {TableEvent::TalkBegan},    {TableEvent::VoteSplit}, {TableEvent::Decided},
                                         {TableEvent::Revealed}};
        QCOMPARE(at.events, expected);
    }

    void holdsAnOutcomeBackUntilTheWallTellsIt()
    {
        Seated at(bestcard::Setup{players(5)});
        at.table->setPaced(true);
        QVERIFY(
            at.play(bestcard::StartRound(), bestcard::Verdict{Choice::centre()}, bestcard::Reveal{Choice::centre()}));
        QVERIFY(at.play(Rename{0, "Anna"}));
        at.shelf.clock.advance(1min);
        QCOMPARE(at.state().phase(), Phase::BuildUp);
        QVERIFY(at.state().bestCard()->rounds.isEmpty());
        QVERIFY(std::get<bestcard::SeatView>(at.table->seatView(0)).table.rounds.isEmpty());
        QCOMPARE(at.table->stateAhead().bestCard()->rounds.size(), 1);
        QVERIFY(!at.events.contains(TableEvent{TableEvent::Revealed}));
        at.table->tellOutcome();
        QCOMPARE(at.state(), at.table->stateAhead());
        QCOMPARE(at.events.last(), TableEvent{TableEvent::Revealed});

        QVERIFY(at.play(bestcard::StartRound(), bestcard::Ballot{0, Choice::centre()}, bestcard::CloseVote()));
        QCOMPARE(at.state().phase(), Phase::BuildUp);
        at.table->skipBuildUp();
        QCOMPARE(at.state().phase(), Phase::Split);
    }

    void keepsItsWinnersUntilATieIsSettled()
    {
        Seated at(goodboy::Setup{players(3), {.secret = true}});
        QVERIFY(at.play(goodboy::Catch{0, 1}, Finish()));
        QCOMPARE(at.events.last(), TableEvent{TableEvent::Tied});
        Archive &archive = at.shelf.library.archive();
        at.reopen();
        QCOMPARE(at.state().phase(), Phase::Finale);
        QVERIFY(!at.table->allows(Action::UseResult) && !at.table->allows(Action::Adjust) && at.table->holdsSecrets());
        QVERIFY(archive.list(Archive::Finished)->first().winners.isEmpty());
        QVERIFY(hallOfFame(archive)->players.isEmpty());

        QVERIFY(at.table->teller().settleTie(true));
        QCOMPARE(at.events.last(), TableEvent{TableEvent::Won});
        QCOMPARE(archive.list(Archive::Finished)->first().winners, QList{0});
        QCOMPARE(hallOfFame(archive)->matches.size(), 1);
    }

    void aRedoIsToldAsItsMoveWas()
    {
        Seated at(goodboy::Setup{players(4)});
        QVERIFY(at.play(goodboy::Catch{0, 1}, goodboy::Catch{1, 2}, goodboy::Catch{2, 3}, Undo(), Undo(), Redo()));
        const TableEvents expected{{TableEvent::Entered, 0}, {TableEvent::Entered, 1}, {TableEvent::Entered, 2},
                                   {TableEvent::TakenBack},  {TableEvent::TakenBack},  {TableEvent::Entered, 1}};
        QCOMPARE(at.events, expected);
    }

    void anEndingMadeByAnotherProgramStaysInTheHallOfFame()
    {
        Seated at(bestcard::Setup{players(5), {.target = 1}});
        QVERIFY(at.play(bestcard::StartRound(), bestcard::Verdict{Choice::centre()}));
        Shelf elsewhere(at.folder.path());
        Table other(must(elsewhere.library.open(at.table->id())), elsewhere.clock);
        QVERIFY(other.play(bestcard::Reveal{Choice::centre()}));
        other.tellWinners();

        at.shelf.library.refresh();
        QCoreApplication::processEvents();
        QCOMPARE(at.state().phase(), Phase::Result);
        QCOMPARE(hallOfFame(at.shelf.archive())->matches.size(), 1);
        QCOMPARE(hallOfFame(elsewhere.archive())->matches.size(), 1);
    }

    void anEndingIsStoredWithItsUntoldWinnersOrNotAtAll()
    {
        Seated at(bestcard::Setup{players(5), {.target = 1}});
        QVERIFY(at.play(bestcard::StartRound(), bestcard::Verdict{Choice::centre()}));
        Database &database = at.shelf.archive().database();
        QVERIFY(database.attempt([&] {
            database.run("CREATE TEMP TRIGGER full BEFORE INSERT ON notes WHEN NEW.key = 'untold' "
                         "BEGIN SELECT RAISE(ABORT, 'no room'); END");
        }));
        QVERIFY(!at.table->attempt(bestcard::Reveal{Choice::centre()}));
        Shelf elsewhere(at.folder.path());
        QCOMPARE(elsewhere.storedMoves(at.table->id()).size(), 2);
        QCOMPARE(at.state().phase(), Phase::Decided);

        QVERIFY(database.attempt([&] { database.run("DROP TRIGGER full"); }));
        QList<bool> wasUntold;
        connect(at.match.get(), &Match::changed, at.table.get(),
                [&] { wasUntold << must(elsewhere.archive().annex(at.table->id())).contains(Annex::untoldRow); });
        QVERIFY(at.play(bestcard::Reveal{Choice::centre()}));
        QCOMPARE(wasUntold, QList{true});
        QVERIFY(hallOfFame(elsewhere.archive())->matches.isEmpty());
    }

    void twinsHaveTheSameStatesAndEvents()
    {
        const auto watch = [](Seat firstHandler, const QList<goodboy::Catch> &catches) {
            Seated at(
                goodboy::Setup{players(4), {.secret = true}, firstHandler, {}, {}, instant("2027-01-01T00:00:00Z")});
            at.table->passOver({0});
            for (const goodboy::Catch &caught : catches)
                at.play(caught, Look{caught.victim});
            at.play(Leave{3, 0});
            at.shelf.clock.set(instant("2027-01-02T00:00:00Z"));
            return std::pair(at.states, at.events);
        };
        const auto quiet = watch(3, {});
        QCOMPARE(quiet.second, (QList<TableEvent>{{TableEvent::Called, 1}, {TableEvent::TimeUp}}));
        QCOMPARE(watch(1, {{1, 2}, {2, 0}, {0, 2}}), quiet);
    }

    void refusesWithAType()
    {
        Seated at(goodboy::Setup{players(3)});
        const Seated secret(goodboy::Setup{players(3), {.secret = true}});
        const QDateTime soon = at.shelf.clock.now().addSecs(60);
        QCOMPARE(at.table->attempt(goodboy::Catch{1, 1}).refusal(), Refusal::SameSeat);
        QCOMPARE(at.table->attempt(goodboy::Amend{.other = 1, .when = soon}).refusal(), Refusal::StillToCome);
        QCOMPARE(at.table->locks().choosePin(0, "1234").refusal(), Refusal::NotASecretMatch);
        QVERIFY(secret.table->locks().choosePin(0, "1234"));
        QCOMPARE(secret.table->locks().checkPin(0, "4321").refusal(), Refusal::WrongPin);
        QCOMPARE(secret.table->locks().checkPin(0, "4321").error(), "That is not the PIN of Ana.");
        QCOMPARE(checkNewMatch(goodboy::Setup{players(2), {.secret = true}}, soon), Refusal::SecretNeedsThree);
        QCOMPARE(checkNewMatch(goodboy::Setup{.players = players(2), .endsAt = soon}, soon), Refusal::EndsInPast);
    }

    void theCardMovesOnAfterALateHandOver()
    {
        Seated at(goodboy::Setup{.players = players(4), .endsAt = instant("2027-01-01T00:00:00Z")});
        at.shelf.clock.set(instant("2027-01-02T00:00:00Z"));
        QVERIFY(at.play(goodboy::HandOver{2}, goodboy::Catch{2, 1}));
        QCOMPARE(at.state().goodBoy()->card->handler, 1);
        QVERIFY(at.play(Leave{1, 3}, goodboy::Catch{3, 0}));
        QCOMPARE(at.state().goodBoy()->card->handler, 0);
        QVERIFY(std::ranges::none_of(at.state().goodBoy()->card->events, &goodboy::Event::gap));
    }

    void aDealIsSecretWhileUndoCanBringItBack()
    {
        Seated at(bestcard::Setup{players(5), {.appDeals = true}});
        QVERIFY(at.play(bestcard::StartRound(), bestcard::VoidRound()));
        QVERIFY(at.table->holdsSecrets());
        QVERIFY(at.play(Undo(), Finish()));
        QVERIFY(at.table->holdsSecrets());
        QVERIFY(at.play(Undo(), bestcard::Verdict{Choice::centre()}, bestcard::Reveal()));
        QVERIFY(!at.table->holdsSecrets());
    }

    void aCorrectedRoundHasOneBestCard()
    {
        Seated at(bestcard::Setup{players(5), {.appDeals = true}});
        QVERIFY(at.play(bestcard::StartRound(), bestcard::Verdict{Choice::centre()}, bestcard::Reveal()));
        const QList<Choice> places = bestcard::placesOf(QList<bool>(5, true));
        for (const Choice moved : places) {
            QVERIFY(at.play(bestcard::CorrectRound{1, Choice::centre(), moved}));
            for (const Choice place : places)
                QCOMPARE(at.state().bestCard()->rounds.first().cardAt(place) == bestcard::Card::Best, place == moved);
        }
    }

    void theStandingsFollowTheTable()
    {
        Seated at(bestcard::Setup{players(5)});
        StandingsModel standings(*at.table, nullptr);
        const QAbstractItemModelTester tester(&standings);
        QVERIFY(at.play(Rename{1, "Ana"}, Join{"Zoe"}, Adjust{5, 2}));
        QCOMPARE(standings.rows().at(1).name, "Ana (2)");
        QCOMPARE(standings.rows().at(5).score, 2);
        QCOMPARE(standings.rowCount(), 6);
    }
};
GOODCARD_SUITE(TableTest)

} // namespace goodcard::test

#include "TableTest.moc"
