#pragma once

#include "core/table/Room.h"
#include "ui/phones/PartyScreens.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace goodcard::phones {

/// All that one phone may know: a screen for the set-up and for each match that it is shown.
class GuestScreens {
    Q_DECLARE_TR_FUNCTIONS(GuestScreens)
public:
    GuestScreens(const Room &room, const PartyScreens &party, QByteArray phone);

    /// The set-up first, then a ceremony, then the laptop's own match.
    QJsonArray all() const;
    /// Of its seats. Nothing else in the screens is secret.
    QList<SeatView> seatViews() const;

private:
    QList<Table *> tablesShown() const;
    QJsonObject setUpScreen() const;
    QJsonObject seatScreen(const Table &table, Seat seat) const;
    QJsonObject seatPicker(const Table &table) const;
    /// For a phone that has no seat there: who it is taken for, and the one tap that would seat them.
    std::optional<QJsonObject> greetingAt(const Table &table) const;
    QString whySeatIsGone(const Table &table) const;

    const Room &m_room;
    const PhoneSeating &m_seating;
    const PartyScreens &m_party;
    QByteArray m_phone;
};

} // namespace goodcard::phones
