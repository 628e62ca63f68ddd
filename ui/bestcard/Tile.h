#pragma once

#include "core/bestcard/Cards.h"
#include "ui/common/Button.h"

namespace goodcard::bestcard {

/// What is written on a tile.
struct TileFace {
    QString drawing; ///< A name for `art::draw`.
    QString figure; ///< Points or votes, written large.
    QStringList lines;
    std::optional<Colour> colour;
    bool marked = false; ///< Goes over it in green; the lines say why.
    bool operator==(const TileFace &) const = default;
};

/// An index card for a player or the centre. With a key it is a choice; without, it is only there to be read.
class Tile : public Button {
    Q_OBJECT
public:
    Tile(const QString &name, const QString &label, const QKeySequence &key);

    void setFace(const TileFace &face);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintHead(QPainter &painter, QRect head) const;
    void paintBody(QPainter &painter, QRect body) const;

    TileFace m_face;
};

} // namespace goodcard::bestcard
