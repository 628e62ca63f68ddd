#include "core/common/Text.h"
#include "ui/common/Words.h"

namespace goodcard::words {

namespace {

QList<Example> commandExamples(const QStringList &commands)
{
    //: An everyday request that hides the command Fetch. Six more follow, for Sit, Come, Stay, Shake, Speak and Drop
    //: it.
    const QStringList sentences{
        Text::tr("“Could you get the salt?”"),         Text::tr("“Have a seat, you look tired.”"),
        Text::tr("“Over here, look at this!”"),        Text::tr("“Wait there a second.”"),
        Text::tr("“Deal? Give me your hand on it.”"),  Text::tr("“How do you pronounce this?”"),
        Text::tr("“Just put that bag down anywhere.”")};
    const QStringList usual = goodboy::usualCommands();
    QList<Example> examples;
    QStringList own;
    for (const QString &command : commands) {
        const Example example{command, sentences.value(usual.indexOf(command))};
        if (example.second.isEmpty())
            own.append(command);
        else if (!examples.contains(example))
            examples.append(example);
    }
    constexpr qsizetype mostNamed = 8;
    if (own.size() > mostNamed)
        own = own.first(mostNamed) << Text::tr("%n more", nullptr, int(own.size() - mostNamed));
    if (!own.isEmpty())
        examples.append({Text::tr("Your own"), nameList(own)});
    return examples;
}

QList<LessonStep> keepingScore(const goodboy::Rules &rules)
{
    if (rules.paper) {
        return {{Text::tr("The card is on paper"),
                 Text::tr("The Handler carries the printed card, and writes each X on it. At the end, type the totals "
                          "into the laptop."),
                 "dog/calm"}};
    }
    if (!rules.secret) {
        return {{Text::tr("Tell the laptop"),
                 Text::tr("After a catch, or a challenge that found the coin, pick that player on the scoreboard. "
                          "Everyone sees the X’s."),
                 "dog/calm"}};
    }
    return {{Text::tr("Check-ins"),
             Text::tr("Never run to the laptop after a catch: that gives you away. Now and then everyone visits it "
                      "alone, in turn. If you had the coin, you tell it what became of it."),
             "dog/calm"},
            rules.onHonour
                ? LessonStep{Text::tr("Your own page"),
                             Text::tr("There are no PINs, so open no page but your own. Or join by phone, with the "
                                      "code under Phones, and write your catches down from your pocket."),
                             "dog/sly"}
                : LessonStep{Text::tr("PINs and phones"),
                             Text::tr("At your first visit you choose a PIN, which locks your page. Or join by phone, "
                                      "with the code under Phones, and write your catches down from your pocket."),
                             "dog/sly"}};
}

QList<LessonStep> goodBoyLesson(const goodboy::Setup &setup)
{
    const goodboy::Rules &rules = setup.rules;
    QList<LessonStep> steps{
        {Text::tr("One of you has the coin"),
         Text::tr("Agree on a small thing, such as a coin. It stands for the card, and whoever has it is the Dog "
                  "Handler. It counts only while it is in their hand or pocket."),
         "dog/calm"},
        {Text::tr("Slip in a command"),
         Text::tr("The Handler hides one of these commands in ordinary talk. Requests made for safety never count."),
         "dog/sly", commandExamples(setup.commands.value_or(goodboy::usualCommands()))},
        {Text::tr("GOOD BOY!"),
         Text::tr("If you obey, the Handler shows the coin and says “GOOD BOY!” You get an X, and the coin. Now it is "
                  "your turn to trick someone."),
         "dog/caught"},
        {Text::tr("Smell a trick?"),
         Text::tr("Instead of obeying, challenge: the asker has to show their hands and pockets."),
         "dog/happy",
         {{Text::tr("They ask"), Text::tr("“Could you get the salt?”")},
          {Text::tr("You say"), Text::tr("“Show me your hands and pockets.”")},
          {Text::tr("The coin is there"), Text::tr("You take it, and nobody gets an X.")},
          {Text::tr("It is not"), Text::tr("Nothing happens. Pass the salt.")}}},
        {Text::tr("When you are out"),
         Text::tr("Count your own X’s: you are out with %n. From that catch on, quietly decline the coin. The Handler "
                  "keeps it, and tells nobody.",
                  nullptr, rules.marksToLose),
         "dog/sleepy"},
    };
    steps.append(keepingScore(rules));
    QString ending = setup.endsAt.isValid()
        ? Text::tr("The match ends on %1, or once only one player is still in.").arg(dateAndTime(setup.endsAt))
        : Text::tr("The match ends at a time that you agree on, or once only one player is still in.");
    ending += ' '
        + (rules.catchesBreakTies ? Text::tr("Most catches settles a tie.")
                                  : Text::tr("A tie is shared, unless you settle it by most catches."));
    return steps << LessonStep{Text::tr("Fewest X’s wins"), ending, "dog/winner"};
}

QList<LessonStep> bestCardLesson(const bestcard::Rules &rules)
{
    QList<LessonStep> steps{
        {Text::tr("note a card"),
         rules.appDeals ? Text::tr("there are twenty pretty good cards, each with a drawing. the app draws one for "
                                   "each of you, in secret. that is your noted card.")
                        : Text::tr("there are twenty pretty good cards, each with a drawing. everyone draws one in "
                                   "secret, and remembers it. that is your noted card."),
         "cards/kite"},
        lesson(GameKind::BestCard).at(1), // The shuffle, as on paper.
        {Text::tr("describe and vouch"),
         Text::tr("show nothing, and say what you hold. only noted cards are in play, so someone can vouch for every "
                  "true claim. whoever holds the best card has to lie."),
         "cards/teapot"},
        {Text::tr("catch a lie"),
         Text::tr("a liar names a card that someone else holds, or one that nobody noted. if every claim holds up, "
                  "think of the centre."),
         "cards/moon",
         //: Mabel, Otis and Priya are the players of an example. They may have other names.
         {{Text::tr("Mabel"), Text::tr("“i hold the kite.”")},
          {Text::tr("Otis"), Text::tr("“true, i noted the kite. i hold the sock.”")},
          {Text::tr("Priya"), Text::tr("“i hold the moon.”")},
          {Text::tr("everyone"), Text::tr("silence. nobody noted a moon.")},
          {Text::tr("so"), Text::tr("Priya made it up. she has the best card.")}}},
        {Text::tr("vote"),
         Text::tr("where is the best card: with a player, or in the centre? more than half of the table must agree. if "
                  "not, vote again or give up."),
         "cards/glasses"},
        {Text::tr("four outcomes"),
         Text::tr("the table’s verdict scores for everyone, however they voted."),
         "cards/key",
         {{Text::tr("in the centre, found"), Text::tr("everyone +1")},
          {Text::tr("in the centre, missed"), Text::tr("everyone −1")},
          {Text::tr("with a player, caught"), Text::tr("that player −1, the others +2")},
          {Text::tr("with a player, missed"), Text::tr("that player +2, the others −2")}}},
    };
    if (rules.bestColour)
        steps.append(bestColourLesson());
    QStringList ending{Text::tr("play rounds until someone has %n point(s).", nullptr, rules.target),
                       rules.floorAtZero ? Text::tr("scores stop at zero.") : Text::tr("scores can fall below zero."),
                       rules.playOff ? Text::tr("a tie is played off.") : Text::tr("equals share the win.")};
    return steps << LessonStep{Text::tr("first to %1").arg(rules.target), ending.join(' '), "cards/crown"};
}

} // namespace

QList<LessonStep> fullLesson(GameKind game, const std::optional<Setup> &rules)
{
    if (game == GameKind::GoodBoy)
        return goodBoyLesson(rules ? std::get<goodboy::Setup>(*rules) : goodboy::Setup{.rules = {.secret = true}});
    return bestCardLesson(rules ? std::get<bestcard::Setup>(*rules).rules : bestcard::Rules{.bestColour = true});
}

} // namespace goodcard::words
