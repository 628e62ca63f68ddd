#include "ui/common/Cue.h"

#include <QSet>

namespace goodcard {

namespace {

int ranksAfter(const Standings &standings, int rank)
{
    QSet<int> ranks;
    for (const Standing &standing : standings) {
        if (standing.rank > rank)
            ranks.insert(standing.rank);
    }
    return int(ranks.size());
}

} // namespace

int finaleSteps(const Standings &standings)
{
    return ranksAfter(standings, 0);
}

bool isToldBy(int step, const Standings &standings, Seat seat)
{
    return ranksAfter(standings, standings.value(seat).rank) < step;
}

} // namespace goodcard
