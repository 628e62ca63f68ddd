#pragma once

#include "core/table/Table.h"
#include "ui/common/Button.h"

namespace goodcard {

/// A player's place on a screen. While it is a choice, a click answers the screen's question, and only its three dots
/// open that player's menu. Otherwise all of it does. A subclass paints it.
class PlayerTile : public Button {
    Q_OBJECT
public:
    PlayerTile(const QString &name, const QString &label);

    bool isChoice() const { return m_choice; }
    void setChoice(bool isChoice, const QKeySequence &key = {});
    /// Without this, it has no menu.
    void leadTo(Table &table, Seat seat);

signals:
    void picked();

protected:
    /// In a left-to-right tile.
    virtual QRect dotsBox() const = 0;
    bool hasMenu() const { return m_table; }
    void paintDots(QPainter &painter, const QColor &ink) const;

    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    QRect placedDots() const;
    void answer();
    void showMenu();

    Table *m_table = nullptr;
    Seat m_seat = 0;
    bool m_choice = false;
};

} // namespace goodcard
