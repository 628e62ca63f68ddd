#pragma once

#include "core/common/Result.h"

#include <QNetworkInterface>

namespace goodcard::phones {

/// One of the laptop's addresses.
struct Address {
    /// The likelier that guests can reach it, the earlier.
    enum Kind { WiFi, Ethernet, Other, Virtual, Loopback };
    Kind kind = Other;
    QHostAddress ip;
    QString interfaceName;
    bool operator==(const Address &) const = default;
};

Address describeAddress(const QString &interfaceName, QNetworkInterface::InterfaceType type, const QHostAddress &ip);
/// Best first.
QList<Address> rankAddresses(QList<Address> addresses);
/// The IPv4 addresses of the interfaces that are up, ranked.
QList<Address> localAddresses();
/// Reads "ADDRESS:PORT".
Result<std::pair<QHostAddress, quint16>> readEndpoint(const QString &text);
/// The host's choice while it exists; else the one in use, unless that was a stopgap; else the best. Null if none.
QHostAddress pickAddress(const QList<Address> &ranked, const QHostAddress &chosen, const QHostAddress &inUse);

} // namespace goodcard::phones
