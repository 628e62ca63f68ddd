#pragma once

#include <QtGlobal>

#include <algorithm>

namespace goodcard {

/// The seconds that a guesser still has to wait: none for three wrong tries, then 5, doubling up to a quarter of an
/// hour. `waited` is negative if the clock was set back, which must not lock anyone out for the difference.
constexpr int secondsUntilNextTry(int wrongTries, qint64 waited)
{
    constexpr int freeTries = 3;
    constexpr qint64 longest = 900;
    if (wrongTries < freeTries || waited < 0)
        return 0;
    const qint64 wait = std::min(qint64(5) << std::min(wrongTries - freeTries, 10), longest);
    return int(std::max(wait - waited, qint64(0)));
}

} // namespace goodcard
