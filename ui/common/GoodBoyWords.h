#pragma once

#include "core/goodboy/Views.h"
#include "ui/common/Words.h"

namespace goodcard::words {

/// "Open scoreboard", "Secret card" or "Paper card".
QString wayToPlay(const goodboy::Rules &rules);
/// "2 X’s".
QString marks(int count);
/// "Ana caught Ben."
QString event(const goodboy::Event &event, const QStringList &names);
/// "Fetch: “Could you grab my towel?”", or as much of it as the entry says.
QString trick(const goodboy::Details &details);
/// `event`, with its gap or its dispute.
QString storyLine(const goodboy::Event &event, const QStringList &names);
/// "Ben says that this did not happen: Ana caught Ben."
QString dispute(const goodboy::Fact &entry, const QStringList &names);
/// The longest hold and the best Handler, where they are known.
QStringList honours(const goodboy::FinalView &view);

/// The time left: in days, hours and minutes, with seconds in the last ten minutes; then "Time’s up!"
QString countdown(const QDateTime &now, const QDateTime &endsAt);
/// When `countdown` next changes; null if it never will.
QDateTime nextCountdownChange(const QDateTime &now, const QDateTime &endsAt);

} // namespace goodcard::words
