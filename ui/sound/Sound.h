#pragma once

#include <QList>

namespace goodcard {

enum class Sound { Bark, Deal, Ballot, DrumRoll, Right, Wrong, TimeUp, Fanfare };

inline constexpr int sampleRate = 32'000;

/// One channel, the same each time.
QList<qint16> synthesise(Sound sound);

} // namespace goodcard
