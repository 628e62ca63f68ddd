#pragma once

#include "app/phones/GuestTranslator.h"
#include "app/phones/PhoneSeating.h"
#include "ui/common/Desk.h"

namespace goodcard::phones {

/// A phone that has been let in.
struct Guest {
    QByteArray token;
    QString language;
};

/// Carries out one request of a guest, and words the answer in their language.
class RequestHandler {
    Q_DECLARE_TR_FUNCTIONS(RequestHandler)
public:
    RequestHandler(Desk &desk, Room &room, PhoneSeating &seating, GuestTranslator &translator, const Guest &guest,
                   const Request &request);

    QJsonObject run();

private:
    Attempt carryOut();
    Attempt signUp(const SignUp &wish);
    Attempt claim(const Claim &claim);
    /// Nothing if there is nothing new to write.
    std::optional<QJsonObject> moveFor(const Table &table, Seat seat) const;
    Attempt play(Table &table, Seat seat);

    Desk &m_desk;
    Room &m_room;
    PhoneSeating &m_seating;
    GuestTranslator &m_translator;
    const Guest &m_guest;
    const Request &m_request;
};

} // namespace goodcard::phones
