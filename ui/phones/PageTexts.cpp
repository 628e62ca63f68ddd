#include "ui/phones/PageTexts.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"

namespace goodcard::phones {

namespace {

QJsonObject frameTexts()
{
    return {
        {"connecting", Text::tr("Looking for the laptop…")},
        {"offline", Text::tr("The laptop is not answering. This page keeps trying, so don’t reload it.")},
        {"turnedOff", Text::tr("The host has turned phones off.")},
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
        //: %1 counts down the seconds: 3, 2, 1.
        {"closesIn", Text::tr("the vote closes in %1…")},
        {"sending", Text::tr("not recorded yet. sending…")},
    };
}

QJsonObject goodBoyTexts()
{
    return {
        {"commands", Text::tr("Commands")},
        {"timeLeft", Text::tr("Time left")},
        {"timeIsUp", Text::tr("Time’s up!")},
        {"comeAndTell", Text::tr("Bring the card to the laptop, and tell what happened.")},
        {"theCard", Text::tr("The card")},
        {"goodBoy", Text::tr("GOOD BOY!")},
        {"whoStarts", Text::tr("Do I start with the card?")},
        {"lookAlone", Text::tr("Everyone looks, and nobody lets a neighbour see.")},
        {"hidingPlace",
         Text::tr("Afterwards everyone passes the hiding place alone, and only the Handler takes the card.")},
        {"gotIt", Text::tr("Got it")},
        {"stillThere", Text::tr("Are you still there, %1?")},
        {"carryOn", Text::tr("Carry on")},
        {"keepPin", Text::tr("Keep the PIN of my last match")},
        {"choosePin", Text::tr("Choose a PIN")},
        {"whyPin",
         Text::tr("With a four-digit PIN you can also use the laptop, and vouch for a player who has lost theirs.")},
        {"pinChosen", Text::tr("You have a PIN now.")},
    };
}

QJsonObject noteTexts()
{
    return {
        {"myNotes", Text::tr("My notes")},
        {"whyNotes", Text::tr("Notes are optional. They help you tell the story at the end.")},
        {"notesSoFar", Text::tr("My notes so far")},
        {"nothingNoted", Text::tr("Nothing noted yet.")},
        {"caughtSomeone", Text::tr("I caught someone")},
        {"foundOnMe", Text::tr("Someone found it on me")},
        {"askVictim", Text::tr("Whom did you catch?")},
        {"askChallenger", Text::tr("Who found it on you?")},
        {"catch", Text::tr("You caught %1.")},
        {"challenge", Text::tr("%1 found the card on you.")},
        {"quote", Text::tr("“%1”")},
        {"writing", Text::tr("Writing it down for %1…")},
        {"written", Text::tr("Written down for %1.")},
        {"kept", Text::tr("Kept on this phone for %1. Open this page near the laptop to deliver it.")},
        {"notDelivered", Text::tr("Not delivered yet")},
        {"whichWords", Text::tr("What did you say?")},
        //: In an empty field that need not be filled in.
        {"optional", Text::tr("Optional")},
        {"takeBack", Text::tr("Take it back")},
        //: %1 is a note, such as "You caught Ana."
        {"takingBack", Text::tr("Taking back: %1")},
        {"readCard", Text::tr("Read the card")},
        {"cardAsNoted", Text::tr("The card, as noted so far")},
        {"cardIsShut", Text::tr("The card stays shut")},
        {"notesLeadElsewhere",
         Text::tr("The card opens when the notes lead to you. Whoever passed it to you may not have noted that yet.")},
        {"notesOnTheirWay", Text::tr("Your latest note has to reach the laptop first.")},
    };
}

} // namespace

QJsonArray lessonSteps(GameKind game, const std::optional<Setup> &rules)
{
    QJsonArray steps;
    for (const words::LessonStep &step : words::lesson(game, rules)) {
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
    for (const QJsonObject &part : {frameTexts(), joiningTexts(), bestCardTexts(), goodBoyTexts(), noteTexts()}) {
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
    return Text::tr("This page needs an up-to-date browser with JavaScript on. Try another, or play at the laptop.");
}

} // namespace goodcard::phones
