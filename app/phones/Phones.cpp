#include "app/phones/Phones.h"

#include "app/phones/PhonesPage.h"
#include "core/common/Text.h"

#include <QAction>
#include <QUrl>

namespace goodcard {

namespace {

Result<std::pair<QHostAddress, quint16>> readEndpoint(const QString &text)
{
    const QUrl url("//" + text, QUrl::StrictMode);
    const QHostAddress address(url.host() == u"localhost" ? "127.0.0.1" : url.host());
    if (address.isNull() || url.port() < 0 || !url.path().isEmpty())
        return failure(Text::tr("--phones takes an address and a port, such as 192.168.1.20:8642."));
    return std::pair(address, quint16(url.port()));
}

} // namespace

void installPhones(Desk &desk)
{
    auto *service = new phones::PhoneService(desk, phones::localAddresses);
    const QAction *action =
        desk.addAction("phones", Text::tr("&Phones"), Qt::Key_F9, {Place::Header, Place::ShowMenu, Place::Home});
    QObject::connect(action, &QAction::triggered, service,
                     [&desk, service] { desk.showPage(new phones::PhonesPage(desk, *service)); });
    // Queued, so that the window is there to show a failure, and the command line has had its say.
    QMetaObject::invokeMethod(service, &phones::PhoneService::resume, Qt::QueuedConnection);
}

Result<void> checkPhonesAddress(const QString &addressAndPort)
{
    return readEndpoint(addressAndPort).map([](const auto &) { });
}

Result<void> startPhones(Desk &desk, const QString &addressAndPort)
{
    return readEndpoint(addressAndPort).and_then([&](const auto &endpoint) {
        return desk.findChild<phones::PhoneService *>()->turnOnAt(endpoint.first, endpoint.second);
    });
}

} // namespace goodcard
