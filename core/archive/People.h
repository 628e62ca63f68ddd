#pragma once

#include "core/archive/Archive.h"

// What the archive remembers of a person, with those who were merged into them. These only help to ask or to greet, so
// what cannot be read counts as not known.
namespace goodcard::people {

/// The ids of those whom that name may mean, in the order in which a match would seat them.
QStringList named(Archive &archive, const QString &name);
/// Empty for an id that is not known.
QString nameOf(Archive &archive, const QString &id);

struct Appearance {
    QString match;
    Seat seat = 0;
    QDateTime at;
};
/// Their latest seats, newest first.
QList<Appearance> appearancesOf(Archive &archive, const QString &id, int limit);
bool haveMet(Archive &archive, const QString &one, const QString &other);

/// Who last played on that phone.
std::optional<Player> ownerOf(Archive &archive, const QByteArray &phone);
/// Whether it is their name, or was that of a seat of theirs before it was renamed.
bool hasGoneBy(Archive &archive, const Player &person, const QString &name);

} // namespace goodcard::people
