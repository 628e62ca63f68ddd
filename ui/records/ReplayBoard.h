#pragma once

#include "ui/common/CellGrid.h"
#include "ui/records/ReplayModels.h"

namespace goodcard {

/// The table in a replay, with everything face up.
class ReplayBoard : public CellGrid {
    Q_OBJECT
public:
    explicit ReplayBoard(PlaceModel *places, QWidget *parent = nullptr);

    void paintCell(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const PlaceModel *m_places;
};

} // namespace goodcard
