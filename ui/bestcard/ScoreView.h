#pragma once

#include "ui/common/StandingsModel.h"

#include <QTableView>

namespace goodcard::bestcard {

/// The round-by-round scores. A name is the way to that player, and a round is the way to correct it.
class ScoreView : public QTableView {
    Q_OBJECT
public:
    explicit ScoreView(Table &table);

    QSize sizeHint() const override;

protected:
    void changeEvent(QEvent *event) override;

private:
    void pick(const QModelIndex &index);
    void fitColumns();

    Table &m_table;
    StandingsModel *m_scores;
};

} // namespace goodcard::bestcard
