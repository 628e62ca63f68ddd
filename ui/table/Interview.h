#pragma once

#include "core/goodboy/Views.h"

#include <QObject>

namespace goodcard {

class Table;

/// The questions of one player's visit to the laptop in a secret match. All of it is that player's secret.
class Interview : public QObject {
    Q_OBJECT
public:
    enum Question {
        Briefing, ///< Whether they start with the coin, which they have to say back.
        HadIt,
        WhatHappened,
        Who,
        CameBack, ///< Under the receipt of an entry.
        Card,
        EntryToCome, ///< They have the coin, and the count does not know it yet.
    };
    enum Answer { StartsWithMe, StartsElsewhere, Yes, No, Caught, Found, StillMine, TakeBack, Back, Later, Done };

    Interview(Table &table, Seat seat);

    Question question() const;
    /// Always three, so that every question looks alike from across the room.
    std::array<Answer, 3> answers() const;
    goodboy::EntryKind kind() const { return m_kind; }
    /// The entry that was just made, or is being corrected.
    std::optional<goodboy::Fact> entry() const;

    Attempt answer(Answer answer);
    /// The answer to `Who`.
    Attempt name(Seat other);
    /// Asks again what happened. The entry keeps its place among the others.
    void correct(const goodboy::Fact &entry);
    /// `details.happenedAt` is the entry's own time in a match that counts by time.
    Attempt describe(const goodboy::Fact &entry, const goodboy::Details &details);
    /// The page is covered. An open card is closed, and any other question waits.
    void pause();

signals:
    void changed();
    /// `toldAll` is false if they will come back.
    void ended(bool toldAll);

private:
    goodboy::SeatView view() const;
    Attempt moveOn(Question question, const Attempt &attempt = {});

    Table &m_table;
    Seat m_seat;
    Question m_question = HadIt;
    goodboy::EntryKind m_kind = goodboy::EntryKind::Catch;
    int m_entry = 0;
    bool m_correcting = false;
};

} // namespace goodcard
