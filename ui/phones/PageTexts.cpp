#include "ui/phones/PageTexts.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"

namespace goodcard::phones {

namespace {

QJsonObject frameTexts()
{
    return {
        {"connecting", PhoneText::tr("Looking for the laptop…")},
        {"offline", PhoneText::tr("The laptop is not answering. This page keeps trying, so don’t reload it.")},
        {"turnedOff", PhoneText::tr("The host has turned phones off.")},
        {"notSent", PhoneText::tr("That needs the laptop. Try again when it is back.")},
        {"noMatch", PhoneText::tr("You’re in. Waiting for the host to start a match.")},
        {"matches", Text::tr("Matches")},
        //: A tab that leads to the list of matches.
        {"moreMatches", PhoneText::tr("More…")},
        {"howToPlay", PhoneText::tr("How to play")},
        {"savePicture", Text::tr("Save the picture")},
        {"partyPicture", Text::tr("The party’s picture")},
        {"scores", PhoneText::tr("Scores")},
        {"back", Text::tr("Back")},
        {"cancel", PhoneText::tr("Cancel")},
        {"dismiss", PhoneText::tr("OK")},
        {"done", Text::tr("Done")},
        {"save", PhoneText::tr("Save")},
        {"readMessage", PhoneText::tr("Read a private message")},
        {"notWritten", PhoneText::tr("That was not written down")},
        {"areYouSure", PhoneText::tr("Are you sure?")},
        {"leaveItOut", PhoneText::tr("Leave it out")},
        {"writeAnyway", PhoneText::tr("Write it down anyway")},
    };
}

QJsonObject joiningTexts()
{
    return {
        {"roomCode", PhoneText::tr("Room code")},
        {"askCode", PhoneText::tr("Type the room code that the laptop shows.")},
        {"join", PhoneText::tr("Join")},
        {"whoAreYou", PhoneText::tr("Who are you?")},
        {"typeOrTap", PhoneText::tr("Tap your name if it is below, or type it.")},
        {"yourName", PhoneText::tr("Your name")},
        {"notMe", PhoneText::tr("That is not me")},
        //: Read out for a name that another phone has taken.
        {"taken", PhoneText::tr("%1, on another phone")},
        {"takenHint",
         PhoneText::tr("This seat is on another phone or browser. If it is yours, the host can move it here.")},
        {"askHost", PhoneText::tr("Ask the host")},
        {"newcomer", PhoneText::tr("Not playing yet? Type your name")},
        {"askToJoin", PhoneText::tr("Ask to join")},
        {"pinOf", PhoneText::tr("The PIN of %1")},
    };
}

QJsonObject bestCardTexts()
{
    return {
        {"holdToLook", PhoneText::tr("hold to see your cards")},
        {"showCards", PhoneText::tr("show without holding")},
        //: Above the card that a player drew first.
        {"noted", Text::tr("you noted")},
        //: Above the card that a player was dealt.
        {"held", Text::tr("you hold")},
        {"ballot", Text::tr("where is the best card?")},
        //: %1 counts down the seconds: 3, 2, 1.
        {"closesIn", PhoneText::tr("the vote closes in %1…")},
        {"sending", PhoneText::tr("not recorded yet. sending…")},
    };
}

QJsonObject goodBoyTexts()
{
    return {
        {"commands", Text::tr("Commands")},
        {"timeLeft", PhoneText::tr("Time left")},
        {"timeIsUp", Text::tr("Time’s up!")},
        {"comeAndTell", PhoneText::tr("Bring the card to the laptop, and tell what happened.")},
        {"theCard", Text::tr("The card")},
        {"goodBoy", Text::tr("GOOD BOY!")},
        {"whoStarts", PhoneText::tr("Do I start with the card?")},
        {"lookAlone", PhoneText::tr("Everyone looks, and nobody lets a neighbour see.")},
        {"hidingPlace",
         Text::tr("Afterwards everyone passes the hiding place alone, and only the Handler takes the card.")},
        {"gotIt", Text::tr("Got it")},
        {"stillThere", PhoneText::tr("Are you still there, %1?")},
        {"carryOn", PhoneText::tr("Carry on")},
        {"keepPin", PhoneText::tr("Keep the PIN of my last match")},
        {"choosePin", PhoneText::tr("Choose a PIN")},
        {"whyPin",
         PhoneText::tr(
             "With a four-digit PIN you can also use the laptop, and vouch for a player who has lost theirs.")},
        {"pinChosen", PhoneText::tr("You have a PIN now.")},
    };
}

QJsonObject noteTexts()
{
    return {
        {"myNotes", PhoneText::tr("My notes")},
        {"whyNotes", PhoneText::tr("Notes are optional. They help you tell the story at the end.")},
        {"notesSoFar", Text::tr("My notes so far")},
        {"nothingNoted", Text::tr("Nothing noted yet.")},
        {"caughtSomeone", Text::tr("I caught someone")},
        {"foundOnMe", Text::tr("Someone found it on me")},
        {"askVictim", Text::tr("Whom did you catch?")},
        {"askChallenger", Text::tr("Who found it on you?")},
        {"catch", Text::tr("You caught %1.")},
        {"challenge", Text::tr("%1 found the card on you.")},
        {"quote", Text::tr("“%1”")},
        {"writing", PhoneText::tr("Writing it down for %1…")},
        {"written", PhoneText::tr("Written down for %1.")},
        {"kept", PhoneText::tr("Kept on this phone for %1. Open this page near the laptop to deliver it.")},
        {"notDelivered", PhoneText::tr("Not delivered yet")},
        {"whichWords", Text::tr("What did you say?")},
        //: In an empty field that need not be filled in.
        {"optional", PhoneText::tr("Optional")},
        {"takeBack", Text::tr("Take it back")},
        //: %1 is a note, such as "You caught Ana."
        {"takingBack", PhoneText::tr("Taking back: %1")},
        {"readCard", Text::tr("Read the card")},
        {"cardAsNoted", Text::tr("The card, as noted so far")},
        {"cardIsShut", Text::tr("The card stays shut")},
        {"notesLeadElsewhere",
         Text::tr("The card opens when the notes lead to you. Whoever passed it to you may not have noted that yet.")},
        {"notesOnTheirWay", PhoneText::tr("Your latest note has to reach the laptop first.")},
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
    return PhoneText::tr(
        "This page needs an up-to-date browser with JavaScript on. Try another, or play at the laptop.");
}

} // namespace goodcard::phones
