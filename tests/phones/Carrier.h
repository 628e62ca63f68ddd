#pragma once

#include <QUrl>

#include <functional>
#include <memory>

namespace goodcard::test {

/// One of the two ways in which the page reaches the laptop.
class Carrier {
public:
    using Receiver = std::function<void(const QString &)>;

    /// A WebSocket, unless the URL has been through `withoutSocket`.
    static std::unique_ptr<Carrier> open(const QUrl &url, const Receiver &receiver);
    virtual ~Carrier() = default;

    virtual bool isConnected() const = 0;
    virtual void send(const QByteArray &message) = 0;
};

/// Phones that are given this URL use plain requests.
QUrl withoutSocket(QUrl url);
/// A complete POST of one message to the connection that has `key`.
QByteArray postOf(const QUrl &url, const QByteArray &key, const QByteArray &message);

/// For `initTestCase_data`: the suite runs once over each carrier.
void addCarrierRows();
/// `url` for the carrier whose turn it is.
QUrl overThisCarrier(const QUrl &url);

} // namespace goodcard::test
