#pragma once

#include "core/match/Views.h"

namespace goodcard {

/// One place at the table in a replay of best card!: a player, or the centre.
struct ReplayPlace {
    QString name;
    std::optional<int> score;
    bool winner = false;
    bool hasCard = false; ///< The best card.
    QStringList notes;
    bool isCentre = false;
    std::optional<bestcard::Card> noted;
    std::optional<bestcard::Card> held;
    std::optional<bestcard::Colour> colour;

    bool operator==(const ReplayPlace &) const = default;
};

/// The round that a replay has come to. Its match is over and told, so the room may see it.
struct ReplayView {
    QString sentence;
    QString detail;
    QList<ReplayPlace> places;

    bool operator==(const ReplayView &) const = default;
};

} // namespace goodcard
