#pragma once

#include "core/table/Room.h"
#include "tests/core/Shelf.h"
#include "ui/phones/PartyScreens.h"

#include <QJsonArray>

namespace goodcard::test {

/// One run of the program on a data folder, with phones on, but with no window and no server.
struct Laptop {
    explicit Laptop(const QString &folder);

    Table &table() const { return *room.table(); }
    const TableState &state() const { return table().state(); }
    /// The seated players of the laptop's match.
    QStringList seated() const;
    /// Empty if the phone has no seat in the laptop's match.
    QString playerOf(const QByteArray &phone) const;
    /// All that the phone is sent.
    QJsonArray screensOf(const QByteArray &phone) const;
    /// The one for the laptop's match, if it is among them.
    QJsonObject matchScreenOf(const QByteArray &phone) const;
    /// Whether one of them says that a seat is coming.
    bool isPromised(const QByteArray &phone) const;

    /// Lets the program do what it has put off.
    static void settle();
    /// Each move in turn, until one is refused.
    template <class... M> bool play(const M &...moves) const { return (playOne(moves) && ...); }

    Shelf shelf;
    Settings settings;
    Room room;
    phones::PartyScreens party{room, shelf.archive(), settings};

private:
    template <class M> bool playOne(const M &move) const
    {
        const bool played = table().play(move);
        settle();
        return played;
    }
};

} // namespace goodcard::test
