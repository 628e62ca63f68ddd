#pragma once

#include "app/phones/GuestTranslator.h"
#include "app/phones/Request.h"
#include "app/phones/SeatRequests.h"
#include "ui/common/Desk.h"

#include <QJsonObject>

namespace goodcard::phones {

/// A phone that has been let in.
struct Guest {
    QByteArray phone;
    QString language;
};

/// Carries out guests' requests, and words each answer in its guest's language.
class RequestHandler {
    Q_DECLARE_TR_FUNCTIONS(RequestHandler)
public:
    RequestHandler(Desk &desk, Room &room, PhoneSeating &seating, SeatRequests &seatRequests,
                   GuestTranslator &translator);

    QJsonObject answer(const Guest &guest, const Request &request);

private:
    Attempt carryOut(const QByteArray &phone, const Request &request, QJsonObject &answer);
    Attempt signUp(const QByteArray &phone, const SignUp &wish);
    Attempt claim(const QByteArray &phone, Table *table, const Claim &claim);
    Attempt askToJoin(const QByteArray &phone, Table *table, const QString &name);

    Desk &m_desk;
    Room &m_room;
    PhoneSeating &m_seating;
    SeatRequests &m_seatRequests;
    GuestTranslator &m_translator;
};

} // namespace goodcard::phones
