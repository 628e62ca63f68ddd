#include "core/common/Refusal.h"

#include "core/common/Text.h"

namespace goodcard {

QString describe(Refusal refusal)
{
    switch (refusal) {
    case Refusal::BadName: return Text::tr("A name needs 1 to 64 characters.");
    case Refusal::NoSuchSeat: return Text::tr("There is no such seat in this match.");
    case Refusal::SeatHasLeft: return Text::tr("That player has left the match.");
    case Refusal::MatchOver: return Text::tr("The match is over.");
    case Refusal::NothingToUndo: return Text::tr("There is nothing to undo.");
    case Refusal::NothingToRedo: return Text::tr("There is nothing to redo.");
    case Refusal::TooManyCorrections: return Text::tr("A match takes at most 500 corrections.");

    case Refusal::GoodBoyPlayerCount: return Text::tr("Good Boy! takes 2 to 50 players.");
    case Refusal::SameSeat: return Text::tr("That takes two different players.");
    case Refusal::TimeMissing: return Text::tr("A catch or a challenge needs its time, in “at”.");
    case Refusal::BeforeStart: return Text::tr("That time is before the start of the match.");
    case Refusal::AfterDeadline: return Text::tr("That time is after the deadline.");
    case Refusal::EndsBeforeStart: return Text::tr("The deadline is before the start of the match.");
    case Refusal::DeadlineInPast: return Text::tr("The deadline cannot move into the past.");
    case Refusal::BadCommands: return Text::tr("The list takes at most 50 commands of 1 to 200 characters each.");
    case Refusal::SecretAndPaper: return Text::tr("A match has a secret card or a paper card, not both.");
    case Refusal::UndoInSecretMatch: return Text::tr("A secret match has no undo. Players correct their own entries.");
    case Refusal::OverruleInSecretMatch: return Text::tr("Nobody overrules a secret match before its finale.");
    case Refusal::NotASecretMatch: return Text::tr("Only a secret match has private pages.");
    case Refusal::NoSuchEntry: return Text::tr("That player has made no such entry.");
    case Refusal::KeptOnPaper: return Text::tr("This match is kept on paper, so it takes only the card’s totals.");
    case Refusal::BadTotals: return Text::tr("The totals need one number for each player.");
    case Refusal::MarksOutOfRange: return Text::tr("X’s run from none up to the number that puts a player out.");
    case Refusal::HandlerIsOut: return Text::tr("A player who is out cannot have the card.");
    case Refusal::BadWitnesses: return Text::tr("Resetting a PIN takes two other players.");

    case Refusal::BestCardPlayerCount: return Text::tr("best card! starts with 5 to 9 players.");
    case Refusal::TooFewLeft: return Text::tr("Too few players would be left. Finish the match instead.");
    case Refusal::TableFull: return Text::tr("There is no seat left at this table.");
    case Refusal::RoundOpen: return Text::tr("A round is under way. Score it or void it first.");
    case Refusal::NoRoundOpen: return Text::tr("No round is under way.");
    case Refusal::NoSuchRound: return Text::tr("No such round has been played.");
    case Refusal::GreenNeedsBestColour: return Text::tr("Green counts only under the best colour rule.");
    case Refusal::BadColours: return Text::tr("Those colours cannot be drawn from the nine colour cards.");
    case Refusal::BadDeal: return Text::tr("A deal needs each noted card and the best card exactly once.");
    case Refusal::NotDealt: return Text::tr("This round uses real cards, so there is nothing to look at.");
    case Refusal::OwnSeat: return Text::tr("Nobody votes for themselves.");
    case Refusal::NoVoteNeedsGreen: return Text::tr("The table can vote not to vote only when someone has green.");
    case Refusal::GiveUpOnBallot: return Text::tr("Giving up is decided aloud, not on a ballot.");
    case Refusal::StaleBallot: return Text::tr("That ballot was for an earlier vote.");
    case Refusal::VoteClosed: return Text::tr("The table already has its verdict.");
    case Refusal::NoVerdict: return Text::tr("There is no verdict yet, so no card is shown.");
    case Refusal::PlaceMissing: return Text::tr("Say where the best card was: with a player or in the centre.");
    case Refusal::NotWhereDealt: return Text::tr("The best card was dealt somewhere else.");
    case Refusal::CardsShown: return Text::tr("Those cards have been shown. Correct or void the round instead.");
    }
    return {};
}

} // namespace goodcard
