#include "core/common/Text.h"
#include "ui/common/BestCardWords.h"
#include "ui/narrator/Script.h"

namespace goodcard {

using bestcard::Outcome;

QString BestCardScript::warning(qint64 secondsLeft)
{
    return tr("%n second(s).", nullptr, int(secondsLeft)) + ' '
        + oneOf({tr("no pressure."), tr("start pointing."), tr("a hunch will do."), tr("wrap it up.")});
}

void BestCardScript::open()
{
    say(tr("welcome. one card is the best. the others are pretty good."));
    teach(tr("some of you are new. the lesson takes two minutes."));
}

void BestCardScript::tell(const TableEvent &event)
{
    switch (event.kind) {
    case TableEvent::RoundStarted: tellRound(); break;
    case TableEvent::Called: tellCall(event.index); break;
    case TableEvent::TalkBegan: tellTalk(); break;
    case TableEvent::AllVoted:
        if (state().goesOnByItself)
            say(tr("all ballots are in."));
        else
            say(oneOf({tr("that is everyone. close the vote."), tr("all ballots are in."),
                       tr("everyone has an opinion. close the vote.")}));
        break;
    case TableEvent::PlayOff: say(tr("a play-off. the first to lead alone wins.")); break;
    case TableEvent::VoteSplit:
        say(Text::tr("no majority."));
        say(oneOf({tr("talk, and vote again."), tr("democracy is hard. vote again."),
                   tr("someone will have to change their mind."), tr("that settled nothing. again.")}));
        teach(tr("you may also agree aloud, or give up, which scores as wrong."));
        break;
    case TableEvent::Decided:
        say(words::verdict(*state().round()->verdict, view().names));
        say(oneOf({tr("bold."), tr("we shall see."), tr("noted."), tr("if you say so."), tr("interesting."),
                   tr("no comment.")}));
        if (!state().round()->dealt)
            say(tr("show your cards."));
        break;
    case TableEvent::Revealed: tellReveal(); break;
    case TableEvent::TimeUp:
        say(oneOf({tr("time. vote when you like."), tr("that was the timer. it has no authority."),
                   tr("time is up. opinions, please.")}));
        break;
    case TableEvent::TakenBack: say(oneOf({tr("never mind."), tr("that did not happen."), tr("as you were.")})); break;
    case TableEvent::Corrected: say(tr("corrected.")); break;
    case TableEvent::Won:
        say(words::winners(view().standings));
        say(tr("the others were pretty good."));
        break;
    default: break;
    }
}

void BestCardScript::tellRound()
{
    const bestcard::OpenRoundView &round = *state().round();
    say(view().lastRoundCalled ? Text::tr("last round. the leader wins.")
                               : oneOf({tr("round %1."), tr("round %1. fresh cards."), tr("this is round %1."),
                                        tr("round %1. trust no one.")})
                                     .arg(round.number));
    if (round.green) {
        say(Text::tr("%1 has the best colour.").arg(name(*round.green)));
        teach(tr("green gets +3, unless the table votes not to vote, at −1 each."));
    }
    if (!round.dealt) {
        teach(tr("note a card, put it back, shuffle in the best card, and deal."));
        tellTalk();
    } else if (!state().called()) {
        say(Text::tr("everyone, look at your cards."));
        teach(tr("your noted card was shuffled back in. you hold the other one."));
    }
}

void BestCardScript::tellCall(Seat seat)
{
    if (state().turn.kind == Turn::Cover || state().turn.kind == Turn::Ballot) {
        say(oneOf({tr("%1, your vote."), Text::tr("%1, where is it?"), tr("over to %1."), tr("and %1?")})
                .arg(name(seat)));
        teach(tr("it takes %n vote(s) for one place. nobody votes for themselves.", nullptr, view().majority));
        return;
    }
    say(oneOf({Text::tr("%1, look at your cards."), tr("%1, your turn to look."), tr("%1. keep a straight face."),
               tr("next, %1."), tr("%1, have a look."), tr("%1. the rest of you, look away."), tr("cards for %1.")})
            .arg(name(seat)));
    teach(tr("your noted card was shuffled back in. you hold the other one."));
}

void BestCardScript::tellTalk()
{
    say(oneOf({tr("say what you hold."), tr("where is the best card? discuss."),
               Text::tr("describe. vouch. lie a little."), tr("one of you may be lying. go."),
               tr("the floor is open.")}));
    teach(tr("if someone names the card that you noted, vouch for it."));
}

void BestCardScript::tellOutcome(const bestcard::RoundView &round)
{
    switch (round.outcome()) {
    case Outcome::CentreFound:
        say(oneOf({tr("nobody lied. how nice."), tr("a triumph of trust."), tr("it was just lying there.")}));
        teach(tr("found in the centre, it gives everyone +1."));
        break;
    case Outcome::CentreMissed:
        say(oneOf({tr("everyone was innocent."), tr("apologies are in order."), tr("it was right in front of you.")}));
        teach(tr("missed in the centre, it costs everyone 1."));
        break;
    case Outcome::HolderCaught:
        say(oneOf({tr("it was a decent lie."), tr("justice, of a sort."), tr("the face gave it away."),
                   tr("well spotted.")}));
        teach(tr("a caught holder gets −1, and the others +2."));
        break;
    case Outcome::HolderEscaped:
        say(oneOf({tr("remember that face."), tr("and you believed them."), tr("shameless."),
                   tr("friendships have ended over less.")}));
        teach(tr("a holder who gets away gets +2, and the others −2."));
        break;
    case Outcome::NoVote:
        say(oneOf({tr("spite wins."), tr("we will never know."), tr("petty, but legal.")}));
        teach(tr("everyone gets −1, and green gets nothing."));
        break;
    }
}

void BestCardScript::tellReveal()
{
    const bestcard::RoundView &round = view().rounds.last();
    say(words::outcome(round, view().names));
    tellOutcome(round);
    const Standings ranked = byRank(view().standings);
    if (view().offersPlayOff)
        say(tr("that is a tie at the top. share it, or play it off."));
    else if (view().over)
        say(tr("and that was the last round."));
    else if (view().inPlayOff)
        say(tr("nobody leads alone. play on."));
    else if (ranked[1].rank > 1)
        say(tr("%1 leads with %2.").arg(name(ranked[0].seat), words::number(ranked[0].score)));
}

} // namespace goodcard
