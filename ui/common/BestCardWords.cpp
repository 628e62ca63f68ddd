#include "ui/common/BestCardWords.h"

#include "core/common/Text.h"

namespace goodcard::words {

using bestcard::Choice;
using bestcard::Outcome;

namespace {

QString tableReason(Outcome outcome, bool holder)
{
    //: %1 is a number of points with its sign, here and in the other reasons.
    QString found = BestCardText::tr("%1, the table found it");
    switch (outcome) {
    case Outcome::CentreFound: return found;
    case Outcome::CentreMissed: return BestCardText::tr("%1, it was in the centre");
    case Outcome::HolderCaught: return holder ? BestCardText::tr("%1, caught with it") : found;
    case Outcome::HolderEscaped:
        return holder ? BestCardText::tr("%1, got away with it") : BestCardText::tr("%1, the table missed it");
    case Outcome::NoVote: return BestCardText::tr("%1, no vote");
    }
    return {};
}

/// A player who is called "the centre" must not be taken for it.
QString playerName(Seat seat, const QStringList &names)
{
    const QString name = names.value(seat);
    const auto isCalled = [&](Choice choice) { return nameKey(choiceName(choice, {})) == nameKey(name); };
    const bool misleads =
        std::ranges::any_of(std::array{Choice::centre(), Choice::noVote(), Choice::giveUp()}, isCalled);
    //: %1 is a player's name that reads like a line of the ballot, such as "the centre".
    return misleads ? BestCardText::tr("player “%1”").arg(name) : name;
}

QString namesAt(const QList<Seat> &seats, const QStringList &names)
{
    QStringList chosen;
    for (const Seat seat : seats)
        chosen.append(names.value(seat));
    return nameList(chosen);
}

} // namespace

QString cardName(bestcard::Card card)
{
    static constexpr std::array names{QT_TRANSLATE_NOOP("Card", "kite"),     QT_TRANSLATE_NOOP("Card", "fish"),
                                      QT_TRANSLATE_NOOP("Card", "teapot"),   QT_TRANSLATE_NOOP("Card", "umbrella"),
                                      QT_TRANSLATE_NOOP("Card", "cactus"),   QT_TRANSLATE_NOOP("Card", "rocket"),
                                      QT_TRANSLATE_NOOP("Card", "snail"),    QT_TRANSLATE_NOOP("Card", "crown"),
                                      QT_TRANSLATE_NOOP("Card", "anchor"),   QT_TRANSLATE_NOOP("Card", "banana"),
                                      QT_TRANSLATE_NOOP("Card", "key"),      QT_TRANSLATE_NOOP("Card", "ghost"),
                                      QT_TRANSLATE_NOOP("Card", "ladder"),   QT_TRANSLATE_NOOP("Card", "mushroom"),
                                      QT_TRANSLATE_NOOP("Card", "bicycle"),  QT_TRANSLATE_NOOP("Card", "sock"),
                                      QT_TRANSLATE_NOOP("Card", "moon"),     QT_TRANSLATE_NOOP("Card", "guitar"),
                                      QT_TRANSLATE_NOOP("Card", "candle"),   QT_TRANSLATE_NOOP("Card", "glasses"),
                                      QT_TRANSLATE_NOOP("Card", "best card")};
    static_assert(names.size() == bestcard::cardWords.size());
    return QCoreApplication::translate("Card", names.at(size_t(card)));
}

QString colourName(bestcard::Colour colour)
{
    static constexpr std::array names{QT_TRANSLATE_NOOP("Colour", "green"), QT_TRANSLATE_NOOP("Colour", "red"),
                                      QT_TRANSLATE_NOOP("Colour", "blue"), QT_TRANSLATE_NOOP("Colour", "yellow"),
                                      QT_TRANSLATE_NOOP("Colour", "purple")};
    return QCoreApplication::translate("Colour", names.at(size_t(colour)));
}

QString choiceName(Choice choice, const QStringList &names)
{
    switch (choice.kind) {
    case Choice::Player: return playerName(choice.seat, names);
    case Choice::Centre: return BestCardText::tr("the centre");
    case Choice::NoVote:
        return BestCardText::tr("vote not to vote",
                                "a ballot for calling the round off; it must not read as abstaining");
    case Choice::GiveUp: return BestCardText::tr("give up");
    }
    return {};
}

QString verdict(Choice choice, const QStringList &names)
{
    switch (choice.kind) {
    case Choice::Player:
        return BestCardText::tr("the table says that %1 has it.").arg(isolated(playerName(choice.seat, names)));
    case Choice::Centre: return BestCardText::tr("the table says that it is in the centre.");
    case Choice::NoVote: return BestCardText::tr("the table voted not to vote.");
    case Choice::GiveUp: return BestCardText::tr("the table gives up.");
    }
    return {};
}

QString outcome(const bestcard::PlayedRound &round, const QStringList &names)
{
    const QString holder = isolated(playerName(round.bestCard.value_or(Choice()).seat, names));
    switch (round.outcome()) {
    case Outcome::CentreFound: return BestCardText::tr("right. the best card was in the centre.");
    case Outcome::CentreMissed: return BestCardText::tr("wrong. the best card was in the centre.");
    case Outcome::HolderCaught: return BestCardText::tr("right. %1 had the best card.").arg(holder);
    case Outcome::HolderEscaped: return BestCardText::tr("wrong. %1 had the best card.").arg(holder);
    case Outcome::NoVote: return verdict(Choice::noVote(), names);
    }
    return {};
}

QStringList said(const bestcard::Talk &talk, Seat seat)
{
    QStringList lines;
    //: %1 is the drawing on the card that a player says that they hold.
    if (const auto card = talk.claims.value(seat))
        lines.append(BestCardText::tr("claims: %1").arg(cardName(*card)));
    if (const auto card = talk.vouches.value(seat))
        lines.append(Text::tr("noted: %1").arg(cardName(*card)));
    return lines;
}

QString claim(bestcard::Card card)
{
    //: What a player says aloud; %1 is a drawing, such as "kite".
    return BestCardText::tr("“%1.”").arg(cardName(card));
}

QString claimKind(bestcard::bot::Claim::Kind kind)
{
    using bestcard::bot::Claim;
    switch (kind) {
    case Claim::Truth: return BestCardText::tr("the truth");
    case Claim::OwnNote: return BestCardText::tr("a lie: your noted card");
    case Claim::Copied: return BestCardText::tr("a lie: another’s claim");
    case Claim::MadeUp: return BestCardText::tr("a lie: made up");
    }
    return {};
}

QString proposal(const Proposal &proposal)
{
    switch (proposal.kind) {
    case Proposal::Deal: return Text::tr("deal round %1").arg(proposal.about);
    case Proposal::LastRound: return Text::tr("make it the last round");
    case Proposal::CloseVote: return Text::tr("close the vote");
    case Proposal::PlayOff: return Text::tr("play off the tie");
    case Proposal::Rematch: return BestCardText::tr("rematch");
    }
    return {};
}

QString backing(const Proposal &proposal, const QStringList &names)
{
    if (proposal.backers.isEmpty())
        return BestCardText::tr("it takes %n phone(s).", nullptr, proposal.missing);
    //: %1 lists the players who have asked for something, such as the next round.
    return BestCardText::tr("ready: %1. it takes %n more.", nullptr, proposal.missing)
        .arg(namesAt(proposal.backers, names));
}

QString proposalAndBacking(const Proposal &proposal, const QStringList &names)
{
    //: %1 reads like "close the vote", and %2 like "ready: Ana. it takes 3 more."
    return BestCardText::tr("%1? %2").arg(words::proposal(proposal), backing(proposal, names));
}

QString yetToVote(const QList<Seat> &seats, const QStringList &names)
{
    //: %1 lists players.
    return BestCardText::tr("yet to vote: %1.").arg(namesAt(seats, names));
}

QString ruleChanges(const bestcard::RuleChanges &changes)
{
    QStringList lines;
    if (changes.target)
        lines.append(Text::tr("first to %1.").arg(*changes.target));
    if (changes.bestColour)
        lines.append(*changes.bestColour ? BestCardText::tr("green is worth +3.")
                                         : BestCardText::tr("no more colours."));
    if (changes.floorAtZero)
        lines.append(*changes.floorAtZero ? Text::tr("scores stop at zero.") : Text::tr("scores can fall below zero."));
    if (changes.playOff)
        lines.append(*changes.playOff ? Text::tr("a tie is played off.") : BestCardText::tr("equals share the win."));
    return lines.isEmpty() ? BestCardText::tr("the rules stay as they are.") : lines.join(' ');
}

QStringList pointReasons(const bestcard::RoundView &round, Seat seat)
{
    const std::optional<bestcard::Points> points = round.points.value(seat);
    if (!points)
        return {};
    QStringList reasons{
        tableReason(round.outcome(), round.bestCard == Choice::player(seat)).arg(signedNumber(points->table))};
    if (points->green != 0)
        reasons.append(BestCardText::tr("%1, best colour").arg(signedNumber(points->green)));
    if (points->floor != 0)
        reasons.append(BestCardText::tr("%1, never below zero").arg(signedNumber(points->floor)));
    return reasons;
}

QString pointsExplained(const bestcard::RoundView &round, Seat seat)
{
    //: Stands between two reasons for points.
    return pointReasons(round, seat).join(Text::tr("; "));
}

} // namespace goodcard::words
