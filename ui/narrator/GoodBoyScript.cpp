#include "ui/common/GoodBoyWords.h"
#include "ui/narrator/Script.h"

#include "core/common/Text.h"

namespace goodcard {

QString GoodBoyScript::warning(qint64 secondsLeft)
{
    return tr("Only %1 to go.").arg(words::duration(secondsLeft)) + ' '
        + oneOf({tr("Keep your ears up!"), tr("Careful what you fetch!"), tr("Nobody do anybody any favours!")});
}

void GoodBoyScript::open()
{
    if (state().drewFirstHandler && view().firstHandler) {
        //: It is spoken during the draw, which takes two seconds.
        say(tr("Welcome, good dogs! Who starts?"));
        return;
    }
    say(tr("Welcome, all you good dogs! The match is on."));
    tellStart();
}

void GoodBoyScript::tellStart()
{
    if (view().firstHandler)
        say(Text::tr("%1 starts with the card.").arg(name(*view().firstHandler)));
    teach(tr("Some of you are new. The lesson takes two minutes."));
    if (const std::optional<Seat> seat = state().called()) {
        tellCall(*seat);
    }
}

void GoodBoyScript::tell(const TableEvent &event)
{
    switch (event.kind) {
    case TableEvent::Entered: tellStep(view().card->events.at(event.index)); break;
    case TableEvent::Told: tellStep(state().telling->card.events.at(event.index)); break;
    case TableEvent::Quoted: say(words::storyLine(state().telling->card.events.at(event.index), view().names)); break;
    case TableEvent::Asked: tellQuestion(*state().telling); break;
    case TableEvent::CheckInBegan: tellCheckIn(); break;
    case TableEvent::Called: tellCall(event.index); break;
    case TableEvent::CheckInOver:
        say(oneOf({tr("The check-in is over. Off you go and play!"), tr("The check-in is over. Stay suspicious!")}));
        teach(tr("Count your own X’s. Once you are out, quietly decline the card."));
        break;
    case TableEvent::Resumed:
        say(state().timeUp ? tr("The story can wait. Keep your secrets!") : tr("False alarm! Play goes on."));
        break;
    case TableEvent::TimeUp:
        say(tr("Time’s up, everyone! Paws down."));
        if (view().rules.hidesCard())
            say(Text::tr("End the game, and let us hear what happened."));
        break;
    case TableEvent::TakenBack:
        say(oneOf({tr("Oops! That one is taken back."), tr("No harm done. It is off the card.")}));
        break;
    case TableEvent::Corrected: say(tr("The card is corrected.")); break;
    case TableEvent::Tied:
        say(words::tie(view()).headline);
        say(words::tie(view()).advice);
        break;
    case TableEvent::Won:
        say(words::winners(view().card->standings));
        say(tr("Who’s a good boy? You are!"));
        break;
    default: break;
    }
}

void GoodBoyScript::tellStep(const goodboy::Event &event)
{
    using goodboy::Event;
    say(words::storyLine(event, view().names));
    if (event.effect == Event::Marked) {
        say(oneOf({tr("Good boy!"), tr("So obedient!"), tr("What a helpful pup!"), tr("Have a biscuit!"),
                   tr("Nicely done!"), tr("Such lovely manners!"), tr("Beautifully trained!")}));
        teachInPlay(tr("Whoever is caught gets an X, and is the new Handler."));
    } else if (event.effect == Event::PutOut) {
        say(oneOf(
            {tr("Off to the basket, sweetheart."), tr("Too good for this world!"), tr("Time for a nap by the fire.")}));
        teachInPlay(tr("The last X puts you out, and the Handler keeps the card."));
    } else if (event.effect == Event::CardMoved && event.fact.kind == goodboy::Fact::Challenge) {
        say(oneOf({tr("What a nose!"), tr("Sniffed right out!"), tr("Clever dog!")}));
        teachInPlay(tr("Whoever finds the card takes it, and nobody gets an X."));
    }
}

void GoodBoyScript::teachInPlay(const QString &rule)
{
    if (!state().telling)
        teach(rule);
}

void GoodBoyScript::tellQuestion(const Telling &telling)
{
    const words::Question question = words::question(telling, view().names);
    if (telling.question == Telling::Story) {
        if (telling.card.events.isEmpty())
            say(tr("Settle down for the story."));
        if (!isAmongEvents(TableEvent::Told))
            say(QStringList{question.headline, question.advice}.join(' ').trimmed());
    } else if (telling.question == Telling::StoryEnd) {
        say(tr("And that is where the card went."));
        for (const QString &honour : words::honours(std::get<goodboy::FinalView>(*state().result)))
            say(honour);
    } else if (telling.question == Telling::WhatHappened && telling.note) {
        say(question.advice);
    } else if (telling.question == Telling::WhatHappened && isAmongEvents(TableEvent::Told) && !telling.asksRoom) {
        say(oneOf({tr("What happened next, %1?"), tr("And then, %1?"), tr("Over to you, %1."), tr("Go on, %1!")})
                .arg(name(telling.subject)));
    } else {
        say(question.headline);
        // The other questions need no advice, and the host answers them at once.
        const bool needsAdvice = telling.question == Telling::Gather || telling.question == Telling::DidItHappen
            || telling.question == Telling::AreNumbersRight;
        if (needsAdvice)
            say(question.advice);
    }
}

void GoodBoyScript::tellCheckIn()
{
    say(oneOf({tr("Check-in time!"), tr("Walkies are over. Time to check in!"), tr("Heel! It is a check-in.")}));
    teach(tr("Everyone without a phone visits the laptop alone, so that no visit gives anything away."));
}

void GoodBoyScript::tellCall(Seat seat)
{
    say(oneOf({Text::tr("%1, come!"), tr("Here, %1! Your turn."), tr("%1, to the laptop, please!"),
               tr("Come on, %1, you are next!"), tr("Where is %1? Come!")})
            .arg(name(seat)));
}

} // namespace goodcard
