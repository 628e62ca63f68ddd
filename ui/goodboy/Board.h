#pragma once

#include "ui/goodboy/Table.h"

#include <QWidget>

namespace goodcard::goodboy {

/// One of the screens that the match's page shows in turn. It sets the desk's cue if it has one.
class Board : public QWidget {
public:
    /// The page calls it when the public view changes, and no longer once the screen is out of date.
    virtual void refresh() = 0;

protected:
    explicit Board(Table table)
        : m_table(std::move(table))
    {
    }

    Table m_table;
};

} // namespace goodcard::goodboy
