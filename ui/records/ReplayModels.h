#pragma once

#include "core/table/ReplayView.h"

#include <QAbstractListModel>

namespace goodcard {

/// A step for each round that was played, and one for the result. A round that was still open at the end is in no final
/// view, so what undo could reopen stays secret.
QList<ReplayView> replaySteps(const bestcard::FinalView &result);

/// The places at the table in one step.
class PlaceModel : public QAbstractListModel {
    Q_OBJECT
public:
    using QAbstractListModel::QAbstractListModel;

    void setPlaces(const QList<ReplayPlace> &places);
    const ReplayPlace &place(int row) const { return m_places.at(row); }
    const QList<ReplayPlace> &places() const { return m_places; }
    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<ReplayPlace> m_places;
};

} // namespace goodcard
