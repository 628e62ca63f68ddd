#include "tests/projector/Catalogue.h"

#include "core/common/Dice.h"
#include "core/common/MoveJson.h"
#include "tests/support/FakeClock.h"
#include "ui/common/Words.h"

namespace goodcard::test {

namespace {

using bestcard::Choice;

QDateTime evening()
{
    return instant("2026-10-23T17:00:00Z");
}

Invitation sampleInvitation()
{
    return {"http://192.168.1.20:8640/?room=WOOF", "192.168.1.20:8640", "WOOF"};
}

/// A match being played, which adds samples of itself to a list.
class Rehearsal {
public:
    Rehearsal(QList<Sample> &samples, const Setup &setup)
        : m_samples(samples)
        , m_game(Game::start(setup).value())
    {
    }

    template <class Move> void play(const Move &move)
    {
        if (const auto played = m_game.play(writeMove(move, {}), now, m_dice); !played)
            qFatal("%s", qPrintable(played.error()));
    }
    void wait(qint64 seconds) { now = now.addSecs(seconds); }
    show::Situation &sample(const QString &name, int momentMs = 0)
    {
        const show::Situation situation{.table = TableState::of(m_game, now), .now = now, .since = now};
        return m_samples.emplace_back(Sample{name, situation, momentMs}).situation;
    }
    Choice bestCard() const
    {
        for (Seat seat = 0; seat < namesOf(m_game.publicView()).size(); ++seat) {
            if (std::get<bestcard::SeatView>(m_game.seatView(seat)).held == bestcard::Card::Best)
                return Choice::player(seat);
        }
        return Choice::centre();
    }

    QDateTime now = evening();

private:
    QList<Sample> &m_samples;
    Game m_game;
    Dice m_dice{5};
};

void sampleBetweenMatches(QList<Sample> &samples, const QStringList &names)
{
    const QList<Listing> tonight{{.game = GameKind::BestCard, .players = names, .winners = {3}, .over = true},
                                 {.game = GameKind::GoodBoy, .players = names, .winners = {1, 2}, .over = true},
                                 {.game = GameKind::BestCard, .players = names, .winners = {0}, .over = true}};
    samples.append(Sample{"lobby-empty", {}});
    samples.append(Sample{"lobby", {.tonight = tonight}});
    samples.append(Sample{"lobby-phones", {.room = {.invitation = sampleInvitation()}, .tonight = tonight}});
    for (const GameKind game : {GameKind::GoodBoy, GameKind::BestCard}) {
        const RoomState setUp{.setUp = game, .names = labelsFor(names), .invitation = sampleInvitation()};
        samples.append(Sample{gameWord(game) + "-set-up", {.room = setUp}});
        for (int step = 0; step < words::fullLesson(game).size(); ++step) {
            const RoomState lesson{.lesson = game, .lessonStep = step};
            samples.append(Sample{QStringLiteral("%1-lesson-%2").arg(gameWord(game)).arg(step + 1), {.room = lesson}});
        }
    }
}

void sampleGoodBoy(QList<Sample> &samples, const QStringList &names, const QString &prefix)
{
    goodboy::Setup setup{.players = names, .startsAt = evening(), .endsAt = evening().addDays(2)};
    Rehearsal match(samples, setup);
    match.sample(prefix + "-start");
    Seat handler = 0;
    for (const Seat victim : {3, 5, 1, 3, 7, 5, 2, 8, 4, 1}) {
        match.wait(6000 + (victim * 1900));
        match.play(goodboy::Catch{std::exchange(handler, victim), victim});
    }
    match.sample(prefix + "-catch", 1100);
    match.wait(9000);
    match.play(goodboy::Catch{handler, 3});
    match.wait(9000);
    match.play(goodboy::Challenge{handler, 6});
    match.sample(prefix + "-challenge").keys = {{Qt::Key_C, "Catch"}, {Qt::Key_H, "Challenge"}};
    match.now = setup.endsAt;
    match.sample(prefix + "-time-up", 1100);
    match.play(Finish{});
    match.sample(prefix + "-finale").table->finaleStep = 2;
    match.sample(prefix + "-winners", 1400);
    match.sample(prefix + "-story").table->story = true;
    show::Situation &later = match.sample(prefix + "-story-page-2");
    later.table->story = true;
    later.now = later.now.addSecs(13);

    setup.rules.secret = true;
    Rehearsal secret(samples, setup);
    secret.wait(4000);
    secret.sample(prefix + "-secret");
    secret.now = setup.endsAt.addSecs(-95);
    secret.sample(prefix + "-secret-phones").room.invitation = sampleInvitation();
    secret.play(goodboy::Catch{0, 1, {"Fetch", "Could you grab my towel? It is right behind you."}});
    secret.play(goodboy::Catch{1, 4, {"Sit"}});
    secret.play(goodboy::Dispute{0, 1});
    secret.play(Finish{});
    secret.sample(prefix + "-dispute").table->untold = true;
    show::Situation &quoted = secret.sample(prefix + "-story-quotes");
    quoted.table->story = true;
    quoted.now = quoted.now.addSecs(13);
}

void sampleVote(Rehearsal &match)
{
    match.play(bestcard::StartRound{});
    match.sample("best-card-deal", 420);
    match.play(Look{0});
    match.sample("best-card-looks-phones").room.invitation = sampleInvitation();
    for (Seat seat = 1; seat < 9; ++seat)
        match.play(Look{seat});
    match.play(bestcard::SetTimer{match.now.addSecs(180)});
    match.wait(47);
    const auto vote = [&](Seat seat, Choice choice) {
        match.play(bestcard::Ballot{seat, choice == Choice::player(seat) ? Choice::centre() : choice});
    };
    for (Seat seat = 0; seat < 9; ++seat) {
        vote(seat, Choice::player((seat * 2) % 3 * 3));
        if (seat == 4)
            match.sample("best-card-voting").weekendEndsAt = evening().addSecs(170'000);
    }
    match.play(bestcard::CloseVote{});
    match.sample("best-card-split");
    for (Seat seat = 0; seat < 9; ++seat)
        vote(seat, seat % 4 == 1 ? Choice::player(2) : match.bestCard());
    match.play(bestcard::CloseVote{});
    match.sample("best-card-verdict", 1650);
    match.play(bestcard::Reveal{});
    match.sample("best-card-reveal", 1700);
    show::Situation &covering = match.sample("best-card-reveal-keys");
    covering.keys = {{Qt::Key_Return, "next round"}, {Qt::CTRL | Qt::Key_Z, "Undo"}};
    covering.message = "The sound is off.";
}

void sampleDealtCards(QList<Sample> &samples, const QStringList &names)
{
    const bestcard::Rules rules{.target = 15, .bestColour = true, .openBallots = true, .appDeals = true};
    Rehearsal match(samples, bestcard::Setup{names, rules, evening()});
    match.sample("best-card-gathering");
    sampleVote(match);
    for (const bool right : {false, true, false, true, true}) {
        match.play(bestcard::StartRound{});
        match.play(bestcard::Verdict{right ? match.bestCard() : Choice::giveUp()});
        match.play(bestcard::Reveal{});
        match.wait(100);
    }
    match.sample("best-card-standings");
    match.play(Finish{});
    match.sample("best-card-winners", 1400);
}

void sampleRealCards(QList<Sample> &samples, const QStringList &names)
{
    Rehearsal match(samples, bestcard::Setup{names.first(5), {.bestColour = true}, evening()});
    match.play(bestcard::StartRound{.green = 1});
    match.play(bestcard::Verdict{Choice::noVote()});
    match.sample("best-card-no-vote");
    match.play(bestcard::StartRound{});
    match.play(bestcard::Verdict{Choice::player(2)});
    match.sample("best-card-verdict-aloud");
    match.play(bestcard::Reveal{Choice::centre()});
    match.sample("best-card-wrong", 1700);
    for (Seat holder = 0; holder < 5; ++holder) {
        match.play(bestcard::StartRound{});
        match.play(bestcard::Verdict{Choice::centre()});
        match.play(bestcard::Reveal{Choice::player(holder)});
    }
    match.wait(60);
    match.sample("best-card-below-zero");
    match.play(Finish{});
    match.sample("best-card-shared-win");
}

} // namespace

QList<Sample> catalogue(const QStringList &names)
{
    QList<Sample> samples;
    sampleBetweenMatches(samples, names);
    sampleGoodBoy(samples, names, "good-boy");
    QStringList crowd = names;
    while (crowd.size() < goodboy::maxPlayers)
        crowd.append(QStringLiteral("Guest %1").arg(crowd.size() + 1));
    sampleGoodBoy(samples, crowd, "crowd");
    sampleDealtCards(samples, names);
    sampleRealCards(samples, names);
    return samples;
}

} // namespace goodcard::test
