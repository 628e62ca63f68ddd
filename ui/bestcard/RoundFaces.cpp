#include "ui/bestcard/RoundFaces.h"

#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/BestCardWords.h"
#include "ui/common/Lines.h"

#include <QFontMetrics>

namespace goodcard::bestcard {

namespace {

/// Short enough for a line of a tile.
QString shortName(const QString &name)
{
    return isolated(art::elided(scaledFont(Face::Body, 0.8), name, em(7)));
}

QString ballotLine(Choice ballot, const QStringList &names)
{
    if (ballot == Choice::noVote())
        return BestCardText::tr("voted not to vote");
    if (ballot == Choice::centre())
        return BestCardText::tr("voted for the centre");
    return BestCardText::tr("voted for %1").arg(shortName(names.value(ballot.seat)));
}

} // namespace

BySeat<Choice> visibleBallots(const OpenRoundView &round)
{
    return round.verdict || !round.voted.contains(true) ? round.closedBallots : round.ballots;
}

TileFace openFace(const TableState &state, Choice place)
{
    const PublicView &view = *state.bestCard();
    const OpenRoundView &round = *view.round;
    const BySeat<Choice> ballots = visibleBallots(round);
    TileFace face{.marked = round.verdict == place};
    const std::optional<Card> claim = place.kind == Choice::Player ? state.talk.claims.value(place.seat) : std::nullopt;
    if (const int votes = int(ballots.count(std::optional(place))); votes > 0) {
        face.figure = words::number(votes);
        //: Under a number of votes.
        face.lines.append(votes >= view.majority ? BestCardText::tr("a majority")
                                                 : BestCardText::tr("needs %n more", nullptr, view.majority - votes));
    } else if (!claim) {
        face.drawing = "marks/back";
    }
    if (place.kind != Choice::Player)
        return face;

    const Seat seat = place.seat;
    if (claim)
        face.drawing = art::drawing(*claim);
    face.lines.append(words::said(state.talk, seat));
    face.colour = round.colourOf(seat);
    if (face.colour)
        face.lines.append(words::colourName(*face.colour));
    if (round.dealt && round.looks[seat] != 1) {
        face.lines.append(round.looks[seat] == 0 ? BestCardText::tr("has not looked")
                                                 : BestCardText::tr("looked %n time(s)", nullptr, round.looks[seat]));
    }
    if (const std::optional<Choice> ballot = ballots.value(seat))
        face.lines.append(ballotLine(*ballot, view.names));
    else if (round.voted[seat] && !round.verdict)
        face.lines.append(Text::tr("has voted"));
    return face;
}

TileFace revealedFace(const TableState &state, const RoundView &round, Choice place)
{
    const PublicView &view = *state.bestCard();
    const bool isSeat = place.kind == Choice::Player;
    TileFace face{.marked = round.bestCard == place};
    const std::optional<Card> card = round.cardAt(place);
    if (face.marked) {
        face.lines.append(words::cardName(Card::Best));
    } else if (card) {
        face.drawing = art::drawing(*card);
        face.lines.append(
            BestCardText::tr("%1, noted by %2")
                .arg(words::cardName(*card), shortName(view.names.value(round.deal->noted.indexOf(card)))));
    }
    const std::optional<Card> claim = isSeat ? state.talk.claims.value(place.seat) : std::nullopt;
    if (claim && card && claim != card && state.talk.serial == round.serial)
        face.lines.append(BestCardText::tr("lied: “%1”").arg(words::cardName(*claim)));
    if (const std::optional<Points> points = isSeat ? round.points.value(place.seat) : std::nullopt) {
        face.figure = words::signedNumber(points->sum());
        face.lines.append(words::pointReasons(round, place.seat));
    } else if (!card && !face.marked) {
        face.drawing = "marks/back";
    }
    return face;
}

} // namespace goodcard::bestcard
