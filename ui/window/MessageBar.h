#pragma once

#include "core/common/Alarm.h"
#include "ui/common/Desk.h"

#include <QWidget>

class QLabel;

namespace goodcard {

/// What the desk says, inline. News goes by itself; an error stays until it is dismissed or play goes on.
class MessageBar : public QWidget {
    Q_OBJECT
public:
    explicit MessageBar(Desk &desk);

private:
    void showMessage(const QString &message, bool isError);

    Desk &m_desk;
    QLabel *m_text;
    Alarm m_expiry;
    QMetaObject::Connection m_nextMove;
};

} // namespace goodcard
