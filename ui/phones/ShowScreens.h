#pragma once

#include "ui/phones/RoomCodeGate.h"
#include "ui/phones/Server.h"

namespace goodcard::show {
class Feed;
}

namespace goodcard::phones {

/// Serves the show to browsers. A screen asks for its next picture when it is ready for one, so a slow one misses
/// frames and nothing piles up for it.
class ShowScreens : public QObject {
    Q_OBJECT
public:
    ShowScreens(show::Feed &feed, RoomCodeGate &gate, const Clock &clock);
    ~ShowScreens() override;
    Q_DISABLE_COPY_MOVE(ShowScreens)

    void answer(HeldRequest *request, const ShowTarget &target);

private:
    struct Waiter {
        HeldRequest *request = nullptr;
        QByteArray screen;
        qint64 asOf = 0; ///< An older frame was out of date before it asked.
    };

    void hold(HeldRequest *request, const QByteArray &screen);
    void serve();
    void forget(const QObject *request);

    show::Feed &m_feed;
    RoomCodeGate &m_gate;
    const Clock &m_clock;
    QList<Waiter> m_waiters;
    QHash<QByteArray, qint64> m_sent; ///< The serial of each screen's latest frame.
    Alarm m_allGone;
};

} // namespace goodcard::phones
