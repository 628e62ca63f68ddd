#include "tests/projector/Catalogue.h"

#include "core/common/Dice.h"
#include "core/common/MoveJson.h"
#include "tests/core/Attempts.h"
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
        if (const auto played = attempt(m_game, writeMove(move, {}), now, m_dice); !played)
            qFatal("%s", qPrintable(played.error()));
    }
    void wait(qint64 seconds) { now = now.addSecs(seconds); }
    show::Situation &sample(const QString &name, int momentMs = 0)
    {
        const show::Situation situation{.table = TableState::of(m_game, now), .now = now, .since = now};
        return m_samples.emplace_back(Sample{name, situation, momentMs}).situation;
    }
    /// A step of the story is its first one.
    void sampleStory(const QString &name, Telling::Question question)
    {
        TableState &table = *sample(name).table;
        const goodboy::CardView card = question == Telling::Story ? cardAfter(*table.goodBoy(), 1) : *table.card();
        table.telling = {question, *card.handler, card};
    }
    Choice bestCard() const
    {
        for (Seat seat = 0; seat < namesOf(m_game.publicView()).size(); ++seat) {
            if (std::get<bestcard::SeatView>(m_game.seatViews().at(seat)).held == bestcard::Card::Best)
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
        const RoomState setUp{.page = page::SetUp{game, labelsFor(names)}, .invitation = sampleInvitation()};
        samples.append(Sample{gameWord(game) + "-set-up", {.room = setUp}});
        for (int step = 0; step < words::lesson(game).size(); ++step) {
            const RoomState lesson{.page = page::Lesson{game, step}};
            samples.append(Sample{QStringLiteral("%1-lesson-%2").arg(gameWord(game)).arg(step + 1), {.room = lesson}});
        }
    }
}

void sampleOpenCard(QList<Sample> &samples, const QStringList &names, const QString &prefix)
{
    goodboy::Setup setup{.players = names, .startsAt = evening(), .endsAt = evening().addDays(2)};
    Rehearsal match(samples, setup);
    match.sample(prefix + "-start", 900).justDrawn = true;
    Seat handler = 0;
    for (const Seat victim : {3, 5, 1, 3, 7, 5, 2, 8, 4, 1}) {
        match.wait(6000 + (victim * 1900));
        match.play(goodboy::Catch{std::exchange(handler, victim), victim});
    }
    match.sample(prefix + "-catch", 1100).news = {.event = 9};
    match.wait(9000);
    match.play(goodboy::Catch{handler, 3});
    match.wait(9000);
    match.play(goodboy::Challenge{handler, 6});
    match.sample(prefix + "-challenge").keys = {{Qt::Key_C, "Catch"}, {Qt::Key_H, "Challenge"}};
    match.now = setup.endsAt;
    match.sample(prefix + "-time-up", 1100);
    match.play(Finish{});
    match.sample(prefix + "-winners", 1400);
    match.sampleStory(prefix + "-story-end-timed", Telling::StoryEnd);
}

/// Each kind of question, with and without the keys of a show that covers the laptop.
void sampleQuestions(Rehearsal &match, const QString &prefix, const goodboy::Fact &note)
{
    for (const QString &suffix : {QString(), QString("-keys")}) {
        const auto ask = [&](const QString &name, Telling::Question question, Seat subject) -> Telling & {
            show::Situation &situation = match.sample(prefix + name + suffix);
            if (!suffix.isEmpty())
                situation.keys = {{Qt::Key_Return, "I still have it"}, {Qt::Key_R, "Remind me"}};
            Telling &telling = *situation.table->telling;
            telling.question = question;
            telling.subject = subject;
            return telling;
        };
        const Seat holder = note.author;
        ask("-what-happened", Telling::WhatHappened, holder);
        ask("-reminder", Telling::WhatHappened, holder).note = note;
        ask("-asks-room", Telling::WhatHappened, holder).asksRoom = true;
        ask("-who-found-it", Telling::WhoFoundIt, holder);
        ask("-note", Telling::DidItHappen, goodboy::nobody).note = note;
        ask("-check", Telling::AreNumbersRight, goodboy::nobody);
        ask("-who-caught", Telling::WhoCaught, 1);
    }
}

void sampleTelling(QList<Sample> &samples, const QStringList &names, const QString &prefix)
{
    using goodboy::EntryKind;
    using goodboy::Tell;
    const goodboy::Rules rules{.secret = true, .followCard = true, .openStart = true};
    const goodboy::Setup setup{names, rules, 0, {}, evening(), evening().addDays(2)};
    const QString towel = "Could you grab my towel? It is right behind you.";
    Rehearsal match(samples, setup);
    match.sample(prefix + "-draw", 900).justDrawn = true;
    match.wait(4000);
    match.sample(prefix + "-secret");
    match.now = setup.endsAt.addSecs(-95);
    match.sample(prefix + "-secret-phones").room.invitation = sampleInvitation();
    match.now = setup.endsAt;
    match.sample(prefix + "-secret-time-up");
    match.sample(prefix + "-gather").table->telling = Telling();

    int steps = 0;
    const auto tell = [&](const Tell &step, const QString &name = {}, int momentMs = 0) {
        match.play(step);
        if (!name.isEmpty())
            match.sample(prefix + name, momentMs).news = {.event = steps};
        ++steps;
    };
    match.play(goodboy::StartTelling());
    match.sample(prefix + "-first-question");
    tell({EntryKind::Catch, 0, 2, "Fetch", towel}, "-told-quote", 2000);
    tell({EntryKind::Challenge, 2, 1}, "-told-find", 1100);
    tell({EntryKind::Catch, 1, 2, "Speak", towel.repeated(5).left(goodboy::maxCommandLength)}, "-told-long-quote",
         2000);
    tell({EntryKind::Catch, 2, 0}, "-told-journey", 2520);
    tell({EntryKind::Catch, 0, 2, "Sit", "Take my chair, I insist."}, "-told-out");
    sampleQuestions(match, prefix, {.author = 0, .other = 1, .entry = 1, .details = {"Fetch", towel}});
    tell({EntryKind::Catch, std::nullopt, 0});
    match.play(Finish{});
    match.sample(prefix + "-tie").table->untold = true;
    match.sampleStory(prefix + "-story", Telling::Story);
    match.sampleStory(prefix + "-story-end", Telling::StoryEnd);
}

/// The card comes to every player, which is too much for a chart.
void sampleLongStory(QList<Sample> &samples, const QStringList &crowd)
{
    Rehearsal match(samples, goodboy::Setup{.players = crowd, .startsAt = evening()});
    for (Seat seat = 0; seat <= goodboy::maxPlayers; ++seat)
        match.play(goodboy::Catch{seat % goodboy::maxPlayers, (seat + 1) % goodboy::maxPlayers});
    match.play(Finish{});
    match.sampleStory("crowd-long-story-end", Telling::StoryEnd);
}

/// An earlier Good Card may have stored a match whose winners are still to come, with no tie to settle.
void sampleUntoldWinners(QList<Sample> &samples, const QStringList &names)
{
    Rehearsal match(samples, goodboy::Setup{.players = names, .startsAt = evening()});
    match.play(Finish{});
    match.sample("good-boy-winner-to-come").table->untold = true;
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
        if (seat == 5)
            match.sample("best-card-call-to-close").table->proposals = {{Proposal::CloseVote, 1, {0, 1, 2, 3}, 1}};
    }
    match.sample("best-card-closing").table->closesAt = match.now.addSecs(3);
    match.play(bestcard::CloseVote{});
    match.sample("best-card-split");
    for (Seat seat = 0; seat < 9; ++seat)
        vote(seat, seat % 4 == 1 ? Choice::player(2) : match.bestCard());
    match.play(bestcard::CloseVote{});
    match.sample("best-card-verdict", 1650);
    match.play(bestcard::Reveal{});
    match.sample("best-card-reveal", 1700);
    match.sample("best-card-ready").table->proposals = {{Proposal::Deal, 2, {0, 1, 2, 3}, 1},
                                                        {Proposal::LastRound, 2, {4}, 4}};
    show::Situation &covering = match.sample("best-card-reveal-keys");
    covering.table->proposals = {{Proposal::Deal, 2, {}, 5}};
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
    sampleOpenCard(samples, names, "good-boy");
    QStringList crowd = names;
    while (crowd.size() < goodboy::maxPlayers)
        crowd.append(QStringLiteral("Guest %1").arg(crowd.size() + 1));
    sampleOpenCard(samples, crowd, "crowd");
    sampleTelling(samples, names, "good-boy");
    sampleTelling(samples, names.first(3), "trio");
    sampleTelling(samples, crowd.first(12), "dozen");
    sampleTelling(samples, crowd, "crowd");
    sampleLongStory(samples, crowd);
    sampleUntoldWinners(samples, names);
    sampleDealtCards(samples, names);
    sampleRealCards(samples, names);
    return samples;
}

} // namespace goodcard::test
