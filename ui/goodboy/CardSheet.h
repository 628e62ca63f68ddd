#pragma once

#include "ui/common/CellGrid.h"
#include "ui/common/StandingsModel.h"

namespace goodcard::goodboy {

/// The card on screen: the dog beside the Handler, a bone with each name, and the X's in ink.
class CardSheet : public CellGrid {
    Q_OBJECT
public:
    /// With a `reader`, it is the card on their private page.
    explicit CardSheet(Table &table, std::optional<Seat> reader = {});
    const StandingRows &rows() const { return static_cast<const StandingsModel *>(model())->rows(); }
    void paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint() const override { return minimumSize(); }

signals:
    /// Only for a line that is `pickable`.
    void picked(goodcard::Seat seat);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void pick(const QModelIndex &index);
};

} // namespace goodcard::goodboy
