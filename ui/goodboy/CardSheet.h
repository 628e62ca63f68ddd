#pragma once

#include "ui/common/StandingsModel.h"

#include <QScrollArea>

namespace goodcard::goodboy {

class NameTag;

/// The card on screen: a tag and a number key for each player. Past nine players, a first key chooses a group of nine.
class CardSheet : public QScrollArea {
    Q_OBJECT
public:
    explicit CardSheet(const StandingRows &rows);
    /// It follows the table, and its tags lead to their players. With a `reader`, it is the card on their private page.
    explicit CardSheet(Table &table, std::optional<Seat> reader = {});

    const StandingRows &rows() const { return m_rows; }
    /// For a screen on which people type their PIN too soon.
    void dropKeys();
    QSize sizeHint() const override { return minimumSize(); }

signals:
    /// Only for a line that is `pickable`.
    void picked(goodcard::Seat seat);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void setRows(const StandingRows &rows);
    void openGroup(std::optional<int> group);
    void arrange();

    Table *m_table = nullptr; ///< Null on a private page.
    StandingRows m_rows;
    QList<NameTag *> m_tags;
    QList<QAction *> m_groupKeys;
    QAction *m_otherGroups;
    bool m_hasKeys = true;
};

} // namespace goodcard::goodboy
