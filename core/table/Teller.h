#pragma once

#include "core/table/SeatLocks.h"
#include "core/table/TableEvent.h"

namespace goodcard {

class Table;

/// Leads a table through the telling of Good Boy!, from the announcement of the end to the winners, and through the
/// story of a finished match. The steps are moves. The question is stored beside them, so a restart asks it again.
class Teller : public QObject {
    Q_OBJECT
public:
    Teller(Table &table, Match &match);

    /// Nothing while the match is being played, and on its result.
    std::optional<Telling> read() const;

    /// Announces the end. An open scoreboard has nothing to tell, and finishes at once.
    Attempt endGame(const Witnesses &witnesses = {});
    Attempt resumePlay();
    /// Turns to `WhatHappened`, `WhoFoundIt` or `WhoHadIt`.
    Attempt ask(Telling::Question question);
    /// Answers the question with that player. `nobody` is a catcher whom nobody remembers.
    Attempt name(Seat seat);
    /// The card has come to whoever still has it, so the check begins.
    Attempt stillHasIt();
    /// Shows the asked player's first untold note or, if they have none, asks the room.
    Attempt remind();
    /// Adds the note that is being read out, or drops it.
    Attempt settleNote(bool happened);
    /// The check has found every number right.
    Attempt nameWinners();
    /// Names the winners of a finished match that is tied on X's.
    Attempt settleTie(bool byCatches);
    /// Takes back the latest answer.
    Attempt takeBack();
    /// Reopens a finished match at the check.
    Attempt fix();

    /// Step 0 is the first Handler. Before it, and past the story's end, comes the result.
    void showStory(std::optional<int> step);
    /// For the table, which announces it.
    void dropStory() { m_storyStep.reset(); }
    std::optional<int> storyStep() const { return m_storyStep; }

signals:
    /// Beyond what the match announces.
    void changed(const goodcard::TableEvents &news);

private:
    const goodboy::PublicView &view() const;
    int steps() const;
    std::optional<Bookmark> bookmark() const;
    Attempt keep(const Bookmark &bookmark);
    Attempt turnTo(Telling::Question question, Seat subject = goodboy::nobody);
    /// Makes the move that starts the telling, if it has not been made. That cannot be taken back.
    Attempt open();
    Attempt tell(goodboy::EntryKind kind, Seat author, Seat other);
    Telling readQuestion(const Bookmark &mark) const;
    Telling readStory(int step) const;
    bool isAsking(std::initializer_list<Telling::Question> questions) const;

    Table &m_table;
    Match &m_match;
    bool m_reminding = false;
    std::optional<int> m_storyStep;
};

} // namespace goodcard
