#pragma once

#include "core/common/Settings.h"
#include "ui/bestcard/StepPanel.h"

// A panel for each phase and turn of a round.
namespace goodcard::bestcard {

class CardPeek;

/// The laptop is with one player, who may look at their two cards.
class LookStep : public StepPanel {
    Q_OBJECT
public:
    LookStep(Table &table, Settings &settings, Seat seat);

private:
    void look();

    Seat m_seat;
    CardPeek *m_peek;
    Button *m_skip = nullptr;
    Button *m_done = nullptr;
    bool m_looked = false;
};

/// Asks who wants another look.
class PickLookerStep : public StepPanel {
    Q_OBJECT
public:
    explicit PickLookerStep(Table &table);
};

/// In a practice round, the player says what they hold.
class ClaimStep : public StepPanel {
    Q_OBJECT
public:
    ClaimStep(Table &table, Seat seat);
};

/// The argument and the vote. Once ballots are in, the tiles give a verdict only after the host has asked for that.
class TalkStep : public StepPanel {
    Q_OBJECT
public:
    explicit TalkStep(Table &table);
    void refresh() override;

private:
    bool hasEveryoneVoted() const { return state().awaited().isEmpty(); }
    void setOverruling(bool overruling);

    Button *m_primary;
    Button *m_close;
    Button *m_change;
    Button *m_overrule;
    Button *m_back;
    Button *m_giveUp;
    Button *m_look;
    bool m_overruling = false;
};

/// One player's ballot. It shows no choice unless ballots are open.
class BallotStep : public StepPanel {
    Q_OBJECT
public:
    BallotStep(Table &table, Seat voter);
    void refresh() override;

private:
    void cast(Choice choice);

    Seat m_voter;
};

/// The cover between two hidden ballots.
class PassBallotStep : public StepPanel {
    Q_OBJECT
public:
    PassBallotStep(Table &table, Settings &settings, Seat voter);
};

/// The table has spoken, and the best card is about to be shown.
class VerdictStep : public StepPanel {
    Q_OBJECT
public:
    explicit VerdictStep(Table &table);
    void refresh() override;

private:
    void pick(Choice place);
    void setChanging(bool changing);

    Button *m_reveal;
    Button *m_change;
    Button *m_back;
    bool m_changing = false;
};

/// Between rounds: how the last one went, and the start of the next.
class RevealStep : public StepPanel {
    Q_OBJECT
public:
    explicit RevealStep(Table &table);

private:
    void offerNextRound();
};

class WinnersStep : public StepPanel {
    Q_OBJECT
public:
    WinnersStep(Table &table, const QList<QAction *> &actions);
};

/// While the wall builds up to an outcome. It has no key, since any key skips.
class WaitStep : public StepPanel {
    Q_OBJECT
public:
    explicit WaitStep(Table &table);

protected:
    bool event(QEvent *event) override;
};

} // namespace goodcard::bestcard
