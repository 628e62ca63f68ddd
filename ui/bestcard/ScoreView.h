#pragma once

#include "ui/common/StandingsModel.h"

#include <QTableView>

namespace goodcard::bestcard {

/// The round-by-round scores. A name is edited in place.
class ScoreView : public QTableView {
    Q_OBJECT
public:
    explicit ScoreView(Table &table);

    QSize sizeHint() const override;

signals:
    void roundActivated(int number);

private:
    void fitColumns();

    StandingsModel *m_scores;
};

} // namespace goodcard::bestcard
