#include "ui/records/MoveWords.h"

#include "core/common/MoveJson.h"
#include "core/common/Text.h"
#include "ui/common/BestCardWords.h"
#include "ui/common/GoodBoyWords.h"

namespace goodcard::words {

namespace {

/// The moves that read alike in both games, since they start with a name.
class Teller {
public:
    explicit Teller(const Frame &frame)
        : m_frame(frame)
        , m_names(namesOf(frame.table))
    {
    }

    QString operator()(const Join &) const { return Text::tr("%1 joined.").arg(isolated(m_names.last())); }
    QString operator()(const Leave &move) const { return Text::tr("%1 left.").arg(name(move.seat)); }
    QString operator()(const Rename &move) const { return Text::tr("%1 took that name.").arg(name(move.seat)); }

protected:
    QString name(Seat seat) const { return isolated(m_names.value(seat)); }

    const Frame &m_frame;
    QStringList m_names;
};

class BestCardTeller : public Teller {
public:
    using Teller::Teller;
    using Teller::operator();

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
    const bestcard::PublicView &table() const { return std::get<bestcard::PublicView>(m_frame.table); }
};

class GoodBoyTeller : public Teller {
public:
    using Teller::Teller;
    using Teller::operator();
    using Fact = goodboy::Fact;

    QString operator()(const goodboy::Catch &move) const { return latestEntry({Fact::Catch, move.by, move.victim}); }
    QString operator()(const goodboy::Challenge &move) const
    {
        return latestEntry({Fact::Challenge, move.holder, move.challenger});
    }
    QString operator()(const goodboy::Amend &move) const
    {
        const Fact::Kind kind = move.kind == goodboy::EntryKind::Catch ? Fact::Catch : Fact::Challenge;
        //: %1 is a sentence such as "Ana caught Ben."
        return Text::tr("The record was mended: %1").arg(event({{kind, move.author, move.other}}, m_names));
    }
    QString operator()(const goodboy::Withdraw &move) const
    {
        return Text::tr("An entry by %1 was withdrawn.").arg(name(move.author));
    }
    QString operator()(const goodboy::Dispute &move) const
    {
        return Text::tr("An entry by %1 was disputed.").arg(name(move.author));
    }
    QString operator()(const goodboy::Uphold &move) const
    {
        return Text::tr("A disputed entry by %1 stands.").arg(name(move.author));
    }
    QString operator()(const goodboy::HandOver &move) const { return event({{Fact::HandOver, 0, move.to}}, m_names); }
    QString operator()(const goodboy::Totals &) const { return Text::tr("The totals were typed in from the card."); }
    QString operator()(const goodboy::SetDeadline &move) const
    {
        return move.endsAt.isValid() ? Text::tr("The deadline was moved to %1.").arg(dateAndTime(move.endsAt))
                                     : Text::tr("The deadline was dropped.");
    }
    QString operator()(const goodboy::SetRules &) const
    {
        return std::get<goodboy::PublicView>(m_frame.table).rules.catchesBreakTies
            ? Text::tr("Most catches settles a tie.")
            : Text::tr("A tie is shared.");
    }
    QString operator()(const goodboy::SetCommands &) const { return Text::tr("The commands were changed."); }
    QString operator()(const goodboy::PinReset &move) const
    {
        return Text::tr("The PIN of %1 was reset.").arg(name(move.seat));
    }
    QString operator()(const Finish &) const { return Text::tr("The table asked for the result."); }
    QString operator()(const Undo &) const { return Text::tr("A move was taken back."); }
    QString operator()(const Redo &) const { return Text::tr("A move was made again."); }
    QString operator()(const Adjust &move) const
    {
        return event({{.kind = Fact::Adjustment, .author = move.seat, .amount = move.by}}, m_names);
    }
    QString operator()(const Look &move) const
    {
        return (move.readCard ? Text::tr("%1 read the card.") : Text::tr("%1 opened their page.")).arg(name(move.seat));
    }

private:
    /// With what came of it, by the facts that were known then.
    QString latestEntry(const Fact &fact) const
    {
        goodboy::Event latest{fact};
        const QList<goodboy::Event> events = m_frame.card.value_or(goodboy::CardView()).events;
        for (const goodboy::Event &known : events) {
            if (known.fact.author == fact.author && known.fact.entry > latest.fact.entry)
                latest = known;
        }
        return event(latest, m_names);
    }
};

} // namespace

QString step(const Frame &frame)
{
    const bool goodBoy = kindOf(frame.table) == GameKind::GoodBoy;
    if (frame.move.isEmpty())
        return goodBoy ? Text::tr("The match begins.") : Text::tr("the match begins.");
    return goodBoy ? std::visit(GoodBoyTeller(frame), readMove<goodboy::Move>(frame.move).value().move)
                   : std::visit(BestCardTeller(frame), readMove<bestcard::Move>(frame.move).value().move);
}

} // namespace goodcard::words
