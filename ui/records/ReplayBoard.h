#pragma once

#include "ui/records/ReplayModels.h"
#include "ui/records/Shelves.h"

namespace goodcard {

/// The table in a replay, with everything face up.
class ReplayBoard : public Shelves {
    Q_OBJECT
public:
    ReplayBoard(PlaceModel *places, GameKind game, QWidget *parent = nullptr);

    void paintCell(QPainter &painter, const QRect &cell, const QModelIndex &index) const override;

private:
    const PlaceModel *m_places;
    GameKind m_game;
};

} // namespace goodcard
