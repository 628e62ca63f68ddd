#pragma once

#include "core/bestcard/Cards.h"
#include "ui/common/PlayerTile.h"

namespace goodcard::bestcard {

/// What is written on a tile.
struct TileFace {
    QString drawing; ///< A name for `art::draw`.
    QString figure; ///< Points or votes, written large.
    QStringList lines;
    std::optional<Colour> colour;
    bool marked = false; ///< Goes over it with a highlighter; the lines say why.
    bool operator==(const TileFace &) const = default;
};

/// What a click on a tile would say. Each has its own words and colour, since the same tiles answer several questions.
enum class Prompt { None, Green, Verdict, Ballot, Holder, Look };

/// An index card for a player or the centre.
class Tile : public PlayerTile {
    Q_OBJECT
public:
    Tile(const QString &name, const QString &label);

    /// It is a choice for as long as it has a prompt.
    void setPrompt(Prompt prompt, const QKeySequence &key);
    void setFace(const TileFace &face);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    QRect dotsBox() const override;
    void paintEvent(QPaintEvent *event) override;

private:
    void paintHead(QPainter &painter, const QRect &head) const;
    void paintPrompt(QPainter &painter, const QRect &box) const;
    void paintBody(QPainter &painter, QRect body) const;

    TileFace m_face;
    Prompt m_prompt = Prompt::None;
};

} // namespace goodcard::bestcard
