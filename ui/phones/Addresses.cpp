#include "ui/phones/Addresses.h"

#include "core/common/Text.h"

#include <QRegularExpression>
#include <QUrl>

namespace goodcard::phones {

Address describeAddress(const QString &interfaceName, QNetworkInterface::InterfaceType type, const QHostAddress &ip)
{
    // Bridges of containers and virtual machines, and some VPNs, call themselves Ethernet.
    static const QRegularExpression isVirtual(
        "^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|incusbr|podman|cni|waydroid|tun|tap|wg|tailscale|zt|ppp"
        "|vEthernet|VirtualBox|VMware|ZeroTier|utun|bridge)");
    Address address{Address::Other, ip, interfaceName};
    if (ip.isLoopback())
        address.kind = Address::Loopback;
    else if (type == QNetworkInterface::Virtual || isVirtual.match(interfaceName).hasMatch())
        address.kind = Address::Virtual;
    else if (type == QNetworkInterface::Wifi && !ip.isLinkLocal())
        address.kind = Address::WiFi;
    else if (type == QNetworkInterface::Ethernet && !ip.isLinkLocal())
        address.kind = Address::Ethernet;
    return address;
}

QList<Address> rankAddresses(QList<Address> addresses)
{
    std::stable_sort(addresses.begin(), addresses.end(),
                     [](const Address &a, const Address &b) { return a.kind < b.kind; });
    return addresses;
}

QList<Address> localAddresses()
{
    QList<Address> addresses;
    const QList<QNetworkInterface> interfaces = QNetworkInterface::allInterfaces();
    for (const QNetworkInterface &network : interfaces) {
        const QList<QNetworkAddressEntry> entries = network.addressEntries();
        for (const QNetworkAddressEntry &entry : entries) {
            if (network.flags().testFlag(QNetworkInterface::IsRunning)
                && entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                addresses.append(describeAddress(network.humanReadableName(), network.type(), entry.ip()));
        }
    }
    return rankAddresses(addresses);
}

Result<std::pair<QHostAddress, quint16>> readEndpoint(const QString &text)
{
    const QUrl url("//" + text, QUrl::StrictMode);
    const QHostAddress address(url.host() == u"localhost" ? "127.0.0.1" : url.host());
    if (address.isNull() || url.port() < 0 || !url.path().isEmpty())
        return failure(PhoneText::tr("--phones takes an address and a port, such as 192.168.1.20:8642."));
    return std::pair(address, quint16(url.port()));
}

QHostAddress pickAddress(const QList<Address> &ranked, const QHostAddress &chosen, const QHostAddress &inUse)
{
    const auto find = [&](const QHostAddress &ip) {
        return std::find_if(ranked.begin(), ranked.end(), [&](const Address &address) { return address.ip == ip; });
    };
    if (find(chosen) != ranked.end())
        return chosen;
    if (const auto used = find(inUse); used != ranked.end() && used->kind <= Address::Ethernet)
        return inUse;
    return ranked.value(0).ip;
}

} // namespace goodcard::phones
