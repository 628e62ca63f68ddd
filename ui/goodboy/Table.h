#pragma once

#include "ui/common/Desk.h"

namespace goodcard::goodboy {

/// A Good Boy! match at the desk: what each of its screens and dialogs is handed. A cheap value.
struct Table {
    Desk &desk;
    std::shared_ptr<Match> match;

    const PublicView &view() const { return std::get<PublicView>(match->publicView()); }
    QDateTime now() const { return desk.clock().now(); }
    bool isTimeUp() const { return view().endsAt.isValid() && now() >= view().endsAt; }
    /// Now, or the deadline once that has passed.
    QDateTime entryTime() const;
    /// For use inside a sentence.
    QString nameOf(Seat seat) const;

    /// Writes down what happened to the card. A null `at` is now.
    Result<void> enter(EntryKind kind, Seat author, Seat other, const QDateTime &at = {}) const;
    /// Refuses a time that is still to come, which the rules cannot know.
    Result<void> checkHasHappened(const QDateTime &at) const;
};

/// What the host can do to a match beyond playing it.
struct HostActions {
    QAction *finish = nullptr;
    QAction *totals = nullptr;
    QAction *handOver = nullptr;
    QAction *correct = nullptr;
    QAction *withdraw = nullptr;
    QAction *addEntry = nullptr;
    QAction *leave = nullptr;
    QAction *commands = nullptr;
    QAction *deadline = nullptr;
};

inline EntryKind entryKindOf(const Fact &fact)
{
    return fact.kind == Fact::Challenge ? EntryKind::Challenge : EntryKind::Catch;
}

} // namespace goodcard::goodboy
