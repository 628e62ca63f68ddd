#pragma once

#include "core/common/Settings.h"
#include "core/table/Room.h"
#include "ui/common/Desk.h"
#include "ui/phones/Addresses.h"

namespace goodcard::show {
class Feed;
}

namespace goodcard::phones {

class GuestSessions;

/// Turns phones on and off, follows the laptop's address, and publishes the invitation.
class PhoneService : public QObject {
    Q_OBJECT
public:
    using AddressSource = std::function<QList<Address>()>;

    PhoneService(Desk &desk, Room &room, Library &library, Settings &settings, show::Feed &feed, AddressSource source);
    ~PhoneService() override;

    bool isOn() const { return m_sessions != nullptr; }
    QList<Address> addresses() const { return m_source(); }
    /// The one in the invitation.
    const QHostAddress &address() const { return m_address; }

    Result<void> turnOn();
    /// At exactly that address, which may be the wildcard. Port 0 picks one.
    Result<void> turnOnAt(const QHostAddress &address, quint16 port);
    /// Turns phones on again, on the same port, if a restart interrupted them.
    void resume();
    void turnOff();
    void choose(const QHostAddress &address);

signals:
    void changed();

private:
    void fixAddress(const QHostAddress &address);
    void resumeSeating();
    Result<void> open(const QList<quint16> &ports);
    Result<void> listen(const QList<quint16> &ports);
    QHostAddress bestAddress() const;
    void followNetwork();
    /// A match is running or being set up, the last one or the turning on of phones was within a day, or only the
    /// window has been built anew.
    bool isPartyGoingOn() const;
    quint16 formerPort() const;

    Desk &m_desk;
    Room &m_room;
    Library &m_library;
    Settings &m_settings;
    show::Feed &m_feed;
    AddressSource m_source;
    Alarm m_networkCheck;
    std::unique_ptr<GuestSessions> m_sessions;
    QList<Address> m_known;
    QHostAddress m_fixed; ///< From the command line. It holds until the host picks another.
    QHostAddress m_address;
    QString m_code;
};

} // namespace goodcard::phones
