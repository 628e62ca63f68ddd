#include "core/common/Text.h"
#include "ui/common/Words.h"

namespace goodcard::words {

namespace {

/// What obeying each of the usual commands is, and a request that hides it.
QStringList commandMeanings()
{
    //: What the command Fetch means, and an everyday request that hides it. Six more follow, for Sit, Come, Stay,
    //: Shake, Speak and Drop it.
    return {LessonText::tr("Bring a thing: “Could you get the salt?”"),
            LessonText::tr("Sit down: “Have a seat, you look tired.”"),
            LessonText::tr("Walk to the asker: “Come and look at this!”"),
            LessonText::tr("Keep your place: “Wait there a second.”"),
            LessonText::tr("Shake hands: “Deal? Give me your hand on it.”"),
            LessonText::tr("Repeat a given word: “Say cheese!”"),
            LessonText::tr("Put down what you hold: “Leave that bag here.”")};
}

LessonStep theCommands(const QStringList &commands)
{
    constexpr qsizetype fromTheOriginal = 2; // Fetch and Sit, which come first.
    constexpr qsizetype mostNamed = 8;
    const QStringList usual = goodboy::usualCommands();
    const QStringList meanings = commandMeanings();
    QList<Example> examples;
    QStringList ours;
    for (qsizetype index = 0; index < usual.size(); ++index) {
        if (!commands.contains(usual[index]))
            continue;
        examples.append({usual[index], meanings.at(index)});
        if (index >= fromTheOriginal)
            ours.append(usual[index]);
    }
    QStringList own = commands;
    own.removeIf([&](const QString &command) { return usual.contains(command); });
    if (own.size() > mostNamed)
        own = own.first(mostNamed) << Text::tr("%n more", nullptr, int(own.size() - mostNamed));
    if (!own.isEmpty())
        examples.append({LessonText::tr("Your own"), nameList(own)});

    QStringList parts{LessonText::tr("The Handler hides a command from the list in ordinary talk.")};
    //: %1 lists commands that the original game does not have.
    if (!ours.isEmpty())
        parts.append(LessonText::tr("We added %1 ourselves.").arg(nameList(ours)));
    parts.append(Text::tr("Requests made for safety never count. Always do those."));
    return {LessonText::tr("Slip in a command"), parts.join(' '), "dog/sly", examples};
}

LessonStep whoHasTheCard(const goodboy::Rules &rules)
{
    QStringList parts{
        LessonText::tr("Whoever has it is the Dog Handler. Print the card, or agree on any small thing and "
                       "call it the card. It counts only in a hand or a pocket.")};
    if (rules.hidesCard())
        parts.append(LessonText::tr("Keep secret who has it."));
    if (rules.secret && !rules.openStart)
        parts.append(
            LessonText::tr("The first Handler is drawn in secret: a phone or the laptop tells you if it is you."));
    return {Text::tr("One of you has the card"), parts.join(' '), "dog/calm"};
}

LessonStep beingOut(const goodboy::Rules &rules)
{
    QStringList parts{
        LessonText::tr("You are out with %n X(’s). That catch does not move the card: the Handler keeps it.", nullptr,
                       rules.marksToLose),
        LessonText::tr("Our ruling: you then get no more X’s, and never take the card.")};
    if (rules.hidesCard())
        parts.append(LessonText::tr("Keep secret who is out: play along, and decline the card quietly."));
    return {rules.hidesCard() ? LessonText::tr("Count your own X’s") : LessonText::tr("When you are out"),
            parts.join(' '), "dog/sleepy"};
}

/// What to do between the start and the end.
LessonStep keepingScore(const goodboy::Rules &rules)
{
    if (rules.paper) {
        return {
            LessonText::tr("Mark the card"),
            LessonText::tr("The Handler writes each X on the printed card. Nobody has to touch the app until the end."),
            "dog/calm"};
    }
    if (rules.secret) {
        return {LessonText::tr("Nothing to type"),
                LessonText::tr(
                    "Nobody has to touch the app until the end. If you like, note a good catch on your phone, or "
                    "on the laptop in a check-in. Notes only jog the memory."),
                "dog/sly"};
    }
    return {LessonText::tr("Tell the laptop"),
            LessonText::tr(
                "After a catch, or a challenge that found the card, pick that player on the scoreboard. Everyone "
                "sees the X’s."),
            "dog/calm"};
}

QString howItEnds(const goodboy::Setup &setup)
{
    QStringList parts{setup.endsAt.isValid() ? LessonText::tr("The match ends on %1.").arg(dateAndTime(setup.endsAt))
                                             : LessonText::tr("The match ends at a time that you agree on.")};
    // Nobody knows when a hidden card is down to one player.
    if (!setup.rules.hidesCard())
        parts.append(LessonText::tr("It ends sooner if only one player is still in."));
    parts.append(setup.rules.catchesBreakTies ? Text::tr("House rule: most catches breaks a tie.")
                                              : LessonText::tr("Our ruling: a tie is a shared win."));
    return parts.join(' ');
}

QList<LessonStep> goodBoyLesson(const goodboy::Setup &setup)
{
    const goodboy::Rules &rules = setup.rules;
    QList<LessonStep> steps{
        whoHasTheCard(rules),
        theCommands(setup.commands.value_or(goodboy::usualCommands())),
        {Text::tr("GOOD BOY!"),
         LessonText::tr(
             "If you obey, the Handler shows the card and says “GOOD BOY!” You get an X, and the card. Now it is "
             "your turn to trick someone."),
         "dog/caught"},
        {LessonText::tr("Smell a trick?"),
         LessonText::tr(
             "Instead of obeying, challenge: the asker shows their hands and pockets. If the card is there, you "
             "take it and nobody gets an X. Our ruling: a wrong challenge costs nothing."),
         "dog/happy"},
        beingOut(rules),
        keepingScore(rules),
    };
    if (rules.hidesCard()) {
        steps.append(
            {LessonText::tr("Tell the story"),
             LessonText::tr("Our way to score: at the end, follow the card together from the first Handler. Then "
                            "everyone checks their number, and that decides. The majority settles a denial."),
             "dog/happy"});
    }
    return steps << LessonStep{LessonText::tr("Fewest X’s wins"), howItEnds(setup), "dog/winner"};
}

QList<LessonStep> bestCardLesson(const bestcard::Rules &rules)
{
    QList<LessonStep> steps{
        {LessonText::tr("note a card"),
         rules.appDeals
             ? LessonText::tr("there are twenty pretty good cards, each with a drawing. the app draws one for "
                              "each of you, in secret. that is your noted card.")
             : LessonText::tr("there are twenty pretty good cards, each with a drawing. everyone draws one in "
                              "secret, and remembers it. that is your noted card."),
         "cards/kite"},
        {LessonText::tr("shuffle in the best card"),
         LessonText::tr(
             "the noted cards go back, and are shuffled with the best card, which is blank. everyone is dealt "
             "one, and the last goes to the centre."),
         "marks/back"},
        {LessonText::tr("never show your card"),
         LessonText::tr(
             "argue about where the best card is. its holder tries to mislead. our advice, not a rule: say what "
             "you hold, so that whoever noted it can vouch for you."),
         "cards/teapot"},
        {LessonText::tr("more advice: catch a lie"),
         LessonText::tr(
             "a liar names a card that someone else holds, or one that nobody noted. if every claim holds up, "
             "think of the centre."),
         "cards/moon",
         //: Mabel, Otis and Priya are the players of an example. They may have other names.
         {{LessonText::tr("Mabel"), LessonText::tr("“i hold the kite.”")},
          {LessonText::tr("Otis"), LessonText::tr("“true, i noted the kite. i hold the sock.”")},
          {LessonText::tr("Priya"), LessonText::tr("“i hold the moon.”")},
          {LessonText::tr("everyone"), LessonText::tr("silence. nobody noted a moon.")},
          {LessonText::tr("so"), LessonText::tr("Priya made it up. she has the best card.")}}},
        {LessonText::tr("vote"),
         LessonText::tr(
             "where is the best card: with a player, or in the centre? more than half of the table must agree. "
             "our rulings: nobody votes for themselves, and a split table votes again or gives up, which scores "
             "as wrong."),
         "cards/glasses"},
        {LessonText::tr("four outcomes"),
         LessonText::tr("the table’s verdict scores for everyone, however they voted."),
         "cards/key",
         {{LessonText::tr("in the centre, found"), LessonText::tr("everyone +1")},
          {LessonText::tr("in the centre, missed"), LessonText::tr("everyone −1")},
          {LessonText::tr("with a player, caught"), LessonText::tr("that player −1, the others +2")},
          {LessonText::tr("with a player, missed"), LessonText::tr("that player +2, the others −2")}}},
    };
    if (rules.bestColour) {
        steps.append(
            {LessonText::tr("best colour, the advanced rule"),
             LessonText::tr("everyone draws a colour, face up. green gets +3. the table can stop that only by voting "
                            "not to vote, and then everyone gets −1. our rulings: that ends the round, and any "
                            "other verdict pays green."),
             "colours/green"});
    }
    QStringList ending{LessonText::tr("play rounds until someone has %n point(s).", nullptr, rules.target),
                       rules.floorAtZero ? Text::tr("scores stop at zero.") : Text::tr("scores can fall below zero."),
                       rules.playOff ? Text::tr("a tie is played off.")
                                     : LessonText::tr("our ruling: equals share the win."),
                       LessonText::tr("the app also lets you stop sooner, and then the leader wins.")};
    return steps << LessonStep{Text::tr("first to %1").arg(rules.target), ending.join(' '), "cards/crown"};
}

} // namespace

QList<LessonStep> lesson(GameKind game, const std::optional<Setup> &rules)
{
    if (game == GameKind::GoodBoy)
        return goodBoyLesson(rules ? std::get<goodboy::Setup>(*rules)
                                   : goodboy::Setup{.rules = {.secret = true, .openStart = true}});
    return bestCardLesson(rules ? std::get<bestcard::Setup>(*rules).rules : bestcard::Rules{.bestColour = true});
}

} // namespace goodcard::words
