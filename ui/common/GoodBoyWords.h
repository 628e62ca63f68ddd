#pragma once

#include "core/table/Telling.h"
#include "ui/common/Words.h"

namespace goodcard::words {

/// "Secret" or "Open scoreboard".
QString wayToPlay(const goodboy::Rules &rules);
/// "2 X’s".
QString marks(int count);
/// "Ana caught Ben."
QString event(const goodboy::Event &event, const QStringList &names);
/// "Fetch: “Could you grab my towel?”", or as much of it as the entry says.
QString trick(const goodboy::Details &details);
/// `event` and then `trick`.
QString storyLine(const goodboy::Event &event, const QStringList &names);

/// What the table is asked, and how to answer it. Neither line speaks of clicks or keys.
struct Question {
    QString headline;
    QString advice;
};
Question question(const Telling &telling, const QStringList &names);
/// For a match that is over, and whose tie `catchesWouldSettleTie`.
Question tie(const goodboy::PublicView &view);
/// Who starts with the card, during the first minutes of a match in which everyone knows that. Otherwise nothing.
std::optional<Seat> starter(const goodboy::PublicView &view, const QDateTime &now);
/// When `starter` falls silent.
QDateTime endOfStart(const goodboy::PublicView &view);

/// The longest hold and the best Handler, where they are known.
QStringList honours(const goodboy::FinalView &view);

/// The time left: in days, hours and minutes, with seconds in the last ten minutes; then "Time’s up!"
QString countdown(const QDateTime &now, const QDateTime &endsAt);
/// When `countdown` next changes; null if it never will.
QDateTime nextCountdownChange(const QDateTime &now, const QDateTime &endsAt);

} // namespace goodcard::words
