#pragma once

#include "core/common/Refusal.h"

#include <QStringList>

namespace goodcard {

/// Counted from 0 in code, and from 1 in JSON and for people.
using Seat = int;

inline constexpr int maxNameLength = 64;

/// Whether trimmed text has 1 to `maxLength` characters.
bool hasLengthUpTo(const QString &text, int maxLength);
bool isValidName(const QString &name);
/// For a name that is given now. A stored one need only be valid.
Objection checkNewName(const QString &name);

/// Of a match or a person. An empty one stands for none.
bool isValidId(const QString &id);

/// Equal for names that differ only in letter case, in compatibility form, in the kind of apostrophe, hyphen or space,
/// or in characters that draw nothing. Archives store it, so a change needs a migration.
QString nameKey(const QString &name);
/// Whether one could be a short form of the other, or a slip of the finger.
bool lookAlike(const QString &one, const QString &other);

/// Names to show: on one line, and numbered where two players share one, as in "Sam (1)" and "Sam (2)".
QStringList labelsFor(const QStringList &names);
/// A name for use inside a sentence, where a right-to-left one must not reorder its neighbours.
QString isolated(const QString &name);
/// With each run of more than six emoji cut to three. Qt decodes an emoji's picture each time that it measures one.
QString abridged(const QString &text);
bool hasEmoji(const QString &text);

/// `seated` has an item for each seat of the match, false once its player has left.
Objection checkSeat(const QList<bool> &seated, Seat seat);
Objection checkSeated(const QList<bool> &seated, Seat seat);
QList<Seat> seatsOf(const QList<bool> &seated);
QStringList seatedNames(const QStringList &names, const QList<bool> &seated);

} // namespace goodcard
