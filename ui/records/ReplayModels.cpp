#include "ui/records/ReplayModels.h"

#include "core/common/Text.h"
#include "ui/common/BestCardWords.h"
#include "ui/records/MoveWords.h"

namespace goodcard {

namespace {

/// Where the best card is in the round on show, if that is known.
std::optional<bestcard::Choice> bestCardIn(const bestcard::PublicView &table, const Frame &frame)
{
    if (frame.deal)
        return frame.deal->bestCard();
    return table.round || table.rounds.isEmpty() ? std::nullopt : table.rounds.last().bestCard;
}

/// Side by side, these counts show whether the shuffle has a favourite.
QString timesHeld(const bestcard::PublicView &table, bestcard::Choice place)
{
    const auto count = std::ranges::count(table.rounds, std::optional(place), &bestcard::RoundView::bestCard);
    //: How many rounds so far ended with the best card at this place.
    return Text::tr("best card: %n time(s)", nullptr, int(count));
}

QList<ReplayPlace> placesAt(const bestcard::PublicView &table, const Frame &frame)
{
    using namespace bestcard;
    const std::optional<Choice> best = bestCardIn(table, frame);
    const bestcard::OpenRoundView round{.green = table.round ? table.round->green
                                                             : table.rounds.value(table.rounds.size() - 1).green,
                                        .colours = frame.colours};
    const Deal deal = frame.deal.value_or(Deal());
    QList<ReplayPlace> places;
    for (const Standing &standing : table.standings) {
        const Seat seat = standing.seat;
        // Whoever left after the round on show still holds its cards.
        if (standing.left && !deal.held.value(seat))
            continue;
        const std::optional<Choice> ballot = frame.ballots.value(seat);
        //: %1 is a name, "the centre" or "vote not to vote".
        const QString vote = Text::tr("ballot: %1");
        places.append({.name = standing.name,
                       .score = standing.score,
                       .winner = standing.winner,
                       .hasCard = best == Choice::player(seat),
                       .notes = {ballot ? vote.arg(isolated(words::choiceName(*ballot, table.names))) : QString(),
                                 timesHeld(table, Choice::player(seat))},
                       .noted = deal.noted.value(seat),
                       .held = best == Choice::player(seat) ? Card::Best : deal.held.value(seat),
                       .colour = round.colourOf(seat)});
    }
    const bool inCentre = best == Choice::centre();
    places.append({.name = words::choiceName(Choice::centre(), {}),
                   .hasCard = inCentre,
                   .notes = {QString(), timesHeld(table, Choice::centre())},
                   .isCentre = true,
                   .held = frame.deal || inCentre ? std::optional(deal.centre) : std::nullopt});
    return places;
}

QString spokenPlace(const ReplayPlace &place)
{
    QStringList parts{isolated(place.name)};
    if (place.score)
        parts.append(Text::tr("score: %1").arg(words::number(*place.score)));
    if (place.winner)
        parts.append(Text::tr("winner"));
    if (place.noted)
        parts.append(Text::tr("noted: %1").arg(words::cardName(*place.noted)));
    if (place.held)
        parts.append(Text::tr("dealt: %1").arg(words::cardName(*place.held)));
    if (place.colour)
        parts.append(words::colourName(*place.colour));
    parts += place.notes;
    parts.removeAll(QString());
    return parts.join(Text::tr("; "));
}

} // namespace

StepModel::StepModel(Playback playback, QObject *parent)
    : QAbstractListModel(parent)
    , m_playback(std::move(playback))
{
}

int StepModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_playback.moveCount() + 1;
}

QVariant StepModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    QString &sentence = m_sentences[index.row()];
    if (sentence.isEmpty())
        sentence = words::step(m_playback.frame(index.row()));
    return sentence;
}

void PlaceModel::setFrame(const Frame &frame)
{
    const QList<ReplayPlace> places = placesAt(frame.table, frame);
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
