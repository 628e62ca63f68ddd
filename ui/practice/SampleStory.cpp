#include "ui/practice/SampleStory.h"

#include "core/common/Text.h"
#include "ui/practice/Practice.h"

namespace goodcard::sample {

namespace {

using art::Mood;
using goodboy::Fact;

enum Friend : Seat { Mabel = learner + 1, Otis, Priya, Theo };
/// In the order of the usual list.
enum Command { Fetch, Sit, Come, Stay, Shake, Speak, DropIt };

Deed caught(Seat by, Seat victim, Command command, const QString &quote)
{
    return {
        {.kind = Fact::Catch, .author = by, .other = victim, .details = {goodboy::usualCommands().at(command), quote}}};
}

QString aloud(const QString &words)
{
    return Text::tr("“%1”").arg(words);
}

/// The learner says `quote`, and `victim` falls for it.
Choice trick(Seat victim, Command command, const QString &quote, const QString &answer)
{
    return {aloud(quote), Mood::Happy, Text::tr("GOOD BOY!"), answer, {caught(learner, victim, command, quote)}};
}

QString challenge()
{
    return PracticeText::tr("“Show me your hands and pockets.”");
}

Scene slipInACommand()
{
    //: Mabel, Otis, Priya and Theo are the friends of the sample weekend. Keep their names.
    return {PracticeText::tr("Friday, at dinner"),
            PracticeText::tr("You have the card"),
            PracticeText::tr(
                "That makes you the Dog Handler. Get Otis to obey a dog’s command, such as Fetch or Sit, without "
                "noticing. What do you say?"),
            Mood::Sly,
            {},
            {trick(Otis, Fetch, PracticeText::tr("Otis, could you get the salt?"),
                   PracticeText::tr(
                       "Otis gets the salt, and that is Fetch. You show him the card. He gets an X, and the card: "
                       "now he has to trick someone.")),
             trick(Otis, Sit, PracticeText::tr("Have a seat, Otis, you look tired."),
                   PracticeText::tr(
                       "Otis sits down, and that is Sit. You show him the card. He gets an X, and the card: now "
                       "he has to trick someone.")),
             {aloud(PracticeText::tr("Lovely evening, Otis.")), Mood::Sleepy, PracticeText::tr("It is, says Otis"),
              PracticeText::tr("There was nothing to obey. Ask for something that a dog would do.")}}};
}

Scene getCaught()
{
    const QString photo = PracticeText::tr("Wait there, I want a photo.");
    return {PracticeText::tr("Saturday, by the lake"),
            aloud(photo),
            PracticeText::tr("Theo is holding up his camera. By now, anyone could have the card. What do you do?"),
            Mood::Calm,
            {caught(Otis, Theo, Speak, PracticeText::tr("Say cheese, Theo!"))},
            {{PracticeText::tr("Stand still and smile"),
              Mood::Caught,
              Text::tr("GOOD BOY!"),
              PracticeText::tr(
                  "That was Stay, and Theo shows you the card. You get an X, and the card. Count your own X’s: "
                  "the fewest win, and the third puts you out."),
              {caught(Theo, learner, Stay, photo)}},
             {challenge(),
              Mood::Caught,
              PracticeText::tr("Nothing there. But then…"),
              PracticeText::tr(
                  "He had hidden the card, and a wrong challenge costs nothing. Later he has it on him, and calls "
                  "you over to see a heron. That is Come: GOOD BOY! You get an X, and the card. Count your own "
                  "X’s: the fewest win."),
              {caught(Theo, learner, Come, PracticeText::tr("Quick, there is a heron!"))}}}};
}

Scene passItOn()
{
    return {PracticeText::tr("Saturday, in the kitchen"),
            PracticeText::tr("Your turn again"),
            PracticeText::tr("Priya is cooking, and suspects nothing. What do you say?"),
            Mood::Sly,
            {},
            {{aloud(PracticeText::tr("Put that pan down, it is on fire!")), Mood::Calm,
              PracticeText::tr("That one does not count"),
              PracticeText::tr(
                  "She drops it, and dinner is saved. But requests made for safety never count, so everyone can "
                  "always do those.")},
             trick(Priya, DropIt, PracticeText::tr("Leave that spoon, I will stir."),
                   PracticeText::tr(
                       "That was Drop it. Priya gets an X, and the card. Nobody runs to the laptop: it can all "
                       "wait until the end."))}};
}

Scene smellATrick()
{
    const QString keys = PracticeText::tr("Could you bring me my keys?");
    Deed thirdX = caught(Mabel, Theo, Shake, {});
    thirdX.forgotten = true;
    return {PracticeText::tr("Sunday, with minutes to go"),
            aloud(keys),
            PracticeText::tr("Mabel is asking very sweetly, with one hand in her pocket. What do you do?"),
            Mood::Calm,
            {caught(Priya, Theo, Sit, PracticeText::tr("There is room on the sofa.")),
             caught(Theo, Mabel, Come, PracticeText::tr("Over here, look at this!")), thirdX},
            {{challenge(),
              Mood::Happy,
              PracticeText::tr("There it is!"),
              PracticeText::tr(
                  "Your challenge finds the card. You take it, and nobody gets an X. It is still in your pocket "
                  "when time is up."),
              {{{.kind = Fact::Challenge, .author = Mabel, .other = learner}}}},
             {PracticeText::tr("Bring her the keys"),
              Mood::Caught,
              Text::tr("GOOD BOY!"),
              PracticeText::tr(
                  "That was Fetch: your second X. Had you asked to see her pockets, you would have got the card "
                  "without one. You still have it when time is up."),
              {caught(Mabel, learner, Fetch, keys)}}}};
}

} // namespace

QStringList players()
{
    return {learnerName(), "Mabel", "Otis", "Priya", "Theo"};
}

QList<Scene> scenes()
{
    return {slipInACommand(), getCaught(), passItOn(), smellATrick()};
}

} // namespace goodcard::sample
