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

LessonStep whoHasTheCard(const goodboy::Rules &rules)
{
    QString text = Text::tr("Whoever has it is the Dog Handler. Print the card, or agree on any small thing and call "
                            "it the card. It counts only in a hand or a pocket.");
    if (rules.secret && !rules.openStart)
        text += ' ' + Text::tr("The first Handler is drawn in secret: a phone or the laptop tells you if it is you.");
    return {Text::tr("One of you has the card"), text, "dog/calm"};
}

/// What to do between the start and the end.
LessonStep keepingScore(const goodboy::Rules &rules)
{
    if (rules.paper) {
        return {Text::tr("Mark the card"),
                Text::tr("The Handler writes each X on the printed card. Nobody has to touch the app until the end."),
                "dog/calm"};
    }
    if (rules.secret) {
        return {Text::tr("Nothing to type"),
                Text::tr("Nobody has to touch the app until the end. If you like, note a good catch on your phone, or "
                         "on the laptop in a check-in. Notes only jog the memory."),
                "dog/sly"};
    }
    return {Text::tr("Tell the laptop"),
            Text::tr("After a catch, or a challenge that found the card, pick that player on the scoreboard. Everyone "
                     "sees the X’s."),
            "dog/calm"};
}

LessonStep theTelling()
{
    return {Text::tr("Tell the story"),
            Text::tr("At the end, gather round and follow the card from the first Handler. Then everyone checks their "
                     "number, and that decides."),
            "dog/happy",
            {{Text::tr("The laptop"), Text::tr("“Priya had the card. What happened?”")},
             {Text::tr("Priya"), Text::tr("“I caught Theo!”")},
             {Text::tr("The last one"), Text::tr("“I still have it.”")},
             {Text::tr("The laptop"), Text::tr("“Is your number right?”")}}};
}

QString howItEnds(const goodboy::Setup &setup)
{
    QStringList parts{setup.endsAt.isValid() ? Text::tr("The match ends on %1.").arg(dateAndTime(setup.endsAt))
                                             : Text::tr("The match ends at a time that you agree on.")};
    // Nobody knows when a hidden card is down to one player.
    if (!setup.rules.hidesCard())
        parts.append(Text::tr("It ends sooner if only one player is still in."));
    parts.append(setup.rules.catchesBreakTies ? Text::tr("Most catches settles a tie.")
                                              : Text::tr("A tie is shared, unless you settle it by most catches."));
    return parts.join(' ');
}

QList<LessonStep> goodBoyLesson(const goodboy::Setup &setup)
{
    const goodboy::Rules &rules = setup.rules;
    QList<LessonStep> steps{
        whoHasTheCard(rules),
        {Text::tr("Slip in a command"),
         Text::tr("The Handler hides one of these commands in ordinary talk. Requests made for safety never count."),
         "dog/sly", commandExamples(setup.commands.value_or(goodboy::usualCommands()))},
        {Text::tr("GOOD BOY!"),
         Text::tr("If you obey, the Handler shows the card and says “GOOD BOY!” You get an X, and the card. Now it is "
                  "your turn to trick someone."),
         "dog/caught"},
        {Text::tr("Smell a trick?"),
         Text::tr("Instead of obeying, challenge: the asker has to show their hands and pockets."),
         "dog/happy",
         {{Text::tr("They ask"), Text::tr("“Could you get the salt?”")},
          {Text::tr("You say"), Text::tr("“Show me your hands and pockets.”")},
          {Text::tr("The card is there"), Text::tr("You take it, and nobody gets an X.")},
          {Text::tr("It is not"), Text::tr("Nothing happens. Pass the salt.")}}},
        {rules.hidesCard() ? Text::tr("Count your own X’s") : Text::tr("When you are out"),
         rules.hidesCard()
             ? Text::tr("You are out with %n. From that catch on, quietly decline the card. The Handler keeps it, and "
                        "tells nobody.",
                        nullptr, rules.marksToLose)
             : Text::tr("You are out with %n X(’s). That catch does not move the card: the Handler keeps it.", nullptr,
                        rules.marksToLose),
         "dog/sleepy"},
        keepingScore(rules),
    };
    if (rules.hidesCard())
        steps.append(theTelling());
    return steps << LessonStep{Text::tr("Fewest X’s wins"), howItEnds(setup), "dog/winner"};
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
        return goodBoyLesson(rules ? std::get<goodboy::Setup>(*rules)
                                   : goodboy::Setup{.rules = {.secret = true, .openStart = true}});
    return bestCardLesson(rules ? std::get<bestcard::Setup>(*rules).rules : bestcard::Rules{.bestColour = true});
}

} // namespace goodcard::words
