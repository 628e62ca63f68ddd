#pragma once

#include "tests/phones/Carrier.h"
#include "tests/support/Rig.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTcpSocket>

namespace goodcard::test {

/// Runs the event loop until `condition` holds. False after ten seconds.
bool eventually(const std::function<bool()> &condition);

/// Turns phones on, on loopback, and returns the join URL.
QUrl openRoom(Rig &rig);
/// The token of phone `number`.
QString tokenOf(int number);
/// With Ana holding the card, from now on the rig's clock.
goodboy::Setup goodBoySetup(const Rig &rig, int seats, const goodboy::Rules &rules = {});
/// Seat n notes card n. `holder` has the best card; the others keep their own.
bestcard::StartRound dealtRound(int seats, Seat holder);

/// Has two other players of the laptop's secret match vouch for a reset.
bool resetSeat(Rig &rig, Seat seat);

/// Speaks the protocol as the page does. It connects and says hello with the URL's code.
class Phone {
public:
    Phone(const QUrl &url, int number, const QString &language = "en");
    Q_DISABLE_COPY_MOVE(Phone)

    bool isConnected() const { return m_carrier->isConnected(); }
    bool getsCutOff();

    /// Adds an id, and the first table as the match, where they are missing.
    QString send(QJsonObject request);
    /// "done", or the text of the refusal.
    QString ask(const QJsonObject &request);
    QString claim(Seat seat, const QString &pin = {});
    /// The first table, after everything that the laptop has to say so far.
    QJsonObject table() { return tables().at(0).toObject(); }
    QJsonArray tables();

    /// All that has come, but for the answers to pings.
    QStringList received;
    QString denial;
    int views = 0;
    QHash<QString, QJsonObject> answers;

private:
    void receive(const QString &text);

    QJsonArray m_seating;
    int m_requests = 0;
    int m_pongs = 0;
    std::unique_ptr<Carrier> m_carrier;
};

/// A bare connection, for what no browser would send.
class Wire : public QTcpSocket {
public:
    explicit Wire(const QUrl &url);

    /// Sends `bytes`, and returns all that comes back until the server hangs up.
    QByteArray exchange(const QByteArray &bytes);
    /// A complete GET, with `headers` ending in a line break.
    QByteArray get(const QByteArray &target, const QByteArray &headers = {}) const;
    QByteArray upgrade(const QByteArray &origin) const;
    /// Becomes a WebSocket.
    bool shakeHands();
    /// Becomes a stream of events, and returns its key.
    QByteArray openStream();
    void writeFrame(quint8 firstByte, const QByteArray &payload, qsizetype claimedSize = -1);
    bool getsCutOff();

private:
    QByteArray m_host;
};

} // namespace goodcard::test
