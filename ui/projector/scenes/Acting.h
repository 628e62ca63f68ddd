#pragma once

#include "ui/projector/scenes/Props.h"

// How the wall acts out what happens to the card of Good Boy!: live on the open scoreboard, in a telling, in a story.
namespace goodcard::show {

/// The step that a situation has news of. It is shouted over everything, and then it lands on the card.
class Act {
public:
    Act(const Situation &situation, const goodboy::CardView &card);

    /// When that player's latest X lands, if this step gave it.
    std::optional<When> stampOf(Seat seat) const;
    /// When the card has come to rest, if there is news.
    std::optional<When> end() const;

    /// The X's of `players`, and the card with its Handler.
    void addBoard(Scene &scene, const QRectF &room, const Standings &players, int marksToLose) const;
    /// Goes last, since it covers the rest.
    void addShout(Scene &scene, const QStringList &names) const;

private:
    int shoutMs() const;
    When landing() const;

    std::optional<Seat> m_handler;
    std::optional<goodboy::Event> m_step;
    bool m_lands = false; ///< Not for the words of a step that has landed already.
    bool m_draws = false;
    When m_start;
};

/// The card itself, standing upright in a square.
Piece &addTheCard(Scene &scene, const QRectF &square);
/// The card hops over `squares` and comes to rest on one of them, at `drawEnd`.
void addDraw(Scene &scene, const QList<QRectF> &squares, qsizetype drawn);
When drawEnd();
void addTimeUp(Scene &scene, const goodboy::PublicView &table);

} // namespace goodcard::show
