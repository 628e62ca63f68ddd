#include "ui/records/MoveWords.h"

#include "core/common/MoveJson.h"
#include "core/common/Text.h"
#include "ui/common/BestCardWords.h"

namespace goodcard::words {

namespace {

class MoveWording {
public:
    explicit MoveWording(const Frame &frame)
        : m_frame(frame)
        , m_names(frame.table.names)
    {
    }

    QString operator()(const Join &) const { return Text::tr("%1 joined.").arg(isolated(m_names.last())); }
    QString operator()(const Leave &move) const { return Text::tr("%1 left.").arg(name(move.seat)); }
    QString operator()(const Rename &move) const { return Text::tr("%1 took that name.").arg(name(move.seat)); }
    QString operator()(const bestcard::StartRound &move) const
    {
        return (move.deal ? Text::tr("round %1. the cards are dealt.") : Text::tr("round %1, with real cards."))
            .arg(table().round->number);
    }
    QString operator()(const bestcard::Ballot &move) const
    {
        if (!m_frame.ballots.value(move.seat))
            return Text::tr("%1 votes.").arg(name(move.seat));
        if (move.choice == bestcard::Choice::noVote())
            return Text::tr("%1 votes not to vote.").arg(name(move.seat));
        if (move.choice == bestcard::Choice::centre())
            return Text::tr("%1 votes for the centre.").arg(name(move.seat));
        return Text::tr("%1 votes for %2.").arg(name(move.seat), name(move.choice.seat));
    }
    QString operator()(const bestcard::CloseVote &) const
    {
        // Only a vote not to vote ends the round at once.
        const auto decided = table().round ? table().round->verdict : bestcard::Choice::noVote();
        return decided ? verdict(*decided, m_names) : Text::tr("no majority. the table votes again.");
    }
    QString operator()(const bestcard::Verdict &move) const { return verdict(move.choice, m_names); }
    QString operator()(const bestcard::Reveal &) const { return outcome(table().rounds.last(), m_names); }
    QString operator()(const bestcard::LastRound &) const { return Text::tr("the last round is called."); }
    QString operator()(const bestcard::VoidRound &move) const
    {
        return move.round ? Text::tr("round %1 does not count.").arg(*move.round)
                          : Text::tr("the round is called off.");
    }
    QString operator()(const bestcard::CorrectRound &move) const
    {
        //: %2 is a sentence that tells how the round ended.
        return Text::tr("round %1 is corrected: %2")
            .arg(number(move.round), outcome(table().rounds.at(move.round - 1), m_names));
    }
    QString operator()(const bestcard::SetTimer &move) const
    {
        return move.endsAt.isValid() ? Text::tr("the timer is set.") : Text::tr("the timer is stopped.");
    }
    QString operator()(const bestcard::SetBallots &move) const
    {
        return move.open ? Text::tr("ballots are open from now on.") : Text::tr("ballots are hidden from now on.");
    }
    QString operator()(const bestcard::ChangeVerdict &move) const { return verdict(move.choice, m_names); }
    QString operator()(const bestcard::SitOut &move) const { return Text::tr("%1 sits out.").arg(name(move.seat)); }
    QString operator()(const bestcard::SitIn &move) const { return Text::tr("%1 is back.").arg(name(move.seat)); }
    QString operator()(const bestcard::SetRules &move) const { return ruleChanges(move.rules); }
    QString operator()(const Finish &) const { return Text::tr("the table stops here."); }
    QString operator()(const Undo &) const { return Text::tr("a move is taken back."); }
    QString operator()(const Redo &) const { return Text::tr("a move is made again."); }
    QString operator()(const Adjust &move) const
    {
        return Text::tr("the host changes the score of %1 by %2.").arg(name(move.seat), signedNumber(move.by));
    }
    QString operator()(const Look &move) const { return Text::tr("%1 looks at their cards.").arg(name(move.seat)); }

private:
    const bestcard::PublicView &table() const { return m_frame.table; }
    QString name(Seat seat) const { return isolated(m_names.value(seat)); }

    const Frame &m_frame;
    QStringList m_names;
};

} // namespace

QString step(const Frame &frame)
{
    if (frame.move.isEmpty())
        return Text::tr("the match begins.");
    return std::visit(MoveWording(frame), readMove<bestcard::Move>(frame.move).value().move);
}

} // namespace goodcard::words
