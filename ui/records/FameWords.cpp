#include "ui/records/FameWords.h"

#include "core/common/Text.h"
#include "ui/common/PartyWords.h"
#include "ui/common/Words.h"

namespace goodcard::words {

QString finishedMatches(int count)
{
    return RecordsText::tr("%n finished match(es)", nullptr, count);
}

QString measureName(Measure measure)
{
    switch (measure) {
    case Measure::Wins: return RecordsText::tr("Most wins");
    case Measure::WinRate: return RecordsText::tr("Best share of wins");
    case Measure::Matches: return RecordsText::tr("Most matches");
    case Measure::LongestStreak: return RecordsText::tr("Longest streak");
    case Measure::Bluffs: return Text::tr("Best bluffer");
    //: The best share of right ballots in the votes that ended a round.
    case Measure::RightBallots: return RecordsText::tr("Best in deciding votes");
    case Measure::CatchesMade: return RecordsText::tr("Most catches");
    //: The player who was caught most often.
    case Measure::CatchesSuffered: return RecordsText::tr("Most obedient");
    }
    return {};
}

QString figure(Measure measure, double value)
{
    //: A percentage.
    return isRate(measure) ? RecordsText::tr("%1%").arg(qRound(value * 100)) : number(qRound(value));
}

QString feat(const Record &record, Measure measure, std::optional<GameKind> game)
{
    const bool deadpan = game == GameKind::BestCard;
    switch (measure) {
    case Measure::Wins:
    case Measure::WinRate:
        if (deadpan && record.sharedWins == 0)
            return RecordsText::tr("won %1 of %n match(es)", nullptr, record.matches).arg(number(record.wins));
        return winsOf(record);
    case Measure::Matches: return Text::tr("%n match(es)", nullptr, record.matches);
    case Measure::LongestStreak:
        //: Wins in a row: the most ever, and the run that is still going.
        return (deadpan ? RecordsText::tr("best streak %1, now %2") : RecordsText::tr("Best streak %1, now %2"))
            .arg(number(record.longestStreak), number(record.streak));
    case Measure::Bluffs:
        //: How often a player who held the best card got away with it.
        return RecordsText::tr("%1 of %n bluff(s) worked", nullptr, record.bestCardsHeld).arg(record.bluffsWon);
    case Measure::RightBallots:
        return Text::tr("%1 of %n ballot(s) right", nullptr, record.ballotsCast).arg(record.ballotsRight);
    case Measure::CatchesMade: return Text::tr("Made %n catch(es)", nullptr, record.catchesMade);
    case Measure::CatchesSuffered: return RecordsText::tr("Caught %n time(s)", nullptr, record.catchesSuffered);
    }
    return {};
}

QStringList feats(const FameEntry &entry, GameKind game)
{
    const auto line = [&](Measure measure) { return feat(entry.record(game), measure, game); };
    QStringList lines{line(Measure::Wins), line(Measure::LongestStreak)};
    // With shared wins, their line has no room for the matches.
    if (entry.record(game).sharedWins > 0)
        lines.prepend(line(Measure::Matches));
    if (game == GameKind::BestCard)
        return lines + QStringList{line(Measure::Bluffs), line(Measure::RightBallots)};
    lines += QStringList{line(Measure::CatchesMade), line(Measure::CatchesSuffered)};
    if (!entry.nemeses.isEmpty()) {
        //: Who caught this player most often, and how often. There may be several names.
        lines.append(
            RecordsText::tr("Most often by %1 (%2)").arg(nameList(entry.nemeses), number(entry.nemesisCatches)));
    }
    return lines;
}

} // namespace goodcard::words
