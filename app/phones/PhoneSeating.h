#pragma once

#include "app/phones/SignUps.h"
#include "ui/common/Desk.h"

#include <QJsonArray>
#include <QSet>

namespace goodcard::phones {

/// The matches that phones can see, and who sits where. A phone is known by its token.
class PhoneSeating : public QObject {
    Q_OBJECT
public:
    explicit PhoneSeating(Desk &desk);

    /// Null unless phones can see it.
    std::shared_ptr<Match> find(const QString &id) const;
    /// Whether a phone that has just connected holds a seat.
    bool recognise(const QByteArray &token);
    SignUps &signUps() { return m_signUps; }
    Result<void> seat(Match &match, Seat seat, const QByteArray &token);
    /// Frees the seats of best card!, whose rounds would otherwise wait for phones that are off.
    void returnHandsToLaptop();

    /// Catches up with the laptop's page. Call it before `screensFor`, once the page has had its turn.
    void followCue();
    /// All that one phone may know, with the laptop's own match first.
    QJsonArray screensFor(const QByteArray &token) const;

signals:
    /// Perhaps only in secret.
    void changed();

private:
    void followLibrary();
    QHash<QString, QByteArray> phonesByPlayer() const;
    void carryPhonesInto(const std::shared_ptr<Match> &match);
    std::optional<QJsonObject> screenFor(Match &match, const QByteArray &token) const;
    QJsonObject seatPicker(Match &match) const;

    Desk &m_desk;
    QList<std::shared_ptr<Match>> m_matches; ///< Those that are running, then the latest to end of each game.
    QSet<QString> m_told; ///< Matches whose result the laptop has shown.
    /// Seated phones that have been seen. Only these follow into a new match, and not those of last month's party.
    QSet<QByteArray> m_present;
    SignUps m_signUps;
};

} // namespace goodcard::phones
