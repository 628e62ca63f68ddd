#include "ui/common/StandingsModel.h"

#include "core/common/Text.h"
#include "ui/common/BestCardWords.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/common/Theme.h"

#include <QGuiApplication>

namespace goodcard {

namespace {

/// Public, such as "has left".
QString remarkOn(const TableState &state, Seat seat, const Standing &standing)
{
    const goodboy::PublicView &view = *state.goodBoy();
    const SeatState player = state.seats.value(seat);
    if (state.card() ? standing.left : !view.seated[seat])
        return StandingsModel::tr("has left");
    if (standing.out)
        return StandingsModel::tr("out");
    if (view.over && !state.telling && (view.rules.catchesBreakTies || state.untold))
        return Text::tr("%n catch(es)", nullptr, view.card->catches.value(seat));
    if (state.card())
        return {};
    if (player.pinChosenAt.isValid())
        return StandingsModel::tr("PIN chosen %1").arg(words::dayAndTime(player.pinChosenAt));
    return player.place == PlayedAt::Phone ? StandingsModel::tr("on their phone") : QString();
}

StandingRow cardRow(const TableState &state, Seat seat)
{
    const goodboy::PublicView &view = *state.goodBoy();
    const goodboy::CardView *card = state.card();
    const Standing standing = card ? card->standings[seat] : Standing{.left = !view.seated[seat]};
    const bool isResult = view.over && !state.telling && !state.untold;
    StandingRow row{.seat = seat,
                    .name = view.names[seat],
                    .score = card ? std::optional(standing.score) : std::nullopt,
                    .marksToLose = view.rules.marksToLose,
                    .rank = isResult ? standing.rank : 0,
                    .remark = remarkOn(state, seat, standing),
                    .handler =
                        card && card->handler == seat && (state.telling ? !state.telling->isCheck() : !view.over),
                    .winner = isResult && standing.winner,
                    .faded = standing.out || standing.left};
    if (state.telling)
        row.pickable = state.telling->offers(seat);
    else if (card)
        row.pickable = !view.over && !row.faded && !row.handler;
    else
        row.pickable = state.phase() == Phase::CheckIn && !row.faded && !state.seats.value(seat).isOnlyOnPhone();
    return row;
}

} // namespace

QString spokenRow(const StandingRow &row)
{
    QStringList parts{isolated(row.name), row.score ? words::marks(*row.score) : StandingsModel::tr("X’s hidden")};
    if (row.rank > 0)
        parts.append(row.winner ? Text::tr("winner") : Text::tr("place %1").arg(row.rank));
    if (row.handler)
        parts.append(StandingsModel::tr("has the card"));
    if (!row.remark.isEmpty())
        parts.append(row.remark);
    //: Stands between a player's name, their X's and what else the card says of them.
    return parts.join(StandingsModel::tr(", "));
}

StandingRows standingRows(const Table &table, std::optional<Seat> reader)
{
    const TableState &state = table.state();
    const Standings standings = standingsOf(state.view);
    StandingRows rows;
    if (state.bestCard()) {
        for (const Standing &line : standings)
            rows.append(
                {.seat = line.seat, .name = line.name, .score = line.score, .rank = line.rank, .faded = line.left});
    } else if (state.phase() == Phase::Result) {
        for (const Standing &line : byRank(standings))
            rows.append(cardRow(state, line.seat));
    } else {
        for (Seat seat = 0; seat < state.seats.size(); ++seat)
            rows.append(cardRow(state, seat));
    }

    if (reader && !state.card()) {
        const auto view = std::get<goodboy::SeatView>(table.seatView(*reader));
        for (StandingRow &row : rows) {
            row.score = view.card.value(row.seat);
            row.remark = row.faded ? row.remark : QString();
            row.discreet = true;
            row.pickable = false;
        }
    }
    return rows;
}

StandingsModel::StandingsModel(Table &table, QObject *parent)
    : QAbstractTableModel(parent)
    , m_table(table)
{
    follow();
    connect(&table, &Table::viewChanged, this, &StandingsModel::follow);
}

void StandingsModel::follow()
{
    const StandingRows rows = standingRows(m_table);
    const bestcard::PublicView &view = *m_table.state().bestCard();
    if (rows == m_rows && view.rounds == m_rounds && view.adjustments == m_adjustments)
        return;

    const bool changesShape = rows.size() != m_rows.size() || view.rounds.size() != m_rounds.size()
        || view.adjustments.size() != m_adjustments.size();
    if (changesShape)
        beginResetModel();
    m_rows = rows;
    m_rounds = view.rounds;
    m_adjustments = view.adjustments;
    if (changesShape)
        endResetModel();
    else
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

const bestcard::RoundView *StandingsModel::roundAt(int column) const
{
    const qsizetype index = m_rounds.size() - 1 - (column - FirstRoundColumn);
    return index >= 0 && index < m_rounds.size() ? &m_rounds[index] : nullptr;
}

int StandingsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : FirstRoundColumn + int(m_rounds.size()) + (m_adjustments.isEmpty() ? 0 : 1);
}

QString StandingsModel::textAt(const StandingRow &row, int column) const
{
    if (column < FirstRoundColumn)
        return column == NameColumn ? isolated(row.name) : words::number(row.score.value_or(0));
    if (const bestcard::RoundView *round = roundAt(column)) {
        const std::optional<bestcard::Points> points = round->counted ? round->points.value(row.seat) : std::nullopt;
        return points ? words::signedNumber(points->sum()) : QStringLiteral("·");
    }
    int adjusted = 0;
    for (const bestcard::AdjustmentView &adjustment : m_adjustments)
        adjusted += adjustment.seat == row.seat ? adjustment.by : 0;
    return adjusted == 0 ? QString() : words::signedNumber(adjusted);
}

QString StandingsModel::explanationAt(const StandingRow &row, int column) const
{
    if (column < FirstRoundColumn)
        return row.faded ? tr("%1 has left.").arg(isolated(row.name)) : row.name;
    const bestcard::RoundView *round = roundAt(column);
    if (!round)
        return Text::tr("adjusted by the host");
    return round->counted ? words::pointsExplained(*round, row.seat) : tr("this round does not count.");
}

QVariant StandingsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const StandingRow &row = m_rows[index.row()];
    const int column = index.column();
    const bool leads = column == TotalColumn && row.rank == 1 && !m_rounds.isEmpty();
    const Theme &theme = Theme::of(QGuiApplication::palette());
    switch (role) {
    case Qt::DisplayRole: return textAt(row, column);
    case Qt::AccessibleDescriptionRole: return explanationAt(row, column);
    case Qt::ToolTipRole: return words::plainToolTip(explanationAt(row, column));
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(column == NameColumn ? Qt::AlignVCenter | Qt::AlignLeading : Qt::AlignCenter);
    case Qt::FontRole: {
        const bestcard::RoundView *round = roundAt(column);
        QFont font = column == NameColumn ? scaledFont(Face::Marker, 1.15)
                                          : scaledFont(Face::Display, column == TotalColumn ? 1.4 : 1);
        font.setStrikeOut(row.faded);
        font.setUnderline(round && round->counted && round->bestCard == bestcard::Choice::player(row.seat));
        return font;
    }
    case Qt::ForegroundRole: return leads ? theme.onTag : column < FirstRoundColumn ? theme.ink : theme.muted;
    case Qt::BackgroundRole: return leads ? theme.tag : QVariant();
    default: return {};
    }
}

QVariant StandingsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole && section == NameColumn)
        return QVariant::fromValue(Qt::AlignVCenter | Qt::AlignLeading);
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    if (section < FirstRoundColumn)
        return section == NameColumn ? tr("player") : tr("total");
    return roundAt(section) ? QString::number(roundAt(section)->number) : QStringLiteral("±");
}

} // namespace goodcard
