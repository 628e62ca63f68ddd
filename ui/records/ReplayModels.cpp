#include "ui/records/ReplayModels.h"

#include "core/common/Text.h"
#include "ui/common/BestCardWords.h"

namespace goodcard {

namespace {

using bestcard::Choice;

ReplayPlace placeInRound(const bestcard::RoundView &round, Choice where, const QStringList &names)
{
    ReplayPlace place{.name = words::choiceName(where, names), .isCentre = where == Choice::centre()};
    // After a vote not to vote, only the deal knows where the cards lay.
    place.held = round.deal && !round.bestCard ? round.deal->cardAt(where) : round.cardAt(where);
    place.hasCard = place.held == bestcard::Card::Best;
    if (place.isCentre)
        return place;
    place.score = round.totals.value(where.seat);
    if (round.deal)
        place.noted = round.deal->noted.value(where.seat);
    if (round.green == where.seat)
        place.colour = bestcard::Colour::Green;
    if (const std::optional<Choice> ballot = round.ballots.value(where.seat)) {
        //: %1 is a name, "the centre" or "vote not to vote".
        place.notes.append(RecordsText::tr("ballot: %1").arg(isolated(words::choiceName(*ballot, names))));
    }
    place.notes += words::pointReasons(round, where.seat);
    return place;
}

ReplayView roundStep(const bestcard::PublicView &table, const bestcard::RoundView &round)
{
    QStringList details{RecordsText::tr("round %1 of %2").arg(round.number).arg(table.rounds.size())};
    if (round.bestCard)
        details.append(words::verdict(round.verdict, table.names));
    if (!round.counted)
        details.append(RecordsText::tr("round %1 does not count.").arg(round.number));
    ReplayView step{.sentence = words::outcome(round, table.names), .detail = details.join(" · ")};
    for (const Choice where : bestcard::placesOf(round.seated))
        step.places.append(placeInRound(round, where, table.names));
    return step;
}

/// Side by side, these counts show whether the shuffle has a favourite.
QString timesHeld(const bestcard::PublicView &table, Choice place)
{
    const auto count = std::ranges::count(table.rounds, std::optional(place), &bestcard::RoundView::bestCard);
    //: How many rounds ended with the best card at this place.
    return RecordsText::tr("best card: %n time(s)", nullptr, int(count));
}

ReplayView resultStep(const bestcard::FinalView &result)
{
    const bestcard::PublicView &table = result.table;
    ReplayView step{.sentence = words::winners(table.standings), .detail = Text::tr("Final score")};
    for (const Standing &standing : table.standings) {
        ReplayPlace place{.name = standing.name,
                          .score = standing.score,
                          .winner = standing.winner,
                          .notes = {timesHeld(table, Choice::player(standing.seat))}};
        int adjusted = 0;
        for (const bestcard::AdjustmentView &adjustment : table.adjustments)
            adjusted += adjustment.seat == standing.seat ? adjustment.by : 0;
        if (adjusted != 0)
            place.notes.append(RecordsText::tr("%1, adjusted by the host").arg(words::signedNumber(adjusted)));
        if (standing.left)
            place.notes.append(Text::tr("Left the match"));
        step.places.append(place);
    }
    step.places.append({.name = words::choiceName(Choice::centre(), {}),
                        .notes = {timesHeld(table, Choice::centre())},
                        .isCentre = true});
    return step;
}

QString spokenPlace(const ReplayPlace &place)
{
    QStringList parts{isolated(place.name)};
    if (place.score)
        parts.append(RecordsText::tr("score: %1").arg(words::number(*place.score)));
    if (place.winner)
        parts.append(Text::tr("winner"));
    if (place.noted)
        parts.append(Text::tr("noted: %1").arg(words::cardName(*place.noted)));
    if (place.held)
        parts.append(RecordsText::tr("dealt: %1").arg(words::cardName(*place.held)));
    if (place.colour)
        parts.append(words::colourName(*place.colour));
    parts += place.notes;
    return parts.join(Text::tr("; "));
}

} // namespace

QList<ReplayView> replaySteps(const bestcard::FinalView &result)
{
    QList<ReplayView> steps;
    for (const bestcard::RoundView &round : result.table.rounds)
        steps.append(roundStep(result.table, round));
    return steps << resultStep(result);
}

void PlaceModel::setPlaces(const QList<ReplayPlace> &places)
{
    if (places.size() == m_places.size()) {
        m_places = places;
        emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_places = places;
    endResetModel();
}

int PlaceModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_places.size());
}

QVariant PlaceModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole: return place(index.row()).name;
    case Qt::AccessibleTextRole: return spokenPlace(place(index.row()));
    case Qt::ToolTipRole: return words::plainToolTip(spokenPlace(place(index.row())));
    default: return {};
    }
}

} // namespace goodcard
