#include "ui/practice/Coach.h"

#include "ui/common/BestCardWords.h"

#include <QCoreApplication>

namespace goodcard {

namespace {

using bestcard::Card;
using bestcard::Choice;

class Coach {
    Q_DECLARE_TR_FUNCTIONS(Coach)
public:
    Coach(const TableState &state, const bestcard::SeatView &hand)
        : m_state(state)
        , m_view(*state.bestCard())
        , m_talk(state.talk)
        , m_hand(hand)
    {
    }

    QString line() const
    {
        const bool isOnPhone = m_state.seats.value(m_hand.seat).place == PlayedAt::Phone;
        switch (m_state.phase()) {
        case Phase::BuildUp: return {};
        case Phase::Result:
            if (isOnPhone)
                return tr("that is the whole game.");
            return words::winners(m_view.standings) + ' '
                + tr("that is the whole game. Esc goes home, where you set up a real one.");
        case Phase::BetweenRounds:
        case Phase::Finale: return m_view.rounds.isEmpty() ? welcome(isOnPhone) : whoLied();
        case Phase::Decided:
            return m_state.goesOnByItself
                ? tr("more than half of the table agrees. now see who lied.")
                : tr("more than half of the table agrees. turn the cards over, and see who lied.");
        case Phase::Split: return tr("no place got three votes. vote again: the bots will close ranks.");
        default: break;
        }
        if (m_state.phase() == Phase::Looking || m_state.turn.kind == Turn::Look)
            return tr("everyone drew a card and noted it. those were shuffled with the best card and dealt, and one "
                      "went to the centre. look at both of yours.");
        return m_talk.claims.value(m_hand.seat) ? clue() : whatToClaim();
    }

private:
    QString name(Seat seat) const { return isolated(m_view.names.value(seat)); }

    static QString welcome(bool isOnPhone)
    {
        const QString game = tr("you and four bots. one card is blank: the best card. whoever gets it hides it, and "
                                "the others try to find it.");
        return isOnPhone ? game : game + ' ' + tr("press Enter.");
    }

    QString whatToClaim() const
    {
        if (m_hand.held != Card::Best)
            return tr("the bots have said what they hold. you have nothing to hide, so tell the truth.");
        //: %1 is a drawing, here and in the coach's other lines.
        return (m_talk.claims.contains(m_hand.noted)
                    ? tr("you have the best card, so you must lie. your noted card, “%1”, is taken. any lie will leave "
                         "a trace.")
                    : tr("you have the best card, so you must lie. nobody claims your noted card, “%1”, so it is in "
                         "the centre. claim it: nobody can contradict you."))
            .arg(words::cardName(*m_hand.noted));
    }

    QString clue() const
    {
        if (m_hand.held == Card::Best)
            return tr("everyone has said what they noted, too. now vote like an innocent: blame the centre, or a bot.");
        if (m_talk.claims.value(m_hand.seat) != m_hand.held)
            return tr("you lied with nothing to hide, which makes you look guilty. vote anyway.");
        if (const std::optional<Card> card = m_talk.contested()) {
            const QList<Seat> rivals = m_talk.claimants(*card);
            if (rivals.first() == m_hand.seat)
                return tr("two players claim the %1: you and %2. you know who really has it. vote for the liar.")
                    .arg(words::cardName(*card), name(rivals.last()));
            return tr("two players claim the %1: %2 and %3. one of them lies. a liar likes to claim the card that they "
                      "noted.")
                .arg(words::cardName(*card), name(rivals.first()), name(rivals.last()));
        }
        if (const std::optional<Seat> seat = m_talk.unvouched())
            return tr("%1 claims the %2, and nobody noted one. only noted cards are in play. vote.")
                .arg(name(*seat), words::cardName(*m_talk.claims[*seat]));
        return tr("every claim is different, and each card was noted by someone. if nobody lies, the best card is in "
                  "the centre. vote.");
    }

    QString whoLied() const
    {
        const bestcard::RoundView &round = m_view.rounds.last();
        const Choice place = round.bestCard.value_or(Choice::centre());
        const std::optional<Card> lie = m_talk.claims.value(place.seat);
        QString line = words::outcome(round, m_view.names);
        if (place == Choice::player(m_hand.seat))
            line = round.wasRight() ? tr("the bots saw through you.") : tr("you got away with it.");
        else if (place == Choice::centre())
            line += ' ' + tr("nobody had to lie.");
        else if (lie)
            line += ' ' + tr("“%1” was a lie.").arg(words::cardName(*lie));
        //: %1 is points with their reason, such as "+2, the table found it".
        line += ' ' + tr("you get %1.").arg(words::pointsExplained(round, m_hand.seat));
        if (round.number == teachingRounds && !m_view.over)
            line += ' ' + tr("from here on, the deals are left to chance.");
        return line;
    }

    const TableState &m_state;
    const bestcard::PublicView &m_view;
    const bestcard::Talk &m_talk;
    const bestcard::SeatView &m_hand;
};

} // namespace

QString coachLine(const TableState &state, const bestcard::SeatView &hand)
{
    return Coach(state, hand).line();
}

} // namespace goodcard
