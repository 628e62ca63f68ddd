#pragma once

#include "core/match/Library.h"
#include "tests/core/Logs.h"

#include <QTemporaryDir>

namespace goodcard::test {

/// One program's hold on an archive, without a window.
struct Shelf {
    explicit Shelf(const QString &folder)
        : library(must(Archive::open(folder)), clock, dice)
    {
    }

    Archive &archive() { return library.archive(); }
    QList<Listing> listings() { return must(archive().list(Archive::All)); }
    Log storedMoves(const QString &id) { return must(archive().load(id)).file.moves; }

    FakeClock clock;
    Dice dice{1};
    Library library;
};

} // namespace goodcard::test
