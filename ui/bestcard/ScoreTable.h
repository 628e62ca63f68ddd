#pragma once

#include "ui/bestcard/ScoreModel.h"

#include <QTableView>

namespace goodcard::bestcard {

/// The round-by-round score table.
class ScoreTable : public QTableView {
    Q_OBJECT
public:
    ScoreTable();

    void setView(const PublicView &view);

    QSize sizeHint() const override;

signals:
    void roundActivated(int number);

private:
    void fitColumns();

    ScoreModel m_scores;
};

} // namespace goodcard::bestcard
