#pragma once

#include "core/match/MatchFile.h"

namespace goodcard {

/// A match after one of its moves, with what was hidden at the time turned face up.
struct Frame {
    QJsonObject move; ///< Empty before the first.
    PublicView table;
    std::optional<goodboy::CardView> card; ///< Good Boy!, unless the card is still on paper.

    // best card!: the round under way or, between rounds, the latest.
    std::optional<bestcard::Deal> deal;
    bestcard::BySeat<bestcard::Colour> colours;
    bestcard::BySeat<bestcard::Choice> ballots;
    /// The match ended on this round, so undo can reopen it, and its cards and hidden ballots stay down.
    bool faceDown = false;
};

/// Steps through a finished match in either direction.
class Playback {
public:
    /// Refused until the match is over, since it shows every secret.
    static Result<Playback> of(const MatchFile &file);

    GameKind kind() const { return m_games.first().kind(); }
    int moveCount() const { return int(m_moves.size()); }
    /// After that many moves.
    Frame frame(int moves) const;
    /// The number of moves after which the next round has started or, if none does, all of them.
    int nextRound(int moves) const;

private:
    void turnUpRound(Frame &frame, const Game &game) const;

    QList<QJsonObject> m_moves;
    QList<Game> m_games; ///< After each number of moves. They share most of their data.
    QList<bestcard::StartRound> m_starts; ///< By serial, from 1.
    int m_latestPlayed = 0; ///< A serial.
};

/// The card of a Good Boy! match as it stands, even a secret one. Nothing for a card that is on paper.
std::optional<goodboy::CardView> cardFaceUp(Game game);

} // namespace goodcard
