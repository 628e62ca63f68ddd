#pragma once

#include "core/common/Roster.h"

#include <QDateTime>

namespace goodcard {

class Fields;

enum class Role {
    Play, ///< Undo takes it back; refused once the match is over.
    Correction, ///< Undo takes it back; also allowed once the match is over.
    Aside, ///< Undo passes over it.
};

/// Each correction recounts the whole match, so the limit keeps a replay's cost linear.
inline constexpr int maxCorrections = 500;
inline constexpr int maxAdjustment = 999;

// The moves of both games. A move names its `type` in the match file and lists its `fields` there.

struct Finish {
    static constexpr auto type = "finish";
    static constexpr auto role = Role::Play;
    static void fields(Fields &) { }
};

struct Undo {
    static constexpr auto type = "undo";
    static constexpr auto role = Role::Aside;
    static void fields(Fields &) { }
};

struct Redo {
    static constexpr auto type = "redo";
    static constexpr auto role = Role::Aside;
    static void fields(Fields &) { }
};

struct Rename {
    static constexpr auto type = "rename";
    static constexpr auto role = Role::Aside;
    Seat seat = 0;
    QString name;
    QString player; ///< The id of the person whose seat it is. Without one, the archive goes by the name.
    void fields(Fields &json);
};

/// Takes the next seat number, and never a leaver's.
struct Join {
    static constexpr auto type = "join";
    static constexpr auto role = Role::Play;
    QString name;
    void fields(Fields &json);
};

struct Leave {
    static constexpr auto type = "leave";
    static constexpr auto role = Role::Play;
    Seat seat = 0;
    std::optional<Seat> to; ///< Good Boy!: who gets the card if the leaver has it.
    void fields(Fields &json);
};

/// A leaver is back in their own seat.
struct Rejoin {
    static constexpr auto type = "rejoin";
    static constexpr auto role = Role::Play;
    Seat seat = 0;
    void fields(Fields &json);
};

/// Adds points or X's, or takes them away.
struct Adjust {
    static constexpr auto type = "adjust";
    static constexpr auto role = Role::Correction;
    Seat seat = 0;
    int by = 0;
    void fields(Fields &json);
};

/// A player opens their cards or their private page.
struct Look {
    static constexpr auto type = "look";
    static constexpr auto role = Role::Aside;
    Seat seat = 0;
    bool readCard = false; ///< Good Boy!: the page showed everyone's X's. Match fills it in.
    void fields(Fields &json);
};

} // namespace goodcard
