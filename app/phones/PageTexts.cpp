#include "app/phones/PageTexts.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"

#include <QJsonArray>

namespace goodcard::phones {

namespace {

QJsonObject joiningTexts()
{
    return {
        {"connecting", Text::tr("Looking for the laptop…")},
        {"offline", Text::tr("The laptop is asleep or out of range. This page keeps trying.")},
        {"roomCode", Text::tr("Room code")},
        {"askCode", Text::tr("Type the room code that the laptop shows.")},
        {"join", Text::tr("Join")},
        {"noMatch", Text::tr("You’re in. Waiting for the host to start a match.")},
        {"matches", Text::tr("Matches")},
        {"whoAreYou", Text::tr("Who are you?")},
        //: Under a name that another phone has taken.
        {"taken", Text::tr("On another phone")},
        {"takenHint", Text::tr("Is your name taken? The host can free it on the laptop’s Phones page.")},
        {"yourName", Text::tr("Not on the list? Type your name")},
        {"pinOf", Text::tr("The PIN of %1")},
        {"cancel", Text::tr("Cancel")},
        {"dismiss", Text::tr("OK")},
        {"scores", Text::tr("Scores")},
        {"howToPlay", Text::tr("How to play")},
    };
}

QJsonObject bestCardTexts()
{
    return {
        {"holdToLook", Text::tr("hold to see your cards")},
        {"showCards", Text::tr("show without holding")},
        {"hideCards", Text::tr("hide my cards")},
        //: Above the card that a player drew first.
        {"noted", Text::tr("you noted")},
        //: Above the card that a player was dealt.
        {"held", Text::tr("you hold")},
        {"ballot", Text::tr("where is the best card?")},
        {"sending", Text::tr("not recorded yet. sending…")},
    };
}

QJsonObject goodBoyTexts()
{
    return {
        {"iCaught", Text::tr("I caught…")},
        {"tookTheCard", Text::tr("… took the card from me")},
        {"askVictim", Text::tr("Who obeyed?")},
        {"askChallenger", Text::tr("Who found the card on you?")},
        {"catch", Text::tr("You caught %1.")},
        {"challenge", Text::tr("%1 took the card from you.")},
        {"when", Text::tr("When?")},
        {"justNow", Text::tr("Just now")},
        {"earlier", Text::tr("Earlier")},
        {"written", Text::tr("Written down.")},
        {"kept", Text::tr("Kept on this phone with its time. Open this page near the laptop to deliver it.")},
        //: %1 is an entry, such as "You caught Ana."
        {"notWritten", Text::tr("Not written down: %1")},
        {"showCard", Text::tr("Show my card")},
        {"hideCard", Text::tr("Hide my card")},
        {"theCard", Text::tr("The card")},
        {"yourEntries", Text::tr("Your entries")},
        //: A button beside one of the player's entries.
        {"correct", Text::tr("Correct")},
        {"withdraw", Text::tr("Withdraw this entry")},
        {"commands", Text::tr("Commands")},
        {"timeLeft", Text::tr("Time left")},
        {"timeIsUp", Text::tr("Time’s up!")},
        {"choosePin", Text::tr("Choose a PIN")},
        {"whyPin",
         Text::tr("With a four-digit PIN you can also use the laptop, and vouch for a player who has lost theirs.")},
        {"save", Text::tr("Save")},
    };
}

QJsonArray lessonSteps(GameKind game)
{
    QJsonArray steps;
    const QList<words::LessonStep> lesson = words::lesson(game);
    for (const words::LessonStep &step : lesson)
        steps.append(QJsonObject{{"title", step.title}, {"text", step.text}});
    return steps;
}

} // namespace

QJsonObject pageTexts()
{
    QJsonObject texts;
    for (const QJsonObject &part : {joiningTexts(), bestCardTexts(), goodBoyTexts()}) {
        for (auto text = part.begin(); text != part.end(); ++text)
            texts.insert(text.key(), text.value());
    }
    QJsonObject lessons;
    for (const GameKind game : {GameKind::GoodBoy, GameKind::BestCard})
        lessons.insert(gameWord(game), lessonSteps(game));
    return {{"texts", texts}, {"lessons", lessons}};
}

QString noScriptText()
{
    return Text::tr("This page needs JavaScript. Turn it on, or play at the laptop.");
}

} // namespace goodcard::phones
