#pragma once

#include "ui/bestcard/Stage.h"

namespace goodcard::bestcard {

class CardPeek;

/// The laptop is with one player, who may look at their two cards.
class LookStage : public Stage {
    Q_OBJECT
public:
    LookStage(Desk &desk, const std::shared_ptr<Match> &match, Seat seat);
    void refresh() override;

private:
    void look();
    void passOn();

    Seat m_seat;
    CardPeek *m_peek;
    Button *m_done = nullptr;
    bool m_looked = false;
};

/// Asks who wants another look.
class PickLookerStage : public Stage {
    Q_OBJECT
public:
    PickLookerStage(Desk &desk, const std::shared_ptr<Match> &match);
};

} // namespace goodcard::bestcard
