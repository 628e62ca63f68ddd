#pragma once

#include "core/match/MatchFile.h"

namespace goodcard {

/// A best card! match after one of its moves, with what was hidden at the time turned face up.
struct Frame {
    QJsonObject move; ///< Empty before the first.
    bestcard::PublicView table;

    // Of the round under way or, between rounds, the latest.
    std::optional<bestcard::Deal> deal;
    bestcard::BySeat<bestcard::Colour> colours;
    bestcard::BySeat<bestcard::Choice> ballots;
    /// The match ended on this round, so undo can reopen it, and its cards and hidden ballots stay down.
    bool faceDown = false;
};

/// Steps through a finished best card! match in either direction. Good Boy! has its story instead.
class Playback {
public:
    /// Refused until the match is over, since it shows every secret.
    static Result<Playback> of(const MatchFile &file);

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

} // namespace goodcard
