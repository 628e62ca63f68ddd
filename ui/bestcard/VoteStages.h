#pragma once

#include "ui/bestcard/Stage.h"

namespace goodcard::bestcard {

/// The step that takes that player’s ballot; back to the table if there is no such player.
Step ballotOf(const OpenRoundView &round, std::optional<Seat> voter);

/// The argument, and what follows a split vote: a verdict given aloud, or on to the ballots.
class TalkStage : public Stage {
    Q_OBJECT
public:
    TalkStage(Desk &desk, const std::shared_ptr<Match> &match);
    void refresh() override;

private:
    void openBallots();
    bool hasEveryoneVoted() const;

    Button *m_primary;
    Button *m_close;
    Button *m_change;
    Button *m_noVote = nullptr;
};

/// One player's ballot. It shows no choice unless ballots are open.
class BallotStage : public Stage {
    Q_OBJECT
public:
    BallotStage(Desk &desk, const std::shared_ptr<Match> &match, Seat voter);
    void refresh() override;

private:
    void cast(Choice choice);

    Seat m_voter;
};

/// The cover between two hidden ballots.
class PassBallotStage : public Stage {
    Q_OBJECT
public:
    PassBallotStage(Desk &desk, const std::shared_ptr<Match> &match, Seat voter);
};

/// The table has spoken, and the best card is about to be shown.
class VerdictStage : public Stage {
    Q_OBJECT
public:
    VerdictStage(Desk &desk, const std::shared_ptr<Match> &match);
};

} // namespace goodcard::bestcard
