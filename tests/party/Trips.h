#pragma once

#include "core/stats/Recap.h"
#include "tests/records/Samples.h"

namespace goodcard::test {

/// A finished match of Good Boy!, in which each pair is a catcher and a victim.
Replay catches(const QString &id, const QStringList &names, const QList<std::pair<Seat, Seat>> &pairs,
               const char *start = "2026-10-23T10:00:00Z");
/// A weekend of these players that ended on Friday 23 October 2026: Good Boy! with quotes and, if there are five or
/// more, a dozen matches of best card!
QList<Replay> trip(const QStringList &names);

/// Of the latest party.
Recap recapAfter(const QList<Replay> &matches);

} // namespace goodcard::test
