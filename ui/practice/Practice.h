#pragma once

#include "core/table/Room.h"
#include "ui/common/Desk.h"

// Each game, for one person alone. Nothing of it is stored.
namespace goodcard {

/// The seat of that person.
inline constexpr Seat learner = 0;

/// Offers both for `Place::Practice`.
void installPractice(Desk &desk, Room &room, Dice &dice);

/// best card! against four bots.
Attempt startPracticeGame(Room &room, Dice &dice);
/// A few scenes of a secret Good Boy! match, and then its telling.
void startSampleWeekend(Desk &desk, Room &room);

QString learnerName();
/// While `table` is on the laptop, calls `play` after each change, and then narrates what `coach` says, if that is new.
void accompany(Room &room, Table &table, const std::function<void()> &play, const std::function<QString()> &coach);

} // namespace goodcard
