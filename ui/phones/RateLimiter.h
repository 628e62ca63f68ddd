#pragma once

#include "ui/phones/Limits.h"

#include <QElapsedTimer>

#include <algorithm>

namespace goodcard::phones {

/// How many more messages a client may send just now.
class RateLimiter {
public:
    RateLimiter() { m_sinceMessage.start(); }

    bool isFull() const { return left() == limit::messageBurst; }
    /// False if the client is over the limit.
    bool spend()
    {
        m_left = left() - 1;
        m_sinceMessage.restart();
        return m_left >= 0;
    }

private:
    double left() const
    {
        const double earned = double(m_sinceMessage.nsecsElapsed()) * limit::messagesPerSecond / 1e9;
        return std::min<double>(m_left + earned, limit::messageBurst);
    }

    QElapsedTimer m_sinceMessage;
    double m_left = limit::messageBurst;
};

} // namespace goodcard::phones
