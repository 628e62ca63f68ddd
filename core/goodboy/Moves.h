#pragma once

#include "core/common/Moves.h"
#include "core/common/Refusal.h"
#include "core/goodboy/Story.h"

#include <QJsonObject>
#include <variant>

namespace goodcard::goodboy {

inline constexpr int minPlayers = 2;
inline constexpr int minSecretPlayers = 3;
inline constexpr int maxPlayers = 50;
inline constexpr int maxMarksToLose = 9;
inline constexpr int maxCommands = 50;
inline constexpr int maxCommandLength = 200;

struct Rules {
    int marksToLose = 3;
    bool secret = false;
    bool paper = false;
    bool catchesBreakTies = false;
    bool followCard = false; ///< Entries count by following the card, not by their times.
    bool onHonour = false; ///< Private pages have no PINs.
    bool openStart = false; ///< Everyone knows who the first Handler was.

    /// The X's are known only once they have been told, or typed in.
    bool hidesCard() const { return secret || paper; }
    void fields(Fields &json);
    bool operator==(const Rules &) const = default;
};

struct Setup {
    QStringList players;
    Rules rules;
    Seat firstHandler = 0;
    std::optional<QStringList> commands; ///< Absent: the usual ones, in the reader's language.
    QDateTime startsAt;
    QDateTime endsAt;
    void fields(Fields &json);
    bool operator==(const Setup &) const = default;
};

struct Catch {
    static constexpr auto type = "catch";
    static constexpr auto role = Role::Play;
    Seat by = 0;
    Seat victim = 0;
    Details details;
    void fields(Fields &json);
};

struct Challenge {
    static constexpr auto type = "challenge";
    static constexpr auto role = Role::Play;
    Seat holder = 0;
    Seat challenger = 0;
    Details details;
    void fields(Fields &json);
};

enum class EntryKind { Catch, Challenge };

inline EntryKind entryKindOf(const Fact &fact)
{
    return fact.kind == Fact::Challenge ? EntryKind::Challenge : EntryKind::Catch;
}

inline Objection checkWords(const Details &details)
{
    for (const QString &text : {details.command, details.quote}) {
        if (!text.isEmpty() && !hasLengthUpTo(text, maxCommandLength))
            return Refusal::BadDetails;
    }
    return {};
}

/// The move that writes down what happened to the card. A null `at` is now.
QJsonObject writeEntry(EntryKind kind, Seat author, Seat other, const QDateTime &at = {}, const QString &ref = {},
                       const Details &details = {});

/// Rewrites one of `author`'s entries, or adds one that they forgot.
struct Amend {
    static constexpr auto type = "amend";
    static constexpr auto role = Role::Correction;
    Seat author = 0;
    std::optional<int> entry; ///< Counted from 1 among the author's own, so it says nothing about the others'.
    EntryKind kind = EntryKind::Catch;
    Seat other = 0; ///< The victim or the challenger.
    QDateTime when;
    Details details;
    void fields(Fields &json);
};

struct Withdraw {
    static constexpr auto type = "withdraw";
    static constexpr auto role = Role::Correction;
    Seat author = 0;
    int entry = 1;
    void fields(Fields &json);
};

/// The other player of an entry denies it.
struct Dispute {
    static constexpr auto type = "dispute";
    static constexpr auto role = Role::Correction;
    Seat author = 0;
    int entry = 1;
    void fields(Fields &json);
};

/// A dispute is settled, and the entry stands.
struct Uphold {
    static constexpr auto type = "uphold";
    static constexpr auto role = Role::Correction;
    Seat author = 0;
    int entry = 1;
    void fields(Fields &json);
};

/// The host says who has the card.
struct HandOver {
    static constexpr auto type = "hand-over";
    static constexpr auto role = Role::Play;
    Seat to = 0;
    void fields(Fields &json);
};

/// Ends the match with the numbers on a paper card, in place of whatever the app had.
struct Totals {
    static constexpr auto type = "totals";
    static constexpr auto role = Role::Correction;
    QList<int> marks;
    QList<int> catches; ///< May be empty.
    void fields(Fields &json);
};

struct SetDeadline {
    static constexpr auto type = "set-deadline";
    static constexpr auto role = Role::Aside;
    QDateTime endsAt; ///< Null for none.
    void fields(Fields &json);
};

struct SetCommands {
    static constexpr auto type = "set-commands";
    static constexpr auto role = Role::Aside;
    QStringList commands;
    void fields(Fields &json);
};

/// Tells the table that two players vouched for a new PIN or phone. PINs themselves are never in the log.
struct PinReset {
    static constexpr auto type = "pin-reset";
    static constexpr auto role = Role::Aside;
    Seat seat = 0;
    QList<Seat> witnesses;
    void fields(Fields &json);
};

/// The house rules that can change at any time. An absent one stays as it is.
struct RuleChanges {
    std::optional<bool> catchesBreakTies;
    void fields(Fields &json);
};

struct SetRules {
    static constexpr auto type = "set-rules";
    static constexpr auto role = Role::Aside;
    RuleChanges rules;
    void fields(Fields &json);
};

/// From here on the result rests on what the table tells, and no longer on the entries. It reopens a finished match.
struct StartTelling {
    static constexpr auto type = "start-telling";
    static constexpr auto role = Role::Aside;
    static void fields(Fields &) { }
};

/// Adds a step to the telling.
struct Tell {
    static constexpr auto type = "tell";
    static constexpr auto role = Role::Aside;
    EntryKind kind = EntryKind::Catch;
    std::optional<Seat> author; ///< Only a catch may lack one.
    Seat other = 0;
    QString command;
    QString quote;
    void fields(Fields &json);
};

struct Untell {
    static constexpr auto type = "untell";
    static constexpr auto role = Role::Aside;
    std::optional<int> step; ///< From 1, among those that stand. Absent: the latest.
    void fields(Fields &json);
};

/// Gives a step other words.
struct Retell {
    static constexpr auto type = "retell";
    static constexpr auto role = Role::Aside;
    int step = 1;
    QString command;
    QString quote;
    void fields(Fields &json);
};

using Move = std::variant<Catch, Challenge, Amend, Withdraw, HandOver, Totals, SetDeadline, SetCommands, PinReset,
                          Finish, Undo, Redo, Rename, Join, Leave, Rejoin, Adjust, Look, Dispute, Uphold, SetRules,
                          StartTelling, Tell, Untell, Retell>;

} // namespace goodcard::goodboy
