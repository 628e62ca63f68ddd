#pragma once

#include "core/archive/People.h"
#include "core/table/Room.h"

namespace goodcard {

/// A seat has just been renamed, and the archive has gone by the name. This is the question whether that was meant.
class Renaming {
public:
    struct Answer {
        enum Kind {
            Former, ///< Who had the seat, under the new name.
            FormerAtThisParty, ///< All of their seats at this party, and none before it, were this person's.
            Known, ///< Another person of that name.
            Both, ///< Who had the seat and who has it now are one.
            Newcomer,
        };
        Kind kind = Newcomer;
        Player person;
        QDateTime playedAt; ///< A match by which a guest can tell them.
    };

    /// Of the laptop's table. `former` had the seat, under that name.
    Renaming(Room &room, Seat seat, Player former);

    /// None if the rename can mean only one thing.
    const QList<Answer> &answers() const { return m_answers; }
    /// The index of the likeliest.
    int suggestion() const;
    /// After `Both`, the library has to reload its matches.
    Attempt settle(const Answer &answer);

private:
    /// In other matches than this one, newest first.
    QList<people::Appearance> otherSeatsOf(const QString &id) const;
    void findAnswers();
    Attempt giveSeatsTo(const Player &person, const QList<people::Appearance> &seats);

    Room &m_room;
    people::Appearance m_seat;
    Player m_former;
    Player m_present;
    QStringList m_seated;
    // The former person's other seats.
    QList<people::Appearance> m_atThisParty;
    QList<people::Appearance> m_atOthers;
    QList<Answer> m_answers;
};

} // namespace goodcard
