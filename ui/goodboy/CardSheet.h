#pragma once

#include "ui/goodboy/CardModel.h"

#include <QListView>

namespace goodcard::goodboy {

/// The card on screen. It takes as many columns as make its lines largest.
class CardSheet : public QListView {
    Q_OBJECT
public:
    CardSheet();
    void setRows(const CardRows &rows);
    QSize sizeHint() const override { return minimumSize(); }

signals:
    /// Only for a line that is `pickable`.
    void picked(goodcard::Seat seat);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fitGrid();
    void pick(const QModelIndex &index);

    CardModel *m_model;
};

} // namespace goodcard::goodboy
