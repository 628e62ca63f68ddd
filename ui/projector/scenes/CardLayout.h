#pragma once

#include "ui/projector/scenes/Props.h"

namespace goodcard::show {

/// The round's number and the target, in the top corner.
void addRoundCorner(Scene &scene, const bestcard::PublicView &view, int round);

/// The table of best card!, with its seats clockwise round it, and where things go on it.
class CardLayout {
public:
    static constexpr QRgb clothColour = 0x2C3A3A;

    CardLayout(Scene &scene, const QRectF &room, const QList<bool> &seated);

    const QList<Seat> &seats() const { return m_seats; }
    QRectF card(bestcard::Choice place) const;
    /// Beside a seat's card: `side` is −1 before it and 1 after it.
    QRectF token(Seat seat, int side) const;
    /// Under a seat's name.
    QRectF slip(Seat seat) const;
    /// The free cloth before or after the centre card.
    QRectF cloth(int side) const;
    /// For writing on the cloth.
    Label chalk(const QString &text, int size) const;

    Piece &addCard(bestcard::Choice place, std::optional<bestcard::Card> face);
    Piece &addName(Seat seat, const QString &name, bool highlighted);
    Piece &addScore(Seat seat, int score);
    Piece &addColour(Seat seat, bestcard::Colour colour);
    Piece &addSlip(Seat seat, const QString &text);
    void addCentreSign();
    /// A green star, to go behind a card.
    Piece &addSpotlight(bestcard::Choice place);

private:
    QRectF mat() const;
    QRectF plate(Seat seat) const;

    Scene &m_scene;
    QRectF m_middle;
    QList<Seat> m_seats;
    QHash<Seat, QRectF> m_cells;
};

} // namespace goodcard::show
