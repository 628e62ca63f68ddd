#pragma once

#include "ui/common/Button.h"
#include "ui/goodboy/CardSheet.h"

#include <QWidget>

namespace goodcard::goodboy {

/// A button and a number key for each player. Past nine players, a first key chooses a group of nine.
class SeatPicker : public QWidget {
    Q_OBJECT
public:
    /// Its names are `scale` times the usual text.
    explicit SeatPicker(int columns, qreal scale = 1);

    void setRows(const StandingRows &rows);
    /// From now on it offers the lines of `card`, and passes a click on one of them on.
    SeatPicker *following(const CardSheet *card);

signals:
    void picked(goodcard::Seat seat);

private:
    bool showsGroups() const;
    /// The players behind the button at `index`.
    StandingRows rowsAt(int index) const;
    void press(int index);
    void openGroup(std::optional<int> group);

    StandingRows m_rows;
    std::optional<int> m_group;
    QList<Button *> m_buttons;
    Button *m_back;
};

} // namespace goodcard::goodboy
