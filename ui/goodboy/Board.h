#pragma once

#include "core/table/Table.h"

#include <QWidget>

namespace goodcard::goodboy {

inline const PublicView &viewOf(const Table &table)
{
    return *table.state().goodBoy();
}

/// What the host can do to a match beyond playing it.
struct HostActions {
    QAction *finish = nullptr;
    QAction *totals = nullptr;
};

/// One of the screens that the match's page shows in turn.
class Board : public QWidget {
public:
    /// The page calls it when the table's state changes, and no longer once the screen is out of date.
    virtual void refresh() = 0;

protected:
    explicit Board(Table &table)
        : m_table(table)
    {
    }

    Table &m_table;
};

} // namespace goodcard::goodboy
