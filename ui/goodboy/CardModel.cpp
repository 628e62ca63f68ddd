#include "ui/goodboy/CardModel.h"

#include "ui/common/Cue.h"
#include "ui/common/GoodBoyWords.h"

namespace goodcard::goodboy {

CardRows tableRows(const PublicView &view)
{
    CardRows rows;
    for (Seat seat = 0; seat < view.names.size(); ++seat) {
        CardRow row{.seat = seat, .name = view.names[seat], .marksToLose = view.rules.marksToLose};
        if (view.card) {
            row.marks = view.card->standings[seat].score;
            row.handler = !view.over && view.card->handler == seat;
            if (view.card->standings[seat].out)
                row.remark = CardModel::tr("out");
        }
        if (!view.seated[seat])
            row.remark = CardModel::tr("has left");
        row.faded = !row.remark.isEmpty();
        row.pickable = !row.faded && !row.handler && !view.over && !view.rules.paper;
        rows.append(row);
    }
    return rows;
}

CardRows privateRows(const SeatView &view)
{
    CardRows rows = tableRows(view.table);
    for (CardRow &row : rows) {
        row.marks = view.card.value(row.seat);
        row.discreet = true;
        // A late entry may be about someone who has left since.
        row.pickable = row.seat != view.seat;
    }
    return rows;
}

CardRows resultRows(const PublicView &view, int step)
{
    const CardRows bySeat = tableRows(view);
    const Standings &standings = view.card->standings;
    CardRows rows;
    for (const Standing &standing : byRank(standings)) {
        CardRow row = bySeat[standing.seat];
        row.rank = standing.rank;
        row.winner = standing.winner;
        if (view.rules.catchesBreakTies && !row.faded)
            row.remark = CardModel::tr("%n catch(es)", nullptr, view.card->catches.value(standing.seat));
        rows.append(isToldBy(step, standings, standing.seat) ? row : CardRow{.marksToLose = row.marksToLose});
    }
    return rows;
}

void CardModel::setRows(const CardRows &rows)
{
    if (rows.size() != m_rows.size()) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
        return;
    }
    for (int row = 0; row < rows.size(); ++row) {
        if (std::exchange(m_rows[row], rows[row]) != rows[row])
            emit dataChanged(index(row), index(row));
    }
}

int CardModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant CardModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const CardRow &row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole: return row.name;
    case Qt::AccessibleTextRole: return spoken(row);
    // A tooltip would outlast the cover of a private page.
    case Qt::ToolTipRole: return row.discreet ? QVariant() : words::plainToolTip(spoken(row));
    case rowRole: return QVariant::fromValue(row);
    default: return {};
    }
}

QString CardModel::spoken(const CardRow &row)
{
    if (row.name.isEmpty())
        return tr("Still to be told");
    QStringList parts{words::isolated(row.name), row.marks ? words::marks(*row.marks) : tr("X’s hidden")};
    if (row.rank > 0)
        parts.append(row.winner ? tr("winner") : tr("place %1").arg(row.rank));
    if (row.handler)
        parts.append(tr("has the card"));
    if (!row.remark.isEmpty())
        parts.append(row.remark);
    //: Stands between a player's name, their X's and what else the card says of them.
    return parts.join(tr(", "));
}

} // namespace goodcard::goodboy
