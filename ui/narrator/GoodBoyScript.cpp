#include "ui/common/GoodBoyWords.h"
#include "ui/narrator/Script.h"

namespace goodcard {

QString GoodBoyScript::warning(qint64 secondsLeft)
{
    return tr("Only %1 to go.").arg(words::duration(secondsLeft)) + ' '
        + oneOf({tr("Keep your ears up!"), tr("Careful what you fetch!"), tr("Nobody do anybody any favours!")});
}

void GoodBoyScript::open()
{
    say(tr("Welcome, all you good dogs! The match is on."));
    teach(tr("Some of you are new. The lesson takes two minutes."));
    if (view().card && view().card->handler)
        say(tr("%1 starts as the Dog Handler.").arg(name(*view().card->handler)));
    if (const std::optional<Seat> seat = state().called()) {
        m_checkingIn = true;
        tellCall(*seat);
    }
}

void GoodBoyScript::tell(const TableEvent &event)
{
    switch (event.kind) {
    case TableEvent::Entered: tellEntry(view().card->events.at(event.index)); break;
    case TableEvent::Called: tellCall(event.index); break;
    case TableEvent::TimeUp:
        say(tr("Time’s up, everyone! Paws down."));
        teach(tr("What happened before now still counts, so enter it before you ask for the result."));
        break;
    case TableEvent::TakenBack:
        say(oneOf({tr("Oops! That one is taken back."), tr("No harm done. It is off the card.")}));
        break;
    case TableEvent::FinaleStep: tellPlace(event.index); break;
    case TableEvent::Won:
        say(words::winners(view().card->standings));
        say(tr("Who’s a good boy? You are!"));
        break;
    default: break;
    }
}

void GoodBoyScript::tellEntry(const goodboy::Event &event)
{
    using goodboy::Event;
    say(words::event(event, view().names));
    if (event.effect == Event::Marked) {
        say(oneOf({tr("Good boy!"), tr("So obedient!"), tr("What a helpful pup!"), tr("Somebody has earned a biscuit!"),
                   tr("Oh, that was nicely done!"), tr("Such lovely manners!"), tr("Beautifully trained!")}));
        teach(tr("Whoever is caught gets an X, and is the new Handler."));
    } else if (event.effect == Event::PutOut) {
        say(oneOf(
            {tr("Off to the basket, sweetheart."), tr("Too good for this world!"), tr("Time for a nap by the fire.")}));
        teach(tr("The last X puts you out, and the Handler keeps the coin."));
    } else if (event.effect == Event::CardMoved && event.fact.kind == goodboy::Fact::Challenge) {
        say(oneOf({tr("What a nose!"), tr("Sniffed right out!"), tr("Clever dog!")}));
        teach(tr("Whoever finds the coin takes it, and nobody gets an X."));
    }
}

void GoodBoyScript::tellCall(Seat seat)
{
    if (!std::exchange(m_checkingIn, true)) {
        say(oneOf({tr("Check-in time! Gather round."), tr("Walkies are over. Time to check in!"),
                   tr("Everybody in! It is a check-in.")}));
        teach(tr("Everyone visits the laptop alone, with news or without, so that no visit gives anything away."));
    }
    say(oneOf({tr("%1, come!"), tr("Here, %1! Your turn."), tr("%1, to the laptop, please!"),
               tr("Come on, %1, you are next!"), tr("Where is %1? Come!")})
            .arg(name(seat)));
}

void GoodBoyScript::tellPlace(int step)
{
    const auto [names, told] = placeToldAt(view().card->standings, step);
    if (names.isEmpty()) {
        say(tr("Gather round! Let us see who has been a good boy."));
        if (catchesWouldSettleTie(view()) && !view().rules.catchesBreakTies)
            say(tr("There is a tie at the top. Share it, or settle it by most catches."));
    } else if (told.left) {
        say(tr("Gone home early: %1.").arg(words::nameList(names)));
    } else {
        //: %1 is a rank, and %2 the names of those who have it.
        say(tr("In place %1, with %n X(’s): %2.", nullptr, told.score)
                .arg(words::number(told.rank), words::nameList(names)));
        say(oneOf({tr("We love you anyway!"), tr("So eager to please!"), tr("A pat on the head for that!"),
                   tr("Nicely played!")}));
    }
}

void GoodBoyScript::tellPhase(const TableState &before)
{
    const Phase phase = state().phase();
    if (phase == before.phase())
        return;
    m_checkingIn = phase == Phase::CheckIn;
    if (phase == Phase::Playing && before.phase() == Phase::CheckIn) {
        say(oneOf({tr("That is everyone. Off you go and play!"), tr("All checked in. Good dogs!"),
                   tr("The check-in is over. Stay suspicious!")}));
        teach(tr("Count your own X’s. Once you are out, quietly decline the coin."));
    } else if (phase == Phase::Disputes) {
        say(tr("Before the finale, there is a little disagreement to settle."));
    } else if (phase == Phase::Story) {
        say(tr("Settle down, and I will show you how it all happened."));
    }
}

} // namespace goodcard
