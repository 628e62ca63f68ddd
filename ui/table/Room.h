#pragma once

#include "core/common/Dice.h"
#include "core/match/Library.h"
#include "ui/table/Ceremony.h"
#include "ui/table/Lobby.h"
#include "ui/table/ReplayView.h"
#include "ui/table/Table.h"

class QSettings;

namespace goodcard {

/// In place of a set-up's first Handler: the room draws one when the match starts.
inline constexpr Seat byLot = -1;

/// How phones get in. Empty while they are off.
struct Invitation {
    QString url; ///< With the room code, for a QR code.
    QString address; ///< Short, to type.
    QString code;

    bool operator==(const Invitation &) const = default;
};

/// What goes on beside the tables. All of it is public.
struct RoomState {
    std::optional<GameKind> setUp;
    QStringList names; ///< Of the set-up, told apart.
    std::optional<GameKind> lesson;
    int lessonStep = 0;
    bool covered = false; ///< Another page lies over the laptop's match, or over home.
    Invitation invitation;
    std::optional<Setup> lessonRules; ///< Of the match or the set-up that the lesson is for.
    std::optional<Ceremony> ceremony;
    std::optional<ReplayView> replay;

    bool operator==(const RoomState &) const = default;
};

/// The tables that are open, the one of them that is on the laptop, and what goes on beside them.
class Room : public QObject {
    Q_OBJECT
public:
    Room(Library &library, const Clock &clock, Dice &dice, QSettings &settings);

    const Clock &clock() const { return m_clock; }
    /// The one on the laptop, or null. A table lasts as long as the room.
    Table *table() const { return m_table; }
    Result<Table *> tableOf(const QString &id);
    /// Newest first. A failure comes as `failed`.
    QList<Table *> running();
    bool allows(Action action) const { return m_table && m_table->allows(action); }

    /// A failure comes as `failed`.
    void open(const QString &id);
    /// The match that was on the laptop when the app last ran.
    void reopen();
    void close() { setTable(nullptr); }
    Attempt start(const Setup &setup, const QStringList &playerIds = {}) { return start(setup, playerIds, {}); }
    /// With the lobby's players and phones. The lobby is then empty.
    Attempt startFromLobby(const Setup &setup);
    /// The same game again with those still seated, on the same rules and for as long.
    Attempt startRematch();
    /// Fills the lobby with those still seated.
    void keepPlayers();
    /// Puts a match on the laptop that is kept in memory alone, once `prepare` has made it a practice match.
    Attempt startPractice(const Setup &setup, const std::function<void(Table &)> &prepare);

    const RoomState &state() const { return m_state; }
    /// Whose colours the laptop wears.
    GameKind game() const;
    /// The laptop needs its own screen, for a private look or for typing, so a show that shares it steps aside.
    bool needsLaptop() const;
    Lobby &lobby() { return m_lobby; }
    const Lobby &lobby() const { return m_lobby; }
    void showSetUp(GameKind game);
    /// Those of the set-up or the match on the laptop, if it is of that game.
    std::optional<Setup> rulesToTeach(GameKind game) const;
    void showLesson(GameKind game, int step);
    /// Ends a lesson. Uncovering hides a set-up too.
    void setCovered(bool covered);
    // Both last until `setCovered`.
    void showCeremony(const Ceremony &ceremony);
    void showReplay(const ReplayView &replay);
    void setInvitation(const Invitation &invitation);
    /// What the set-up page would start now, for a lesson or a printed card to follow.
    void setDraft(std::function<std::optional<Setup>()> draft) { m_draft = std::move(draft); }
    std::optional<Setup> draft() const { return m_draft ? m_draft() : std::nullopt; }

    /// Has a line written and spoken, in place of the one before. An empty one silences.
    void narrate(const QString &line);
    const QString &narration() const { return m_narration; }

signals:
    /// Another table is on the laptop, or none.
    void tableChanged();
    /// The room's own state, or that of the laptop's table.
    void stateChanged();
    // Of the laptop's table.
    void viewChanged();
    void happened(const goodcard::TableEvent &event);
    void buildUpSkipped();

    /// From the set-up page or as a rematch. `tableChanged` follows.
    void started(goodcard::Table *table, const QByteArrayList &phonesBySeat);
    /// A match was added, removed, ended or told.
    void listChanged();
    void removed(const QString &id);
    void narrated(const QString &line);
    void failed(const QString &cause);

private:
    Table *adopt(const std::shared_ptr<Match> &match);
    Attempt start(Setup setup, const QStringList &playerIds, const QByteArrayList &phones);
    void unseatLostPhones(const Table &table);
    void setTable(Table *table);
    void change(const std::function<void(RoomState &)> &edit);

    Library &m_library;
    const Clock &m_clock;
    Dice &m_dice;
    QSettings &m_settings;
    Lobby m_lobby;
    QHash<const Match *, Table *> m_tables;
    Table *m_table = nullptr;
    RoomState m_state;
    std::function<std::optional<Setup>()> m_draft;
    std::unique_ptr<Library> m_practice;
    QString m_narration;
};

} // namespace goodcard
