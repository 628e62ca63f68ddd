#pragma once

#include "ui/bestcard/Stage.h"

namespace goodcard::bestcard {

/// Between rounds: how the last one went, and the start of the next.
class RevealStage : public Stage {
    Q_OBJECT
public:
    RevealStage(Desk &desk, const std::shared_ptr<Match> &match);

private:
    void offerNextRound();
};

class WinnersStage : public Stage {
    Q_OBJECT
public:
    WinnersStage(Desk &desk, const std::shared_ptr<Match> &match);
};

/// Whether the host says who drew green from real colour cards.
bool isToldGreen(const Rules &rules);

} // namespace goodcard::bestcard
