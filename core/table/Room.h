#pragma once

#include "core/match/Library.h"
#include "core/table/Lobby.h"
#include "core/table/PhoneSeating.h"
#include "core/table/RoomState.h"

#include <QPointer>

namespace goodcard {

/// In place of a set-up's first Handler: the room draws one when the match starts.
inline constexpr Seat byLot = -1;

/// What is on the laptop, the tables that are open, and who is about to sit down at one.
class Room : public QObject {
    Q_OBJECT
public:
    Room(Library &library, const Clock &clock, Dice &dice, Settings &settings);

    const Clock &clock() const { return m_clock; }
    Archive &archive() const { return m_library.archive(); }
    Lobby &lobby() { return m_lobby; }
    const Lobby &lobby() const { return m_lobby; }
    PhoneSeating &seating() { return m_seating; }
    const PhoneSeating &seating() const { return m_seating; }

    /// The laptop's table, also while another page lies over it, or null.
    Table *table() const { return m_table; }
    /// A table that is neither the laptop's nor seen by phones is freed by the event loop, unless it is kept.
    Result<Table *> tableOf(const QString &id);
    /// Newest first. A failure comes as `failed`.
    QList<Table *> running();
    /// For as long as `user` lives.
    void keep(Table *table, QObject *user);
    /// Only while the laptop's match is showing.
    bool allows(Action action) const { return m_state.showing<page::Match>() && m_table->allows(action); }

    /// A failure comes as `failed`.
    void open(const QString &id);
    /// The match that was on the laptop when the app last ran.
    void reopen();
    void close() { setTable(nullptr); }

    Attempt start(const Setup &setup, const QStringList &playerIds = {}) { return start(setup, playerIds, {}); }
    /// With the lobby's players and phones. The lobby is then empty.
    Attempt startFromLobby(const Setup &setup);
    /// The same game again on the same rules and for as long, with those still seated and those promised a seat.
    Attempt startRematch() { return startRematch(*m_table); }
    /// Who that would be, however many. The lobby's guests are `promised`.
    QList<Lobby::Line> samePlayers(const Table &table) const;
    /// Fills the lobby with the same players. Whoever has been told that they are in stays there.
    void keepPlayers();
    /// Puts a match on the laptop that is kept in memory alone, once `prepare` has made it a practice match.
    Attempt startPractice(const Setup &setup, const std::function<void(Table &)> &prepare);

    const RoomState &state() const { return m_state; }
    /// Whose colours the laptop wears.
    GameKind game() const;
    /// The laptop needs its own screen, for a private look or for typing, so a show that shares it steps aside.
    bool needsLaptop() const;
    /// The laptop's match or, if it has none, home. That ends a set-up.
    void showTable();
    void showElsewhere(page::Elsewhere elsewhere = {});
    void showSetUp(GameKind game);
    void showLesson(GameKind game, int step) { show(page::Lesson{game, step, rulesToTeach(game)}); }
    void showCeremony(const Ceremony &ceremony) { show(ceremony); }
    void showReplay(const ReplayView &replay) { show(replay); }
    void setInvitation(const Invitation &invitation);

    /// What the set-up page would start now, for a lesson or a printed card to follow.
    void setDraft(std::function<std::optional<Setup>()> draft) { m_draft = std::move(draft); }
    std::optional<Setup> draft() const { return m_draft ? m_draft() : std::nullopt; }
    /// Those of the set-up or the match on the laptop, if it is of that game.
    std::optional<Setup> rulesToTeach(GameKind game) const;

    /// Has a line written and spoken, in place of the one before. An empty one silences.
    void narrate(const QString &line);
    const QString &narration() const { return m_narration; }

signals:
    /// Another table is on the laptop, or none.
    void tableChanged();
    /// Also with another table.
    void pageChanged();
    /// The room's own state, or that of the laptop's table.
    void stateChanged();
    // Of the laptop's table.
    void viewChanged();
    void happened(const goodcard::TableEvents &events);
    void renamed(goodcard::Seat seat, const QString &formerId, const QString &formerName);
    void buildUpSkipped();

    /// From the set-up page or as a rematch. It is on the laptop.
    void started();
    /// A match was added, removed, ended or told.
    void listChanged();
    void removed(const QString &id);
    void narrated(const QString &line);
    void failed(const QString &cause);

private:
    Table *adopt(const std::shared_ptr<Match> &match);
    template <class... Args> void relay(Table *table, void (Table::*from)(Args...), void (Room::*to)(Args...));
    void freeIdleTablesSoon();
    void freeIdleTables();
    void passOnPromises(Table &table);
    /// Unless it `takesLaptop`, it is played on phones alone until the host opens it.
    Attempt start(Setup setup, const QStringList &playerIds, const QByteArrayList &phones, bool takesLaptop = true);
    Attempt startRematch(const Table &former);
    Attempt answerCallForRematch(Table &former);
    void setTable(Table *table);
    void show(const Page &page);
    page::SetUp setUpPage() const;

    Library &m_library;
    const Clock &m_clock;
    Dice &m_dice;
    Settings &m_settings;
    Lobby m_lobby;
    PhoneSeating m_seating{*this};
    QHash<const Match *, Table *> m_tables;
    QMultiHash<const Table *, QPointer<QObject>> m_users;
    QTimer m_freeSoon;
    Table *m_table = nullptr;
    RoomState m_state;
    std::function<std::optional<Setup>()> m_draft;
    std::unique_ptr<Library> m_practice;
    QString m_narration;
};

} // namespace goodcard
