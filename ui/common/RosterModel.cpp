#include "ui/common/RosterModel.h"

namespace goodcard {

RosterModel::RosterModel(Table &table, QObject *parent)
    : QAbstractTableModel(parent)
    , m_table(table)
    , m_names(namesOf(table.state().view))
{
    connect(&table, &Table::seatViewsChanged, this, &RosterModel::follow);
}

QVariant RosterModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    // An edit starts from the name as typed, without a namesake's number.
    return (role == Qt::EditRole ? m_table.summary().players : m_names).value(seatAt(index.row()));
}

Qt::ItemFlags RosterModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == 0);
}

bool RosterModel::setData(const QModelIndex &index, const QVariant &name, int role)
{
    if (!flags(index).testFlag(Qt::ItemIsEditable) || role != Qt::EditRole)
        return false;
    return name == data(index, role) || m_table.play(Rename{seatAt(index.row()), name.toString()});
}

void RosterModel::change(bool changesShape, const std::function<void()> &update)
{
    const QStringList names = namesOf(m_table.state().view);
    changesShape |= names.size() != m_names.size();
    if (changesShape)
        beginResetModel();
    m_names = names;
    update();
    if (changesShape)
        endResetModel();
    else
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void RosterModel::follow()
{
    if (m_names != namesOf(m_table.state().view))
        change(false, [] { });
}

} // namespace goodcard
