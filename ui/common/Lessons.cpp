#include "core/common/Text.h"
#include "ui/common/Words.h"

namespace goodcard::words {

QList<LessonStep> lesson(GameKind game)
{
    if (game == GameKind::GoodBoy) {
        return {
            {Text::tr("One of you has the card"),
             Text::tr("That player is the Dog Handler. The card counts only while it is in their pocket or hand."),
             "dog/calm"},
            {Text::tr("Slip in a command"),
             Text::tr(
                 "The Handler hides a command from the list in ordinary talk. “Could you get the salt?” is Fetch."),
             "dog/sly"},
            {Text::tr("GOOD BOY!"),
             Text::tr("If you obey, you get an X and the card. Count your own X’s. With the third you are out: quietly "
                      "decline the card, then and later."),
             "dog/caught"},
            {Text::tr("Smell a trick?"),
             Text::tr("Ask to see their hands and pockets. If the card is there, you take it and nobody gets an X."),
             "dog/happy"},
            {Text::tr("Fewest X’s wins"),
             Text::tr("When time is up, tell together where the card went, and everyone checks their number. Requests "
                      "made for safety never count."),
             "dog/winner"},
        };
    }
    return {
        {Text::tr("note a card"),
         Text::tr("everyone secretly draws a pretty good card and remembers its drawing. that is your noted card."),
         "cards/kite"},
        {Text::tr("shuffle in the best card"),
         Text::tr("the noted cards go back, and are shuffled with the best card, which is blank. everyone is dealt "
                  "one, and the last goes to the centre."),
         "marks/back"},
        {Text::tr("describe and vouch"),
         Text::tr(
             "say what you hold: “a teapot.” whoever noted the teapot can vouch that it is in play. the best card’s "
             "holder has to lie, and may be claiming your card."),
         "cards/teapot"},
        {Text::tr("vote"),
         Text::tr("where is the best card: with a player, or in the centre? more than half of the table must agree."),
         "cards/glasses"},
        {Text::tr("score"),
         Text::tr(
             "in the centre: everyone +1 if found, −1 if not. with a player: caught, they get −1 and the others +2. "
             "missed, they get +2 and the others −2. first to 10 wins."),
         "cards/crown"},
    };
}

LessonStep bestColourLesson()
{
    return {Text::tr("best colour, the advanced rule"),
            Text::tr("everyone draws a colour, face up. green gets +3, whatever the verdict. the table can stop that "
                     "only by voting not to vote: the round is called off, and everyone gets −1."),
            "colours/green"};
}

QStringList rulings(GameKind game)
{
    if (game == GameKind::GoodBoy) {
        return {Text::tr("A wrong challenge costs nothing."),
                Text::tr("A player who is out gets no more X’s and never takes the card."),
                Text::tr("A tie for fewest X’s is a shared win."),
                Text::tr("What happened before the deadline counts, even if it is told later."),
                Text::tr("If someone denies a catch, the majority settles it.")};
    }
    return {
        Text::tr("everyone votes, and nobody for themselves."),
        Text::tr("after a split vote, vote again, agree aloud, or give up, which scores as wrong."),
        Text::tr("with the best colour rule, green gets +3 whatever the verdict, unless the table votes not to vote."),
        Text::tr("the table may finish at any time. the leader wins, and equals share.")};
}

} // namespace goodcard::words
