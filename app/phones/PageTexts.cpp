#include "app/phones/PageTexts.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"

namespace goodcard::phones {

namespace {

QJsonObject frameTexts()
{
    return {
        {"connecting", Text::tr("Looking for the laptop…")},
        {"offline", Text::tr("The laptop is asleep or out of range. This page keeps trying.")},
        {"notSent", Text::tr("That needs the laptop. Try again when it is back.")},
        {"noMatch", Text::tr("You’re in. Waiting for the host to start a match.")},
        {"matches", Text::tr("Matches")},
        //: A tab that leads to the list of matches.
        {"moreMatches", Text::tr("More…")},
        {"howToPlay", Text::tr("How to play")},
        {"savePicture", Text::tr("Save the picture")},
        {"partyPicture", Text::tr("The party’s picture")},
        {"scores", Text::tr("Scores")},
        {"back", Text::tr("Back")},
        {"cancel", Text::tr("Cancel")},
        {"dismiss", Text::tr("OK")},
        {"done", Text::tr("Done")},
        {"save", Text::tr("Save")},
        {"yes", Text::tr("Yes")},
        {"no", Text::tr("No")},
        {"readMessage", Text::tr("Read a private message")},
        {"notWritten", Text::tr("That was not written down")},
        {"areYouSure", Text::tr("Are you sure?")},
        {"leaveItOut", Text::tr("Leave it out")},
        {"writeAnyway", Text::tr("Write it down anyway")},
    };
}

QJsonObject joiningTexts()
{
    return {
        {"roomCode", Text::tr("Room code")},
        {"askCode", Text::tr("Type the room code that the laptop shows.")},
        {"join", Text::tr("Join")},
        {"whoAreYou", Text::tr("Who are you?")},
        {"typeOrTap", Text::tr("Tap your name if it is below, or type it.")},
        {"yourName", Text::tr("Your name")},
        {"notMe", Text::tr("That is not me")},
        //: Read out for a name that another phone has taken.
        {"taken", Text::tr("%1, on another phone")},
        {"takenHint", Text::tr("This seat is on another phone or browser. If it is yours, the host can move it here.")},
        {"askHost", Text::tr("Ask the host")},
        {"newcomer", Text::tr("Not playing yet? Type your name")},
        {"askToJoin", Text::tr("Ask to join")},
        {"pinOf", Text::tr("The PIN of %1")},
    };
}

QJsonObject bestCardTexts()
{
    return {
        {"holdToLook", Text::tr("hold to see your cards")},
        {"showCards", Text::tr("show without holding")},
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
        {"commands", Text::tr("Commands")},
        {"timeLeft", Text::tr("Time left")},
        {"timeIsUp", Text::tr("Time’s up!")},
        {"lastEntries", Text::tr("Make your last entries, then come to the laptop.")},
        {"theCard", Text::tr("The card")},
        //: Read out for a row of the card that this player may not see.
        {"hidden", Text::tr("Hidden")},
        {"keepPin", Text::tr("Keep the PIN of my last match")},
        {"choosePin", Text::tr("Choose a PIN")},
        {"whyPin",
         Text::tr("With a four-digit PIN you can also use the laptop, and vouch for a player who has lost theirs.")},
    };
}

QJsonObject entryTexts()
{
    return {
        {"askVictim", Text::tr("Who obeyed?")},
        {"askChallenger", Text::tr("Who found it on you?")},
        {"catch", Text::tr("You caught %1.")},
        {"challenge", Text::tr("%1 took the card from you.")},
        {"writing", Text::tr("Writing it down for %1…")},
        {"written", Text::tr("Written down for %1.")},
        {"kept", Text::tr("Kept on this phone for %1. Open this page near the laptop to deliver it.")},
        {"notDelivered", Text::tr("Not delivered yet")},
        {"addWords", Text::tr("Add the command and the words")},
        {"addTime", Text::tr("Say when it was")},
        {"takeBack", Text::tr("Take it back")},
        //: %1 is an entry, such as "You caught Ana."
        {"takingBack", Text::tr("Taking back: %1")},
        {"yourEntries", Text::tr("Your entries")},
        //: A button beside one of the player's entries.
        {"correct", Text::tr("Correct")},
        {"whichCommand", Text::tr("Which command was it?")},
        {"noIdea", Text::tr("No idea")},
        {"whichWords", Text::tr("What did you say?")},
        {"when", Text::tr("When?")},
    };
}

QJsonObject visitTexts()
{
    return {
        {"whoStarts", Text::tr("Do I start with the coin?")},
        {"lookAlone", Text::tr("Everyone looks, and nobody lets a neighbour see.")},
        {"startsWithMe", Text::tr("I have the coin")},
        {"startsElsewhere", Text::tr("Someone else has it")},
        {"readAgain", Text::tr("Not quite. Read it once more.")},
        {"checkIn", Text::tr("Check in")},
        {"whyCheckIn", Text::tr("Check in now and then, also with nothing to tell: that hides who has the coin.")},
        {"hadTheCoin", Text::tr("Has the coin been with you since your last visit?")},
        {"whatHappened", Text::tr("What happened to it?")},
        {"firstTimeFirst", Text::tr("If you had it more than once, start with the first time.")},
        {"caughtSomeone", Text::tr("I caught someone")},
        {"foundOnMe", Text::tr("Someone found it on me")},
        {"stillHaveIt", Text::tr("I still have it")},
        {"didItComeBack", Text::tr("Did it come back, or stay with you?")},
        {"yourPage", Text::tr("Your page")},
        {"nothingToTell", Text::tr("Thank you. That is all until your next visit.")},
        {"entryToCome", Text::tr("An entry is still to come. The card opens to you once it has been made.")},
        {"aboutYou", Text::tr("What others wrote about you")},
        {"dispute", Text::tr("That did not happen")},
        {"youDisputed", Text::tr("You say that this did not happen.")},
        {"whatDisputeDoes",
         Text::tr("If you deny it, its author is told, and the table settles it before the result.")},
        //: %1 is an entry, such as "Ana caught you."
        {"disputing", Text::tr("Denying: %1")},
        {"stillThere", Text::tr("Are you still there, %1?")},
        {"carryOn", Text::tr("Carry on")},
    };
}

} // namespace

QJsonArray lessonSteps(GameKind game, const std::optional<Setup> &rules)
{
    QJsonArray steps;
    for (const words::LessonStep &step : words::fullLesson(game, rules)) {
        QJsonArray examples;
        for (const auto &[label, text] : step.examples)
            examples.append(QJsonArray{label, text});
        steps.append(
            QJsonObject{{"title", step.title}, {"text", step.text}, {"drawing", step.drawing}, {"examples", examples}});
    }
    return steps;
}

QJsonObject pageTexts()
{
    QJsonObject texts;
    for (const QJsonObject &part :
         {frameTexts(), joiningTexts(), bestCardTexts(), goodBoyTexts(), entryTexts(), visitTexts()}) {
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
