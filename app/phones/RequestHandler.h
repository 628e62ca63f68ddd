#pragma once

#include "app/phones/GuestTranslator.h"
#include "app/phones/PhoneSeating.h"
#include "core/common/Refusal.h"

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
    RequestHandler(Desk &desk, PhoneSeating &seating, GuestTranslator &translator, const Guest &guest,
                   const Request &request);

    QJsonObject run();

private:
    QJsonObject signUp(const SignUp &wish);
    QJsonObject claim(const Claim &claim);
    QJsonObject choosePin(Match &match, Seat seat, const QString &pin);
    /// Nothing if there is nothing new to write.
    std::optional<QJsonObject> moveFor(const Match &match, Seat seat) const;
    QJsonObject play(Match &match, Seat seat);

    QJsonObject done() const;
    QJsonObject refused(const std::function<QString()> &cause) const;
    QJsonObject refused(Refusal refusal) const;
    QJsonObject answerTo(const Result<void> &result) const;

    Desk &m_desk;
    PhoneSeating &m_seating;
    GuestTranslator &m_translator;
    const Guest &m_guest;
    const Request &m_request;
};

} // namespace goodcard::phones
