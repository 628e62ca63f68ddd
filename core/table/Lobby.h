#pragma once

#include "core/archive/Archive.h"
#include "core/common/Clock.h"
#include "core/common/Settings.h"

#include <QSet>

namespace goodcard {

/// The match that is being set up: its lines in seat order, their phones and the host's choices. The host and the
/// guests edit it at once. It is kept in the settings until the match starts, or until it has lain for half a day.
class Lobby : public QObject {
    Q_OBJECT
public:
    using Line = StoredSetUp::Line;

    Lobby(Settings &settings, const Clock &clock, Archive &archive);

    GameKind game() const { return m_setUp.isBestCard ? GameKind::BestCard : GameKind::GoodBoy; }
    /// The host is setting up. The names go along to the other game.
    void open(GameKind game);
    void close();
    bool isOpen() const { return m_isOpen; }
    void clear();

    const QList<Line> &lines() const { return m_setUp.lines; }
    QStringList names() const;
    /// Empty for a player who is to be found or added by name.
    QStringList playerIds() const;
    /// The same, with those whom the archive would find by name. Empty for a newcomer.
    QStringList people() const;
    /// By row. Null for a newcomer.
    QList<QDateTime> lastPlayed() const;
    /// Whether the archive knows somebody of that line's name.
    bool hasKnownName(int row) const;
    /// Makes the line the next known person of its name, after the last of them a newcomer, and then the first again.
    void takeForSomeoneElse(int row);
    /// From the host. A line that a guest of that name has made is theirs. Returns the row.
    int add(const Player &player);
    void rename(int row, const QString &name);
    void remove(int row);
    void move(int from, int to);

    /// -1 if it has none.
    int rowOfPhone(const QByteArray &phone) const;
    /// Gives the phone that line, in place of the one that it had.
    Attempt signUpAt(int row, const QByteArray &phone);
    /// The same with the free line of that person or of that name, or else a new one. The id may be empty.
    Attempt signUpAs(const Player &guest, const QByteArray &phone);
    /// The phone knows who its line is. A person whom the host has picked stands.
    void identify(int row, const QString &id);
    void freePhone(int row);
    /// The host has removed or freed the line that it had.
    bool hasDropped(const QByteArray &phone) const { return m_dropped.contains(phone) && rowOfPhone(phone) < 0; }

    /// They are in from the next match, whether that is set up here or is a rematch. `phone` may be empty.
    void promise(const QString &name, const QByteArray &phone);
    /// The row of that phone or else of that name, unless another phone has it. -1 if there is none.
    int rowOf(const QString &name, const QByteArray &phone) const;
    bool hasPromised(const QString &name, const QByteArray &phone) const;
    void withdrawPromise(const QString &name, const QByteArray &phone);
    /// All who have been told that they are in: by a promise, or on signing up.
    QList<Line> guests() const;

    /// By the name of their field.
    const QVariantMap &choices() const { return m_setUp.choices; }
    void setChoices(const QVariantMap &choices);

signals:
    /// The lines, the game, or whether it is open.
    void changed();

private:
    bool isStale() const;
    bool hasRow(int row) const { return row >= 0 && row < m_setUp.lines.size(); }
    Line &append(const QString &name);
    void pick(int row, const QString &id);
    void save();
    void announce();

    Settings &m_settings;
    const Clock &m_clock;
    Archive &m_archive;
    StoredSetUp m_setUp;
    QSet<QByteArray> m_dropped;
    int m_lastKey = 0;
    bool m_isOpen = false;
};

} // namespace goodcard
