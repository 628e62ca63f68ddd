#pragma once

#include "core/table/Ceremony.h"
#include "core/table/ReplayView.h"

namespace goodcard {

/// How long the wall takes to draw the first Handler. The narrator waits for it.
inline constexpr int firstDrawMs = 1800;

/// How phones get in. Empty while they are off.
struct Invitation {
    QString url; ///< With the room code, for a QR code.
    QString address; ///< Short, to type.
    QString code;
    bool operator==(const Invitation &) const = default;
};

namespace page {

struct Home {
    bool operator==(const Home &) const = default;
};

/// The room's table.
struct Match {
    bool operator==(const Match &) const = default;
};

/// A page that is the host's own business, such as the hall of fame. The wall carries on with what lies under it.
struct Elsewhere {
    bool leadsToCeremony = false; ///< So the wall keeps the standings to itself.
    bool operator==(const Elsewhere &) const = default;
};

struct SetUp {
    GameKind game = GameKind::GoodBoy;
    QStringList names; ///< Told apart.
    bool operator==(const SetUp &) const = default;
};

struct Lesson {
    GameKind game = GameKind::GoodBoy;
    int step = 0;
    std::optional<Setup> rules; ///< Of the match or the set-up that it is for.
    bool operator==(const Lesson &) const = default;
};

} // namespace page

/// What is on the laptop.
using Page = std::variant<page::Home, page::Match, page::Elsewhere, page::SetUp, page::Lesson, Ceremony, ReplayView>;

/// What goes on beside the tables. All of it is public.
struct RoomState {
    Page page;
    Invitation invitation;

    /// Null unless that is what is on the laptop.
    template <class P> const P *showing() const { return std::get_if<P>(&page); }
    /// Another page lies over the laptop's match, or over home.
    bool isCovered() const { return !showing<page::Home>() && !showing<page::Match>(); }
    /// The page is for the whole room, and has words of its own.
    bool isPerformance() const { return showing<page::Lesson>() || showing<Ceremony>(); }
    bool operator==(const RoomState &) const = default;
};

} // namespace goodcard
