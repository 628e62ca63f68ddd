#pragma once

#include "core/match/Playback.h"
#include "core/table/ReplayView.h"

#include <QAbstractListModel>

namespace goodcard {

/// A replay's steps as sentences: row N is the match after N moves.
class StepModel : public QAbstractListModel {
    Q_OBJECT
public:
    explicit StepModel(Playback playback, QObject *parent = nullptr);

    const Playback &playback() const { return m_playback; }
    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    Playback m_playback;
    mutable QHash<int, QString> m_sentences; ///< Each costs a view of the match, so only those on show are made.
};

/// The places at the table in one frame.
class PlaceModel : public QAbstractListModel {
    Q_OBJECT
public:
    using QAbstractListModel::QAbstractListModel;

    void setFrame(const Frame &frame);
    const ReplayPlace &place(int row) const { return m_places.at(row); }
    const QList<ReplayPlace> &places() const { return m_places; }
    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<ReplayPlace> m_places;
};

} // namespace goodcard
