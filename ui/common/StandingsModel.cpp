#include "ui/common/StandingsModel.h"

#include "ui/common/BestCardWords.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/common/Theme.h"

#include <QGuiApplication>

namespace goodcard {

namespace {

StandingRow cardRow(const TableState &state, Seat seat, const QList<Seat> &awaited)
{
    const goodboy::PublicView &view = *state.goodBoy();
    const Standing standing = view.card ? view.card->standings[seat] : Standing();
    StandingRow row{.seat = seat,
                    .name = view.names[seat],
                    .score = view.card ? std::optional(standing.score) : std::nullopt,
                    .marksToLose = view.rules.marksToLose,
                    .rank = view.over ? standing.rank : 0,
                    .handler = !view.over && view.card && view.card->handler == seat,
                    .winner = standing.winner,
                    .faded = standing.out || !view.seated[seat]};
    row.pickable = !row.faded && !row.handler && !view.over && !view.rules.paper;
    if (row.faded)
        row.remark = view.seated[seat] ? StandingsModel::tr("out") : StandingsModel::tr("has left");
    else if (view.over && view.rules.catchesBreakTies)
        row.remark = StandingsModel::tr("%n catch(es)", nullptr, view.card->catches.value(seat));
    else if (awaited.contains(seat))
        row.remark = StandingsModel::tr("to check in");
    else if (!view.card && view.rules.secret && state.seats[seat].isOnlyOnPhone())
        row.remark = StandingsModel::tr("on their phone");
    return row;
}

QString spokenRow(const StandingRow &row)
{
    if (row.name.isEmpty())
        return StandingsModel::tr("Still to be told");
    QStringList parts{isolated(row.name), row.score ? words::marks(*row.score) : StandingsModel::tr("X’s hidden")};
    if (row.rank > 0)
        parts.append(row.winner ? StandingsModel::tr("winner") : StandingsModel::tr("place %1").arg(row.rank));
    if (row.handler)
        parts.append(StandingsModel::tr("has the card"));
    if (!row.remark.isEmpty())
        parts.append(row.remark);
    //: Stands between a player's name, their X's and what else the card says of them.
    return parts.join(StandingsModel::tr(", "));
}

} // namespace

StandingsModel::StandingsModel(Table &table, QObject *parent, std::optional<Seat> reader)
    : RosterModel(table, parent)
    , m_reader(reader)
{
    StandingsModel::follow();
}

StandingRows StandingsModel::readRows() const
{
    const TableState &state = m_table.state();
    const Standings standings = standingsOf(state.view);
    StandingRows rows;
    if (state.bestCard()) {
        for (const Standing &line : standings)
            rows.append(
                {.seat = line.seat, .name = line.name, .score = line.score, .rank = line.rank, .faded = line.left});
    } else if (state.result) {
        for (const Standing &line : byRank(standings)) {
            const bool told = !state.finaleStep || stepThatTells(standings, line.seat) <= *state.finaleStep;
            rows.append(told ? cardRow(state, line.seat, {})
                             : StandingRow{.marksToLose = state.goodBoy()->rules.marksToLose});
        }
    } else {
        const QList<Seat> awaited = m_reader ? QList<Seat>() : state.awaited();
        for (Seat seat = 0; seat < state.seats.size(); ++seat)
            rows.append(cardRow(state, seat, awaited));
    }
    if (m_reader && !state.result) {
        const auto view = std::get<goodboy::SeatView>(m_table.seatView(*m_reader));
        const bool isOpen = m_table.interviewOf(*m_reader).question() == Interview::Card;
        for (StandingRow &row : rows) {
            row.score = isOpen || row.seat == m_reader ? view.card.value(row.seat) : std::nullopt;
            row.remark = row.faded ? row.remark : QString();
            row.discreet = true;
            // A late entry may be about someone who has left since.
            row.pickable = row.seat != m_reader && m_table.interviewOf(*m_reader).question() == Interview::Who;
        }
    }
    return rows;
}

void StandingsModel::follow()
{
    const StandingRows rows = readRows();
    const bestcard::PublicView view = m_table.state().bestCard() ? *m_table.state().bestCard() : bestcard::PublicView();
    if (rows == m_rows && view.rounds == m_rounds && view.adjustments == m_adjustments)
        return;
    change(view.rounds.size() != m_rounds.size() || view.adjustments.size() != m_adjustments.size(),
           [&] { std::tie(m_rows, m_rounds, m_adjustments) = std::tie(rows, view.rounds, view.adjustments); });
}

const bestcard::RoundView *StandingsModel::roundAt(int column) const
{
    const qsizetype index = m_rounds.size() - 1 - (column - FirstRoundColumn);
    return index >= 0 && index < m_rounds.size() ? &m_rounds[index] : nullptr;
}

int StandingsModel::columnCount(const QModelIndex &parent) const
{
    if (parent.isValid())
        return 0;
    // A line of the card holds its X's too.
    return m_table.kind() == GameKind::GoodBoy
        ? 1
        : FirstRoundColumn + int(m_rounds.size()) + (m_adjustments.isEmpty() ? 0 : 1);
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
    if (row.marksToLose > 0)
        return spokenRow(row);
    if (column < FirstRoundColumn)
        return row.faded ? tr("%1 has left.").arg(isolated(row.name)) : row.name;
    const bestcard::RoundView *round = roundAt(column);
    if (!round)
        return tr("adjusted by the host");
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
    if (role == (row.marksToLose > 0 ? Qt::AccessibleTextRole : Qt::AccessibleDescriptionRole))
        return explanationAt(row, column);
    switch (role) {
    case Qt::DisplayRole: return textAt(row, column);
    // A tooltip would outlast the cover of a private page.
    case Qt::ToolTipRole: return row.discreet ? QVariant() : words::plainToolTip(explanationAt(row, column));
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
    case Qt::ForegroundRole: return leads ? theme.onGreen : column < FirstRoundColumn ? theme.ink : theme.muted;
    case Qt::BackgroundRole: return leads ? theme.green : QVariant();
    default: return RosterModel::data(index, role);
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
