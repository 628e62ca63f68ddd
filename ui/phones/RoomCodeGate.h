#pragma once

#include "core/common/Clock.h"
#include "core/common/Result.h"

#include <QCoreApplication>
#include <QHostAddress>

namespace goodcard::phones {

/// Five consonants: easy to call across a room, and never a word.
QString newRoomCode();

/// Checks the room code, and slows down a device that keeps getting it wrong.
class RoomCodeGate {
    Q_DECLARE_TR_FUNCTIONS(RoomCodeGate)
public:
    RoomCodeGate(QString code, const Clock &clock);

    Result<void> admit(const QHostAddress &peer, const QString &code);

private:
    struct Tries {
        int wrong = 0;
        QDateTime latest;
    };

    QString m_code;
    const Clock &m_clock;
    QHash<QHostAddress, Tries> m_tries;
};

} // namespace goodcard::phones
