#include "core/common/Refusal.h"

#include "core/common/Roster.h"
#include "core/common/Text.h"

namespace goodcard {

QString describe(Refusal refusal)
{
    switch (refusal) {
    case Refusal::BadName: return RefusalText::tr("A name needs 1 to 64 characters.");
    case Refusal::NoSuchSeat: return RefusalText::tr("There is no such seat in this match.");
    case Refusal::HasNotLeft: return RefusalText::tr("That player is in the match already.");
    case Refusal::BadId: return RefusalText::tr("An id has at most 64 letters, digits, dots, dashes and underscores.");
    case Refusal::SeatHasLeft: return RefusalText::tr("That player has left the match.");
    case Refusal::MatchOver: return RefusalText::tr("The match is over.");
    case Refusal::NothingToUndo: return RefusalText::tr("There is nothing to undo.");
    case Refusal::NothingToRedo: return RefusalText::tr("There is nothing to redo.");
    case Refusal::TooManyCorrections: return RefusalText::tr("A match takes at most 500 corrections.");

    case Refusal::GoodBoyPlayerCount: return RefusalText::tr("Good Boy! takes 2 to 50 players.");
    case Refusal::SameSeat: return RefusalText::tr("That takes two different players.");
    case Refusal::TimeMissing: return RefusalText::tr("A catch or a challenge needs its time, in “at”.");
    case Refusal::BeforeStart: return RefusalText::tr("That time is before the start of the match.");
    case Refusal::AfterDeadline: return RefusalText::tr("That time is after the deadline.");
    case Refusal::EndsBeforeStart: return RefusalText::tr("The deadline is before the start of the match.");
    case Refusal::DeadlineInPast: return RefusalText::tr("The deadline cannot move into the past.");
    case Refusal::BadCommands:
        return RefusalText::tr("The list takes at most 50 commands of 1 to 200 characters each.");
    case Refusal::SecretAndPaper: return RefusalText::tr("A match has a secret card or a paper card, not both.");
    case Refusal::UndoInSecretMatch:
        return RefusalText::tr("A secret match has no undo. Players correct their own entries.");
    case Refusal::OverruleInSecretMatch: return RefusalText::tr("Nobody overrules a secret match before its result.");
    case Refusal::NotASecretMatch: return RefusalText::tr("Only a secret match has private pages.");
    case Refusal::NoSuchEntry: return RefusalText::tr("That player has made no such entry.");
    case Refusal::KeptOnPaper:
        return RefusalText::tr("This match is kept on paper, so it takes only the card’s totals.");
    case Refusal::BadTotals: return RefusalText::tr("The totals need one number for each player.");
    case Refusal::MarksOutOfRange: return RefusalText::tr("X’s run from none up to the number that puts a player out.");
    case Refusal::HandlerIsOut: return RefusalText::tr("A player who is out cannot have the card.");
    case Refusal::BadWitnesses: return RefusalText::tr("Resetting a PIN takes two other players.");

    case Refusal::BestCardPlayerCount: return RefusalText::tr("best card! starts with 5 to 9 players.");
    case Refusal::TooFewLeft: return RefusalText::tr("Too few players would be left. Finish the match instead.");
    case Refusal::SitsOut: return RefusalText::tr("That player is sitting out.");
    case Refusal::AlreadyPlaying: return RefusalText::tr("That player is not sitting out.");
    case Refusal::TooFewPlaying: return RefusalText::tr("At least three must play each round.");
    case Refusal::TableFull: return RefusalText::tr("There is no seat left at this table.");
    case Refusal::RoundOpen: return RefusalText::tr("A round is under way. Score it or void it first.");
    case Refusal::NoRoundOpen: return RefusalText::tr("No round is under way.");
    case Refusal::NoSuchRound: return RefusalText::tr("No such round has been played.");
    case Refusal::GreenNeedsBestColour: return RefusalText::tr("Green counts only under the best colour rule.");
    case Refusal::BadColours: return RefusalText::tr("Those colours cannot be drawn from the nine colour cards.");
    case Refusal::BadDeal: return RefusalText::tr("A deal needs each noted card and the best card exactly once.");
    case Refusal::NotDealt: return RefusalText::tr("This round uses real cards, so there is nothing to look at.");
    case Refusal::OwnSeat: return RefusalText::tr("Nobody votes for themselves.");
    case Refusal::NoVoteNeedsGreen:
        return RefusalText::tr("The table can vote not to vote only when someone has green.");
    case Refusal::GiveUpOnBallot: return RefusalText::tr("Giving up is decided aloud, not on a ballot.");
    case Refusal::StaleBallot: return RefusalText::tr("That ballot was for an earlier vote.");
    case Refusal::VoteClosed: return RefusalText::tr("The table already has its verdict.");
    case Refusal::NoVerdict: return RefusalText::tr("There is no verdict yet, so no card is shown.");
    case Refusal::PlaceMissing: return RefusalText::tr("Say where the best card was: with a player or in the centre.");
    case Refusal::NotWhereDealt: return RefusalText::tr("The best card was dealt somewhere else.");
    case Refusal::CardsShown: return RefusalText::tr("Those cards have been shown. Correct or void the round instead.");
    case Refusal::FollowNeedsSecret:
        return RefusalText::tr("The rules “followCard”, “onHonour” and “openStart” need “secret”.");
    case Refusal::BadDetails: return RefusalText::tr("A command and its words have at most 200 characters each.");
    case Refusal::NothingToTell: return RefusalText::tr("An open scoreboard has no telling.");
    case Refusal::NoTelling: return RefusalText::tr("No telling is under way.");
    case Refusal::InTelling: return RefusalText::tr("That cannot be done during the telling.");
    case Refusal::NoSuchStep: return RefusalText::tr("No such step has been told.");
    case Refusal::AuthorMissing: return RefusalText::tr("A challenge needs the player who had the card, in “author”.");
    case Refusal::StillToCome: return RefusalText::tr("That time is still to come.");
    case Refusal::EndsInPast: return RefusalText::tr("The match must end in the future.");
    case Refusal::SecretNeedsThree:
        return RefusalText::tr("A secret card takes three or more players. With two, each knows who has it.");
    case Refusal::BadPin: return RefusalText::tr("A PIN has four digits.");
    case Refusal::NoPin: return RefusalText::tr("%1 has not chosen a PIN.");
    case Refusal::WrongPin: return RefusalText::tr("That is not the PIN of %1.");
    case Refusal::TooManyTries: return Attempt(refusal).error();
    case Refusal::PinChosen: return RefusalText::tr("This seat already has a PIN.");
    case Refusal::TakesTwoPins: return RefusalText::tr("Choose two players who have a PIN.");
    case Refusal::TakesTwoPlayers: return Text::tr("Choose two different players.");
    case Refusal::SeatJustTaken: return RefusalText::tr("Someone has just taken this seat.");
    case Refusal::NotCalled: return RefusalText::tr("A page opens on the laptop only in a check-in.");
    case Refusal::SeatHasPhone: return RefusalText::tr("Another phone has that seat.");
    case Refusal::PhoneHasSeat: return RefusalText::tr("This phone already has a seat.");
    case Refusal::PhoneHasNoSeat: return RefusalText::tr("This phone has no seat in that match.");
    case Refusal::SetUpOver: return RefusalText::tr("The host is no longer setting up a match.");
    case Refusal::CannotDealThatRound: return RefusalText::tr("Phones cannot call for that round now.");
    case Refusal::HostIsBusy: return RefusalText::tr("The host is setting up or showing something else.");
    case Refusal::OtherGame: return RefusalText::tr("That belongs to the other game.");
    case Refusal::PhoneWasLost: return RefusalText::tr("This phone’s seat was reset. Only the host can seat it again.");
    case Refusal::TooManyRequests:
        return RefusalText::tr("Too many guests are waiting for the host. Ask again in a moment.");
    case Refusal::LaptopBallotStands:
        return RefusalText::tr("you voted at the laptop after that, so that ballot stands.");
    case Refusal::InvisibleName: return RefusalText::tr("A name needs something that can be seen.");
    case Refusal::CardIsElsewhere:
        return RefusalText::tr("By the scoreboard, %1 has the card. This may be written down already.");
    case Refusal::AlreadyOut: return RefusalText::tr("By the scoreboard, %1 is out. This may be written down already.");
    }
    return {};
}

Attempt::Attempt(Refusal refusal, QString name, int seconds)
    : m_refusal(refusal)
    , m_detail(std::move(name))
    , m_seconds(seconds)
{
}

Attempt::Attempt(const Result<void> &result)
    : m_detail(result ? QString() : result.error())
{
}

QString Attempt::error() const
{
    if (m_refusal == Refusal::TooManyTries)
        return RefusalText::tr("Too many wrong PINs. Try again in %n second(s).", nullptr, m_seconds);
    if (!m_refusal)
        return m_detail;
    return m_detail.isNull() ? describe(*m_refusal) : describe(*m_refusal).arg(isolated(m_detail));
}

} // namespace goodcard
