#pragma once

#include <QtGlobal>

#include <chrono>

// Past one of these, that client is cut off and the others play on.
namespace goodcard::phones::limit {

inline constexpr qsizetype headBytes = qsizetype(8) * 1024;
inline constexpr qsizetype messageBytes = qsizetype(4) * 1024;
inline constexpr qsizetype requestBytes = headBytes + messageBytes;
inline constexpr qsizetype backlogBytes = qsizetype(256) * 1024;
inline constexpr qsizetype connections = 256;
inline constexpr int matchesWithoutSeat = 6;
inline constexpr int messageBurst = 60;
inline constexpr int messagesPerSecond = 10;
/// To send a request and take its answer, or to be let into the room.
inline constexpr std::chrono::seconds requestTime{10};
/// A screen that waits for the next picture of the show gets a sign of life after this long.
inline constexpr std::chrono::seconds stillPicture{15};
/// An open page speaks every second, so a phone that is silent for this long has gone.
inline constexpr std::chrono::seconds silence{60};

} // namespace goodcard::phones::limit
