#include "tests/core/Logs.h"

namespace goodcard::test {

namespace {

/// The last move of the log is refused or, without one, the set-up.
struct RefusedCase {
    Refusal refusal;
    Setup setup;
    Log log;
};

QList<RefusedCase> goodBoyCases()
{
    using namespace goodboy;
    using enum Refusal;
    const goodboy::Setup open{players(4), {.marksToLose = 1}, 0, {}, hour(1), hour(9)};
    const goodboy::Setup secret{players(4), {.secret = true}};
    const goodboy::Setup paper{players(4), {.paper = true}};
    const Tell step{EntryKind::Catch, 0, 1};
    return {
        {GoodBoyPlayerCount, goodboy::Setup{players(1)}},
        {GoodBoyPlayerCount, goodboy::Setup{QStringList(51, "Sam")}},
        {BadName, goodboy::Setup{{"Ana", " \t"}}},
        {BadName, open, moves(Rename{0, QString(65, 'a')})},
        {NoSuchSeat, goodboy::Setup{players(4), {}, 4}},
        {NoSuchSeat, open, {caught(0, 4, 2)}},
        {FollowNeedsSecret, goodboy::Setup{players(4), {.followCard = true}}},
        {BadDetails, open, {writeMove(Catch{0, 1, {.quote = QString(201, 'a')}}, hour(2))}},
        {NoSuchEntry, secret, moves(Dispute{0, 1})},
        {SecretAndPaper, goodboy::Setup{players(4), {.secret = true, .paper = true}}},
        {EndsBeforeStart, goodboy::Setup{players(4), {}, 0, {}, hour(2), hour(1)}},
        {EndsBeforeStart, open, moves(SetDeadline{hour(0)})},
        {BadCommands, goodboy::Setup{players(4), {}, 0, QStringList(51, "Sit")}},
        {BadCommands, open, moves(SetCommands{{QString(201, 'a')}})},
        {HasNotLeft, open, moves(Rejoin{1})},
        {NoSuchSeat, open, moves(Rejoin{4})},
        {MatchOver, open, moves(Leave{1}, Finish(), Rejoin{1})},
        {BadId, open, moves(Rename{0, "Anna", "not an id"})},
        {SeatHasLeft, open, moves(Leave{1}, Leave{2, 1})},
        {MatchOver, open, moves(caught(0, 1, 2), caught(0, 2, 3), caught(0, 3, 4), challenged(0, 1, 2))},
        {MatchOver, secret, moves(Finish(), caught(0, 1, 2))},
        {NothingToUndo, open, moves(SetCommands{{"Sit"}}, Undo())},
        {TooManyCorrections, open, moves(caught(0, 1, 2), repeated(maxCorrections + 1, moves(Withdraw{0, 1})))},
        {SameSeat, open, {caught(1, 1, 2)}},
        {SameSeat, open, {challenged(1, 1, 2)}},
        {TimeMissing, open, moves(Catch{0, 1})},
        {BeforeStart, open, {writeMove(Catch{0, 1}, hour(1).addMSecs(-1))}},
        {AfterDeadline, open, {writeMove(Challenge{0, 1}, hour(9).addMSecs(1))}},
        {AfterDeadline, open, moves(Amend{0, {}, EntryKind::Catch, 1, hour(10)})},
        {DeadlineInPast, open, {writeMove(SetDeadline{hour(3)}, hour(4))}},
        {UndoInSecretMatch, secret, moves(Undo())},
        {UndoInSecretMatch, secret, moves(caught(0, 1, 2), Finish(), Undo())},
        {OverruleInSecretMatch, secret, moves(Adjust{0, 1})},
        {OverruleInSecretMatch, secret, moves(HandOver{1})},
        {NotASecretMatch, open, moves(Look{0})},
        {NoSuchEntry, secret, moves(caught(0, 1, 2), Withdraw{1, 1})},
        {KeptOnPaper, paper, {caught(0, 1, 2)}},
        {KeptOnPaper, paper, moves(Finish())},
        {BadTotals, paper, moves(Totals{{1, 2, 3}})},
        {MarksOutOfRange, paper, moves(Totals{{1, 2, 3, 4}})},
        {MarksOutOfRange, open, moves(Adjust{0, -1})},
        {HandlerIsOut, open, moves(caught(0, 1, 2), HandOver{1})},
        {BadWitnesses, secret, moves(PinReset{0, {0, 1}})},
        {BadWitnesses, secret, moves(PinReset{0, {1, 1}})},
        {FollowNeedsSecret, goodboy::Setup{players(4), {.openStart = true}}},
        {FollowNeedsSecret, goodboy::Setup{players(4), {.paper = true, .openStart = true}}},
        {NothingToTell, open, moves(StartTelling())},
        {NothingToTell, open, moves(Finish(), StartTelling())},
        {KeptOnPaper, paper, moves(Totals{{0, 1, 2, 3}}, StartTelling())},
        {KeptOnPaper, secret, moves(StartTelling(), Totals{{0, 1, 2, 3}}, StartTelling())},
        {InTelling, secret, moves(StartTelling(), StartTelling())},
        {InTelling, secret, moves(StartTelling(), Leave{1})},
        {InTelling, paper, moves(Join{"Sam"}, StartTelling(), Undo())},
        {InTelling, paper, moves(Join{"Sam"}, Undo(), StartTelling(), Redo())},
        {UndoInSecretMatch, secret, moves(StartTelling(), step, Undo())},
        {UndoInSecretMatch, secret, moves(StartTelling(), Redo())},
        {OverruleInSecretMatch, secret, moves(StartTelling(), Adjust{0, 1})},
        {NoTelling, secret, moves(step)},
        {NoTelling, open, moves(step)},
        {NoTelling, secret, moves(Untell())},
        {NoTelling, secret, moves(StartTelling(), Finish(), step)},
        {NoTelling, paper, moves(StartTelling(), step, Finish(), Untell())},
        {NoTelling, paper, moves(StartTelling(), step, Finish(), Retell{1})},
        {NoSuchStep, secret, moves(StartTelling(), Untell())},
        {NoSuchStep, secret, moves(StartTelling(), step, step, Untell(), Untell{2})},
        {NoSuchStep, secret, moves(StartTelling(), step, Retell{2})},
        {SameSeat, secret, moves(StartTelling(), Tell{EntryKind::Catch, 1, 1})},
        {SameSeat, secret, moves(StartTelling(), Tell{EntryKind::Challenge, 1, 1})},
        {NoSuchSeat, secret, moves(StartTelling(), Tell{EntryKind::Catch, 4, 1})},
        {NoSuchSeat, secret, moves(StartTelling(), Tell{EntryKind::Catch, {}, 4})},
        {AuthorMissing, secret, moves(StartTelling(), Tell{EntryKind::Challenge, {}, 1})},
        {BadDetails, secret, moves(StartTelling(), Tell{EntryKind::Catch, 0, 1, QString(201, 'a')})},
        {BadDetails, secret, moves(StartTelling(), step, Retell{1, {}, QString(201, 'a')})},
        {TableFull, open, repeated(47, moves(Join{"Sam"}))},
        {TooFewLeft, secret, moves(Leave{0}, Leave{1}, Leave{2}, Leave{3})},
    };
}

QList<RefusedCase> bestCardCases()
{
    using namespace bestcard;
    using enum Refusal;
    using enum Colour;
    const bestcard::Setup plain{players(5)};
    const bestcard::Setup coloured{players(5), {.target = 1, .bestColour = true}};
    const Choice centre = Choice::centre();
    const StartRound dealt{.deal = someDeal()};
    Deal twoBest = someDeal();
    twoBest.centre = Card::Best;
    return {
        {BestCardPlayerCount, bestcard::Setup{players(4)}},
        {BestCardPlayerCount, bestcard::Setup{QStringList(10, "Sam")}},
        {NoSuchSeat, plain, moves(StartRound(), Ballot{0, Choice::player(5)})},
        {RoundOpen, plain, moves(Leave{4}, StartRound(), Rejoin{4})},
        {TableFull, plain, moves(Leave{4}, repeated(5, moves(Join{"Sam"})), Rejoin{4})},
        {SeatHasLeft, plain, moves(Leave{4}, StartRound(), Ballot{4, centre})},
        {MatchOver, coloured, moves(roundOf(centre, centre), StartRound())},
        {MatchOver, plain, moves(Finish(), Finish())},
        {NothingToUndo, plain, moves(StartRound(), Undo(), Undo())},
        {NothingToRedo, plain, moves(StartRound(), Undo(), Adjust{0, 1}, Redo())},
        {TooFewLeft, plain, moves(Leave{0}, Leave{1}, Leave{2})},
        {TableFull, plain, repeated(5, moves(Join{"Sam"}))},
        {RoundOpen, plain, moves(StartRound(), StartRound())},
        {RoundOpen, plain, moves(StartRound(), Join{"Sam"})},
        {RoundOpen, plain, moves(StartRound(), Leave{0})},
        {NoRoundOpen, plain, moves(CloseVote())},
        {NoRoundOpen, coloured, moves(StartRound{0}, Verdict{Choice::noVote()}, Reveal{centre})},
        {NoSuchRound, plain, moves(roundOf(centre, centre), VoidRound{2})},
        {GreenNeedsBestColour, plain, moves(StartRound{0})},
        {BadColours, coloured, moves(StartRound{.colours = {Red, Red, Red, Blue, Blue}})},
        {BadColours, coloured, moves(StartRound{1, {Green, Red, Red, Blue, Blue}})},
        {BadDeal, plain, moves(StartRound{.deal = twoBest})},
        {BadDeal, plain, moves(Join{"Sam"}, dealt)},
        {NotDealt, plain, moves(StartRound(), Look{0})},
        {OwnSeat, plain, moves(StartRound(), Ballot{3, Choice::player(3)})},
        {NoVoteNeedsGreen, coloured, moves(StartRound(), Ballot{0, Choice::noVote()})},
        {NoVoteNeedsGreen, coloured, moves(StartRound(), Verdict{Choice::noVote()})},
        {GiveUpOnBallot, plain, moves(StartRound(), Ballot{0, Choice::giveUp()})},
        {StaleBallot, plain, moves(StartRound(), CloseVote(), Ballot{0, centre, 1})},
        {VoteClosed, plain, moves(StartRound(), Verdict{centre}, Ballot{0, centre})},
        {NoVerdict, plain, moves(StartRound(), CloseVote(), Reveal{centre})},
        {PlaceMissing, plain, moves(StartRound(), Verdict{centre}, Reveal())},
        {PlaceMissing, plain, roundOf(centre, Choice::giveUp())},
        {NotWhereDealt, plain, moves(dealt, Verdict{centre}, Reveal{centre})},
        {CardsShown, plain, moves(dealt, Verdict{centre}, Reveal(), Undo())},
    };
}

} // namespace

class RefusalTest : public QObject {
    Q_OBJECT
private slots:
    void namesTheCauseAndTheMoveAndChangesNothing()
    {
        const QList<RefusedCase> cases = goodBoyCases() + bestCardCases();
        for (const auto &[refusal, setup, log] : cases) {
            const QString where = log.isEmpty() ? QString() : QStringLiteral("move %1: ").arg(log.size());
            QCOMPARE(errorOf(replay({.setup = setup, .moves = log})), where + describe(refusal));
            if (log.isEmpty())
                continue;
            Game game = replayed(setup, log.first(log.size() - 1)).game;
            const SeatView before = game.seatViews().at(0);
            QVERIFY(!game.replay(log.last()) && game.seatViews().at(0) == before);
        }
    }

    void hasACaseForEveryRefusal()
    {
        const QList<RefusedCase> cases = goodBoyCases() + bestCardCases();
        for (int number = 0; number <= int(Refusal::AuthorMissing); ++number) {
            const auto refusal = Refusal(number);
            QVERIFY2(std::ranges::count(cases, refusal, &RefusedCase::refusal) > 0, qUtf8Printable(describe(refusal)));
        }
    }
};
GOODCARD_SUITE(RefusalTest)

} // namespace goodcard::test

#include "RefusalTest.moc"
