#include "tests/table/Laptop.h"

#include "ui/phones/GuestScreens.h"

namespace goodcard::test {

Laptop::Laptop(const QString &folder)
    : shelf(folder)
    , settings(folder + "/settings.ini")
    , room(shelf.library, shelf.clock, shelf.dice, settings)
{
    room.reopen();
    room.seating().open();
}

QStringList Laptop::seated() const
{
    return seatedNames(table().summary().players, seatedOf(table().stateAhead().view));
}

QString Laptop::playerOf(const QByteArray &phone) const
{
    return table().summary().players.value(table().locks().seatOfPhone(phone).value_or(-1));
}

QJsonArray Laptop::screensOf(const QByteArray &phone) const
{
    return phones::GuestScreens(room, party, phone).all();
}

QJsonObject Laptop::matchScreenOf(const QByteArray &phone) const
{
    const QJsonArray screens = screensOf(phone);
    for (const auto screen : screens) {
        if (screen[u"id"] == table().id())
            return screen.toObject();
    }
    return {};
}

bool Laptop::isPromised(const QByteArray &phone) const
{
    const QJsonArray screens = screensOf(phone);
    return std::any_of(screens.begin(), screens.end(), [](const QJsonValue &screen) {
        return screen[u"asking"].toString().startsWith("You’re in")
            || screen[u"note"].toString().startsWith("You’re in");
    });
}

void Laptop::settle()
{
    // What was put off may put off something else.
    for (int turn = 0; turn < 3; ++turn) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace goodcard::test
