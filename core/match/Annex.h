#pragma once

#include "core/common/Roster.h"

#include <QDateTime>
#include <QHash>
#include <QJsonObject>
#include <QMap>

namespace goodcard {

class Fields;

/// What this laptop keeps for one seat.
struct SeatAnnex {
    enum Call { AtRest, Called, Skipped };

    QByteArray pin; ///< Salted and hashed.
    QByteArray formerPin; ///< From the player's last match, until they have used it here.
    QDateTime pinChosenAt;
    int wrongPins = 0; ///< In a row.
    QDateTime wrongPinAt;
    QByteArray phone; ///< The hash of its token.
    Call checkIn = AtRest;
    bool briefed = false; ///< They know whether a secret draw gave them the card.
    QByteArray formerPhone; ///< It was taken off the seat, and is told so.
    QByteArray restingPhone; ///< It had the seat until phones were turned off, and is still that player's.

    void setPhone(const QByteArray &next);
    void fields(Fields &json);
    bool operator==(const SeatAnnex &) const = default;
};

/// Someone who wants a seat, or another change that has to wait for the end of a round.
struct Queued {
    enum Stage {
        Asked, ///< By a guest, and the host has not answered.
        Declined,
        Waiting, ///< Promised.
        Made, ///< It stays in the queue, since an undo may put it back to waiting.
        TakenBack, ///< A join that was made at once, and undone.
    };

    Stage stage = Asked;
    QJsonObject move; ///< Empty for a guest who wants `seat`.
    std::optional<Seat> seat;
    SeatAnnex player; ///< The joiner's phone and, through an undo, all else that their seat had.
    bool promised = false; ///< Someone has been told "from the next round", so an undo does not cancel it.
    bool named = false; ///< The host has typed this joiner's name.
    int depth = 0; ///< Of the match's history once the move was made. Zero where a redo cannot bring it back.

    /// Also for a leaver who comes back, whose move has their `name` too.
    bool isJoin() const;
    /// A guest whom any player may let in, since they take nobody's seat.
    bool isNewcomer() const { return stage == Asked && isJoin(); }
    std::optional<Seat> returnsTo() const;
    static QJsonObject returnOf(Seat seat, const QString &name);
    QString name() const { return move[u"name"].toString(); }
    void fields(Fields &json);
    bool operator==(const Queued &) const = default;
};

/// The question that a telling has come to.
struct Bookmark {
    int question = 0; ///< A `Telling::Question`.
    Seat subject = -1;
    int steps = 0; ///< The question and its subject hold only while that many steps stand.
    int checkFrom = -1; ///< How many stood when the check began. Negative before it.

    void fields(Fields &json);
    bool operator==(const Bookmark &) const = default;
};

/// The latest reminder of a deadline that has been given.
struct Reminded {
    QDateTime deadline;
    QDateTime due;
    QDateTime rangAt;

    void fields(Fields &json);
    bool operator==(const Reminded &) const = default;
};

/// A player's call for something that takes a majority.
struct Backing {
    int proposal = 0; ///< A `Proposal::Kind`.
    Seat seat = 0;

    void fields(Fields &json);
    bool operator==(const Backing &) const = default;
};

/// An annex as the archive stores it.
using AnnexRows = QHash<QString, QByteArray>;

/// What the archive keeps beside a match's log. It is in a backup and never in a match file, and only `Match` writes
/// it.
struct Annex {
    /// While a finished match has this row, no list and no statistic says how it ended.
    static constexpr auto untoldRow = "untold";
    /// While an unfinished match has this row, it is not listed as running.
    static constexpr auto putAwayRow = "put-away";

    QMap<Seat, SeatAnnex> seats;
    QList<Queued> queue;
    QByteArrayList lostPhones; ///< Taken off their seats by a reset, and not found since.
    bool untold = false; ///< The winners have not been announced.
    bool putAway = false;
    bool hasNewPlayers = false;
    int looksSkippedIn = 0; ///< The serial of the round in which the laptop has been round the table.
    QList<Backing> backings;
    bool ledByPhones = false; ///< The latest step of play was the phones', and not the laptop's.
    std::optional<Bookmark> telling;
    std::optional<Reminded> reminded;

    static QString rowOfSeat(Seat seat);
    /// Also reads the rows of archive version 1.
    static Annex from(const AnnexRows &rows);
    AnnexRows rows() const;
    void fields(Fields &json);
    bool operator==(const Annex &) const = default;
};

/// The rows of archive version 1, which had a key and an encoding for each thing.
Annex annexOfVersion1(const AnnexRows &rows);

} // namespace goodcard
