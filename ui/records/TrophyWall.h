#pragma once

#include "ui/common/CellGrid.h"

namespace goodcard {

class FameModel;

/// A cup for each player on wooden shelves. It is a chart too: a cup's height follows its figure.
class TrophyWall : public CellGrid {
    Q_OBJECT
public:
    explicit TrophyWall(FameModel *model, QWidget *parent = nullptr);

    void paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintPlate(QPainter &painter, const QRectF &cell, const QModelIndex &index) const;
};

} // namespace goodcard
