#include "ui/common/PartyWords.h"

#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/Words.h"

namespace goodcard::words {

namespace {

QString voteStory(const Moment &vote, const QString &accused)
{
    const QString ayes = number(vote.figure);
    const QString noes = number(vote.against);
    if (vote.verdict == bestcard::Choice::Player) {
        return (vote.wasRight ? PartyText::tr("The table accused %1 by %2 votes to %3, and was right.")
                              : PartyText::tr("The table accused %1 by %2 votes to %3, and was wrong."))
            .arg(accused, ayes, noes);
    }
    if (vote.verdict == bestcard::Choice::Centre) {
        return (vote.wasRight ? PartyText::tr("The table chose the centre by %1 votes to %2, and was right.")
                              : PartyText::tr("The table chose the centre by %1 votes to %2, and was wrong."))
            .arg(ayes, noes);
    }
    return PartyText::tr("The table voted not to vote, by %1 votes to %2.").arg(ayes, noes);
}

QString championsWins(const Recap &recap)
{
    Record first = recap.players.value(0).fame.overall;
    first.matches = recap.matches;
    const QList<int> champions = recap.champions();
    const auto wonOtherwise = [&](int champion) {
        const Record &record = recap.players.at(champion).fame.overall;
        return record.wins != first.wins || record.sharedWins != first.sharedWins;
    };
    if (std::ranges::any_of(champions, wonOtherwise)) {
        //: Why several players are champions, although some of them won alone and others shared their wins.
        return PartyText::tr("Level on wins");
    }
    if (champions.size() > 1 && first.sharedWins == 0)
        return PartyText::tr("Each won %1 of %n match(es)", nullptr, recap.matches).arg(number(first.wins));
    return winsOf(first);
}

/// The two names or, of several pairs, one line for each.
QStringList rivalNames(const Recap &recap, const Award &award)
{
    if (award.pairs.size() < 2)
        return recap.labelsOf(award.players);
    QStringList pairs;
    for (const auto &[one, other] : award.pairs) {
        const QStringList names = recap.labelsOf({one, other});
        //: Two arch-rivals, in a list of such pairs.
        pairs.append(PartyText::tr("%1 vs %2").arg(isolated(names.first()), isolated(names.last())));
    }
    return pairs;
}

} // namespace

QString partyName(const Party &party)
{
    return party.name.isEmpty() ? PartyText::tr("Our party") : party.name;
}

QString days(const Period &period)
{
    const auto [first, last] = period;
    //: A date format of Qt: day, month, year.
    const QString whole = PartyText::tr("d MMMM yyyy");
    if (first == last)
        return QLocale().toString(last, whole);
    //: A date format of Qt: the first of two days in one year.
    const QString inYear = PartyText::tr("d MMMM");
    //: A date format of Qt: the first of two days in one month.
    const QString inMonth = PartyText::tr("d", "date format");
    const QString opening = first.year() != last.year() ? whole : first.month() != last.month() ? inYear : inMonth;
    //: The first and the last day of a party.
    return PartyText::tr("%1 to %2", "days").arg(QLocale().toString(first, opening), QLocale().toString(last, whole));
}

QString partyLine(const Party &party)
{
    const QString when = days({party.from.toLocalTime().date(), party.to.toLocalTime().date()});
    return party.name.isEmpty() ? when : isolated(party.name) + " · " + when;
}

QStringList partyFigures(const Recap &recap)
{
    QStringList figures{Text::tr("%n match(es)", nullptr, recap.matches),
                        Text::tr("%n player(s)", nullptr, int(recap.players.size()))};
    if (recap.rounds > 0)
        figures.append(PartyText::tr("%n round(s)", nullptr, recap.rounds));
    if (recap.catches > 0)
        figures.append(Text::tr("%n catch(es)", nullptr, recap.catches));
    return figures;
}

QString winCount(const Record &record)
{
    if (record.sharedWins == 0)
        return number(record.wins);
    if (record.soleWins() == 0) {
        //: In a narrow column headed “Wins”: wins that were shared with other players.
        return PartyText::tr("%n shared", nullptr, record.sharedWins);
    }
    //: In a narrow column headed “Wins”: %1 won alone, and %n shared with other players.
    return PartyText::tr("%1 + %n shared", nullptr, record.sharedWins).arg(number(record.soleWins()));
}

QString winsOf(const Record &record)
{
    if (record.sharedWins == 0)
        return PartyText::tr("Won %1 of %n match(es)", nullptr, record.matches).arg(number(record.wins));
    if (record.soleWins() == 0)
        return PartyText::tr("%n shared win(s)", nullptr, record.sharedWins);
    //: %n matches won alone, and %1 more whose win was shared with other players.
    return PartyText::tr("%n win(s), and %1 shared", nullptr, record.soleWins()).arg(number(record.sharedWins));
}

QString Honour::who(qsizetype most) const
{
    if (names.size() <= most)
        return nameList(names);
    //: Ends a list of names.
    return nameList(names.first(most - 1) << Text::tr("%n more", nullptr, int(names.size() - most + 1)));
}

QString Honour::sentence() const
{
    //: The title of an award, and who gets it.
    const QString heading = names.isEmpty() ? title : PartyText::tr("%1: %2").arg(title, nameList(names));
    QStringList lines{heading, quote, reason};
    lines.removeAll(QString());
    return lines.join('\n');
}

Honour championship(const Recap &recap)
{
    const QStringList names = recap.labelsOf(recap.champions());
    return {names.size() > 1 ? PartyText::tr("Champions") : PartyText::tr("Champion"), names, championsWins(recap),
            "marks/crown"};
}

Honour honour(const Recap &recap, const Award &award)
{
    const QStringList names = recap.labelsOf(award.players);
    const int count = award.figure;
    switch (award.kind) {
    case Award::BestBluffer:
        return {Text::tr("Best bluffer"), names,
                PartyText::tr("Got away with the best card %n time(s)", nullptr, count), "awards/mask"};
    case Award::SharpestVoter:
        return {PartyText::tr("Sharpest voter"), names,
                Text::tr("%1 of %n ballot(s) right", nullptr, award.outOf).arg(count), "cards/glasses"};
    case Award::BestHandler:
        return {PartyText::tr("Best Handler"), names, Text::tr("Made %n catch(es)", nullptr, count), "marks/paw"};
    case Award::GoodestBoy:
        //: The player who was caught most often, in the way that one praises a dog.
        return {PartyText::tr("Goodest boy"), names, PartyText::tr("Obeyed %n command(s)", nullptr, count),
                "dog/outline"};
    case Award::ArchRivals:
        return {PartyText::tr("Arch-rivals"), rivalNames(recap, award),
                PartyText::tr("Caught each other %n time(s)", nullptr, count), "awards/bones"};
    case Award::BiggestComeback: break;
    }
    return {PartyText::tr("Biggest comeback"), names, PartyText::tr("Won from %n point(s) behind", nullptr, count),
            "cards/rocket"};
}

Honour honour(const Recap &recap, const Moment &moment)
{
    const auto name = [&](std::optional<int> player) {
        return player ? isolated(recap.players.at(*player).fame.label) : QString();
    };
    const QString player = name(moment.player);
    const QString other = name(moment.other);
    if (moment.kind == Moment::ClosestVote)
        return {PartyText::tr("The closest vote"), {}, voteStory(moment, other), "awards/scales"};
    if (moment.kind == Moment::BoldestBluff) {
        const QString story = moment.other
            ? PartyText::tr("%1 held the best card, fooled %n player(s), and let %2 take the blame.", nullptr,
                            moment.figure)
                  .arg(player, other)
            : PartyText::tr("%1 held the best card, and fooled %n player(s).", nullptr, moment.figure).arg(player);
        return {PartyText::tr("The boldest bluff"), {}, story, "cards/ghost"};
    }
    return {PartyText::tr("Words that worked"),
            {},
            PartyText::tr("%1 said it, and %2 obeyed.").arg(player, other),
            "awards/speech",
            Text::tr("“%1”").arg(isolated(moment.quote))};
}

Honour announcement(const Ceremony &ceremony)
{
    const Recap &recap = *ceremony.recap;
    const auto [part, index] = ceremony.step();
    switch (part) {
    case Ceremony::Opening: return {partyName(recap.party), {}, days(recap.days), art::dog(art::Mood::Happy)};
    case Ceremony::Remembering: return honour(recap, recap.moments.at(index));
    case Ceremony::Awarding: return honour(recap, recap.awards.at(index));
    case Ceremony::Suspense: return {PartyText::tr("And the champion is…"), {}, {}, art::dog(art::Mood::Sly)};
    case Ceremony::Crowning: return championship(recap);
    case Ceremony::Closing: break;
    }
    return {PartyText::tr("Thanks for playing!"), {}, {}, art::dog(art::Mood::Happy)};
}

QList<Honour> honoursOf(const Recap &recap)
{
    QList<Honour> honours;
    if (!recap.champions().isEmpty())
        honours.append(championship(recap));
    for (const Award &award : recap.awards)
        honours.append(honour(recap, award));
    return honours;
}

QStringList keepsake(const Recap &recap, int player)
{
    const PartyPlayer &own = recap.players.at(player);
    const QString place = own.isChampion()
        ? PartyText::tr("Champion")
        : PartyText::tr("Place %1 of %2").arg(number(own.rank), number(int(recap.players.size())));
    QStringList lines{PartyText::tr("%1: %2").arg(place, winsOf(own.fame.overall))};
    for (const Award &award : recap.awards) {
        if (const Honour won = honour(recap, award); award.players.contains(player))
            lines.append(PartyText::tr("%1: %2").arg(won.title, won.reason));
    }
    if (!own.rivals.isEmpty()) {
        //: On a player’s own card: with whom they traded the most catches. Equals are all named.
        lines.append(PartyText::tr("Your arch-rival(s): %1", nullptr, int(own.rivals.size()))
                         .arg(nameList(recap.labelsOf(own.rivals))));
    }
    // Whoever has an award for a figure has just been told it.
    const Record &record = own.fame.overall;
    const std::array figures{
        Award{Award::BestBluffer, {}, record.bluffsWon}, Award{Award::SharpestVoter, {}, own.rightBallots, own.ballots},
        Award{Award::BestHandler, {}, record.catchesMade}, Award{Award::GoodestBoy, {}, record.catchesSuffered}};
    for (const Award &figure : figures) {
        const auto told = [&](const Award &award) {
            return award.kind == figure.kind && award.players.contains(player);
        };
        if (figure.figure > 0 && std::ranges::none_of(recap.awards, told))
            lines.append(honour(recap, figure).reason);
    }
    return lines;
}

QString recapText(const Recap &recap)
{
    QStringList parts{
        QStringList{partyName(recap.party), days(recap.days), partyFigures(recap).join(" · ")}.join('\n')};
    for (const Honour &won : honoursOf(recap))
        parts.append(won.sentence());
    for (const Moment &moment : recap.moments)
        parts.append(honour(recap, moment).sentence());
    QStringList standings;
    for (const PartyPlayer &player : recap.players)
        standings.append(number(player.rank) + "  " + isolated(player.fame.label) + "  " + winsOf(player.fame.overall));
    return (parts << standings.join('\n')).join("\n\n");
}

} // namespace goodcard::words
