#include "ui/phones/PhoneService.h"

#include "core/common/Text.h"
#include "core/stats/Breaks.h"
#include "ui/phones/GuestSessions.h"

#include <QUrl>

namespace goodcard::phones {

namespace {

constexpr std::chrono::seconds networkCheckInterval{3};

// On the library, which outlives the window when the language changes, but not the program.
constexpr auto onProperty = "phonesOn";
constexpr auto fixedProperty = "phonesFixedAddress";

bool isWildcard(const QHostAddress &address)
{
    return address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
}

bool isWithinADay(const QDateTime &time, const QDateTime &now)
{
    return std::abs(time.secsTo(now)) <= longestBreakSeconds;
}

} // namespace

PhoneService::PhoneService(Desk &desk, Room &room, Library &library, Settings &settings, show::Feed &feed,
                           AddressSource source)
    : QObject(&desk)
    , m_desk(desk)
    , m_room(room)
    , m_library(library)
    , m_settings(settings)
    , m_feed(feed)
    , m_source(std::move(source))
    , m_networkCheck(room.clock())
    , m_fixed(library.property(fixedProperty).toString())
{
    connect(&m_networkCheck, &Alarm::rang, this, &PhoneService::followNetwork);
}

PhoneService::~PhoneService() = default;

Result<void> PhoneService::turnOn()
{
    return open({formerPort(), 0});
}

Result<void> PhoneService::turnOnAt(const QHostAddress &address, quint16 port)
{
    fixAddress(address);
    const bool interrupted = m_settings.get(setting::phonesOn);
    return open(port == 0 && interrupted ? QList<quint16>{formerPort(), 0} : QList<quint16>{port});
}

void PhoneService::resume()
{
    if (isOn() || !m_settings.get(setting::phonesOn))
        return;
    if (!isPartyGoingOn()) {
        m_settings.set(setting::phonesOn, {});
        return;
    }
    fixAddress(QHostAddress(m_settings.get(setting::fixedAddress)));
    m_desk.check(open({formerPort()}));
}

void PhoneService::turnOff()
{
    if (m_sessions)
        m_sessions->sayGoodbye();
    m_sessions.reset();
    m_room.seating().close();
    m_networkCheck.stop();
    m_library.setProperty(onProperty, false);
    m_settings.set(setting::phonesOn, {});
    m_settings.set(setting::phonesOnAt, 0);
    m_settings.set(setting::celebratedParty, 0);
    m_settings.save();
    m_room.setInvitation({});
    emit changed();
}

void PhoneService::choose(const QHostAddress &address)
{
    fixAddress({});
    m_settings.set(setting::chosenAddress, address.toString());
    if (isOn() && address != m_address)
        m_desk.check(listen({formerPort(), 0}));
}

void PhoneService::fixAddress(const QHostAddress &address)
{
    m_fixed = address;
    m_library.setProperty(fixedProperty, address.toString());
}

/// Phones get back what they had before the restart: the party's latest match of each game.
void PhoneService::resumeSeating()
{
    constexpr int newest = 60;
    const QDateTime now = m_room.clock().now();
    const std::optional<Party> party = presentParty(m_library.archive(), now).value_or(std::nullopt);
    QSet<GameKind> resumed;
    for (const Listing &listing : m_library.archive().list(Archive::All, newest).value_or(QList<Listing>())) {
        const bool belongs = (party && party->contains(listing.playedAt)) || isWithinADay(listing.playedAt, now)
            || (!listing.over && listing.deadline > now);
        if (!belongs || listing.putAway || resumed.contains(listing.game))
            continue;
        resumed.insert(listing.game);
        m_room.tableOf(listing.id).map([this](Table *table) { m_room.seating().resume(table); });
    }
}

Result<void> PhoneService::open(const QList<quint16> &ports)
{
    if (!m_sessions) {
        // A code that is on the wall stays good until the party is over.
        m_code = m_settings.get(setting::roomCode);
        if (m_code.isEmpty() || !isPartyGoingOn()) {
            m_code = newRoomCode();
            m_settings.set(setting::celebratedParty, 0);
        }
        m_sessions = std::make_unique<GuestSessions>(m_desk, m_library.archive(), m_settings, m_room, m_feed, m_code);
        if (m_settings.get(setting::phonesOn))
            resumeSeating();
    }
    m_known = m_source();
    const Result<void> listening = listen(ports);
    if (listening)
        m_networkCheck.setIn(networkCheckInterval);
    else
        m_sessions.reset();
    emit changed();
    return listening;
}

QHostAddress PhoneService::bestAddress() const
{
    if (!m_fixed.isNull() && !isWildcard(m_fixed))
        return m_fixed;
    return pickAddress(m_known, QHostAddress(m_settings.get(setting::chosenAddress)), m_address);
}

Result<void> PhoneService::listen(const QList<quint16> &ports)
{
    m_address = bestAddress();
    Result<void> listening = failure(Text::tr("This laptop is not on a network."));
    for (const quint16 port : ports) {
        if (!listening && !m_address.isNull())
            listening = m_sessions->server().listen(m_fixed.isNull() ? m_address : m_fixed, port);
    }
    if (!listening) {
        m_room.setInvitation({});
        return listening;
    }
    m_settings.set(setting::phonesOn, true);
    m_settings.set(setting::phonesOnAt, m_room.clock().now().toMSecsSinceEpoch());
    m_settings.set(setting::port, m_sessions->server().port());
    m_settings.set(setting::roomCode, m_code);
    m_settings.set(setting::fixedAddress, m_fixed.toString());
    m_settings.save();
    m_library.setProperty(onProperty, true);

    QUrl url("http:///" + m_code);
    url.setHost(m_address.toString());
    url.setPort(m_sessions->server().port());
    m_room.setInvitation({url.toString(), url.authority(), m_code});
    return {};
}

void PhoneService::followNetwork()
{
    m_networkCheck.setIn(networkCheckInterval);
    const QList<Address> known = std::exchange(m_known, m_source());
    const QHostAddress former = m_address;
    if (bestAddress() != former || !m_sessions->server().isListening()) {
        if (listen({formerPort()}) && m_address != former) {
            m_desk.say(m_address.isLoopback()
                           ? Text::tr("This laptop is not on a network.")
                           : tr("Phones now reach this laptop at %1.").arg(m_room.state().invitation.address));
        }
    }
    if (known != m_known)
        emit changed();
}

bool PhoneService::isPartyGoingOn() const
{
    const QDateTime now = m_room.clock().now();
    return m_library.property(onProperty).toBool() || !m_room.lobby().lines().isEmpty()
        || isWithinADay(QDateTime::fromMSecsSinceEpoch(m_settings.get(setting::phonesOnAt)), now)
        || !m_library.archive().list(Archive::Running).value_or(QList<Listing>()).isEmpty()
        || presentParty(m_library.archive(), now).value_or(std::nullopt);
}

quint16 PhoneService::formerPort() const
{
    return quint16(m_settings.get(setting::port));
}

} // namespace goodcard::phones
