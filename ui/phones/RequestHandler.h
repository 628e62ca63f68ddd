#pragma once

#include "core/table/Room.h"
#include "ui/common/Desk.h"
#include "ui/phones/GuestTranslator.h"
#include "ui/phones/Request.h"

#include <QJsonObject>

namespace goodcard::phones {

/// A phone that has been let in.
struct Visitor {
    QByteArray phone;
    QString language;
};

/// Carries out guests' requests, and words each answer in its guest's language.
class RequestHandler {
    Q_DECLARE_TR_FUNCTIONS(RequestHandler)
public:
    RequestHandler(Desk &desk, Room &room, GuestTranslator &translator);

    QJsonObject answer(const Visitor &guest, const Request &request);

private:
    Attempt carryOut(const QByteArray &phone, const Request &request, QJsonObject &answer);

    Desk &m_desk;
    Room &m_room;
    GuestTranslator &m_translator;
};

} // namespace goodcard::phones
