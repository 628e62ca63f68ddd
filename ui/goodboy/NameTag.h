#pragma once

#include "ui/common/PlayerTile.h"
#include "ui/common/StandingsModel.h"

namespace goodcard::goodboy {

/// A player's line of the card: the dog beside the Handler, a bone with the name, and the X's in ink.
class NameTag : public PlayerTile {
    Q_OBJECT
public:
    /// Its drawing is at least this many times as wide as it is high, and is centred in a higher widget.
    static constexpr qreal leastAspect = 5.5;

    NameTag();

    const StandingRow &row() const { return m_row; }
    /// `badge` is the key to press next for this player, if any.
    void setRow(const StandingRow &row, const QKeySequence &badge);

protected:
    QRect dotsBox() const override;
    void paintEvent(QPaintEvent *event) override;

private:
    qreal lineHeight() const { return std::min<qreal>(height(), width() / leastAspect); }

    StandingRow m_row;
    QKeySequence m_badge;
};

} // namespace goodcard::goodboy
