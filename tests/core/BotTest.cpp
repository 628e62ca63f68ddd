#include "core/bestcard/Bot.h"
#include "core/bestcard/Dealing.h"
#include "tests/core/Logs.h"

namespace goodcard::test {

class BotTest : public QObject {
    Q_OBJECT

    using Choice = bestcard::Choice;
    using Talk = bestcard::Talk;

    static Game dealt(const bestcard::Deal &deal)
    {
        return replayed(bestcard::Setup{players(5)}, moves(bestcard::StartRound{.deal = deal})).game;
    }
    static bestcard::SeatView handOf(const Game &game, Seat seat)
    {
        return std::get<bestcard::SeatView>(game.seatViews().at(seat));
    }
    static Talk talkOfBots(const Game &game, Dice &dice)
    {
        Talk talk;
        for (Seat seat = 0; seat < 5; ++seat)
            talk.claims.append(bestcard::bot::claim(handOf(game, seat), talk, dice));
        for (Seat seat = 0; seat < 5; ++seat)
            talk.vouches.append(handOf(game, seat).noted);
        return talk;
    }

private slots:
    void onlyTheHolderLies()
    {
        Dice dice(1);
        for (int round = 0; round < 200; ++round) {
            const bestcard::Deal deal = bestcard::dealCards(QList<bool>(5, true), dice);
            const Talk talk = talkOfBots(dealt(deal), dice);
            for (Seat seat = 0; seat < 5; ++seat)
                QCOMPARE(talk.claims[seat] == deal.held[seat], deal.held[seat] != bestcard::Card::Best);
            QCOMPARE(talk.contradictions(deal.bestCard(), 5), 0);
        }
    }

    void twinsWithOtherHandsDecideAlike()
    {
        Dice dice(2);
        for (quint32 round = 0; round < 200; ++round) {
            const bestcard::Deal deal = bestcard::dealCards(QList<bool>(5, true), dice);
            const Talk talk = talkOfBots(dealt(deal), dice);
            bestcard::Deal twin = deal;
            std::rotate(twin.held.begin() + 1, twin.held.begin() + 2, twin.held.end());
            std::swap(*twin.held[1], twin.centre);
            std::reverse(twin.noted.begin() + 1, twin.noted.end());
            const auto decisions = [&](const bestcard::Deal &cards) {
                Dice own(round);
                const bestcard::SeatView hand = handOf(dealt(cards), 0);
                const bestcard::Card claim = bestcard::bot::claim(hand, talk, own);
                return std::pair(claim, bestcard::bot::ballot(hand, talk, own));
            };
            QVERIFY(decisions(deal) == decisions(twin));
        }
    }

    void aTableOfBotsBeatsBlindGuessing()
    {
        constexpr int rounds = 1000;
        Dice dice(3);
        int found = 0;
        int guessed = 0;
        for (int round = 0; round < rounds; ++round) {
            const bestcard::Deal deal = bestcard::dealCards(QList<bool>(5, true), dice);
            Game game = dealt(deal);
            const Talk talk = talkOfBots(game, dice);
            for (int vote = 0; !handOf(game, 0).table.round->verdict; ++vote) {
                QVERIFY(vote < 2);
                for (Seat seat = 0; seat < 5; ++seat)
                    QVERIFY(game.replay(
                        writeMove(bestcard::Ballot{seat, bestcard::bot::ballot(handOf(game, seat), talk, dice)})));
                QVERIFY(game.replay(writeMove(bestcard::CloseVote())));
            }
            found += handOf(game, 0).table.round->verdict == deal.bestCard() ? 1 : 0;
            guessed += bestcard::placesOf(QList<bool>(5, true)).at(dice.roll(6)) == deal.bestCard() ? 1 : 0;
        }
        qInfo("Of %d rounds, the bots found the best card in %d, and blind guessing in %d.", rounds, found, guessed);
        QCOMPARE_GT(found, 3 * guessed);
        QCOMPARE_LT(found, rounds * 9 / 10); // A liar must have a chance.
    }
};
GOODCARD_SUITE(BotTest)

} // namespace goodcard::test

#include "BotTest.moc"
