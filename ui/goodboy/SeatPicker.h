#pragma once

#include "ui/goodboy/CardModel.h"

#include <QWidget>

namespace goodcard {
class Button;
}

namespace goodcard::goodboy {

/// A button and a number key for each player. Past nine players, a first key chooses a group of nine.
class SeatPicker : public QWidget {
    Q_OBJECT
public:
    explicit SeatPicker(int columns);
    /// In seat order.
    void setRows(const CardRows &rows);

signals:
    void picked(goodcard::Seat seat);

private:
    bool showsGroups() const;
    /// The players behind the button at `index`.
    CardRows rowsAt(int index) const;
    void press(int index);
    void openGroup(std::optional<int> group);

    CardRows m_rows;
    std::optional<int> m_group;
    QList<Button *> m_buttons;
    Button *m_back;
};

} // namespace goodcard::goodboy
