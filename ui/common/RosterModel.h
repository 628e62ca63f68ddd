#pragma once

#include "core/table/Table.h"

#include <QAbstractTableModel>

namespace goodcard {

/// The players of a match, a row for each seat. It holds no name of its own: an edit submits a rename.
class RosterModel : public QAbstractTableModel {
    Q_OBJECT
public:
    RosterModel(Table &table, QObject *parent);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_names.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : 1; }
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &name, int role = Qt::EditRole) override;
    /// `setData` for a caller that shows the refusal itself.
    Attempt rename(int row, const QString &name) { return m_table.attempt(Rename{seatAt(row), name}); }

protected:
    virtual Seat seatAt(int row) const { return row; }
    /// Runs `update`, which takes in the table's state, and tells the views.
    void change(bool changesShape, const std::function<void()> &update);
    virtual void follow();

    Table &m_table;
    QStringList m_names;
};

} // namespace goodcard
