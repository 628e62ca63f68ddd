#pragma once

#include "core/archive/Archive.h"
#include "core/common/Clock.h"
#include "core/common/Settings.h"

namespace goodcard {

/// The match that is being set up: its lines in seat order, their phones and the host's choices. The host and the
/// guests edit it at once. It is kept in the settings until the match starts, or until it has lain for half a day.
class Lobby : public QObject {
    Q_OBJECT
public:
    using Line = StoredSetUp::Line;

    Lobby(Settings &settings, const Clock &clock);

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
    /// From the host. A line that a guest of that name has made is theirs. Returns the row.
    int add(const Player &player);
    void rename(int row, const QString &name);
    void remove(int row);
    void move(int from, int to);

    /// -1 if it has none.
    int rowOfPhone(const QByteArray &phone) const;
    /// Gives the phone that line, in place of the one that it had.
    Attempt signUpAt(int row, const QByteArray &phone);
    /// The same with a free line of that name, or else a new one.
    Attempt signUpAs(const QString &name, const QByteArray &phone);
    void freePhone(int row);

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
    void save();
    void announce();

    Settings &m_settings;
    const Clock &m_clock;
    StoredSetUp m_setUp;
    int m_lastKey = 0;
    bool m_isOpen = false;
};

} // namespace goodcard
