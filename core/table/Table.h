#pragma once

#include "core/common/Alarm.h"
#include "core/match/Csv.h"
#include "core/table/Queue.h"
#include "core/table/Steward.h"
#include "core/table/TableEvent.h"
#include "core/table/Teller.h"

namespace goodcard {

/// Where a deed comes from. By default it is done at the laptop, or by a bot, just now.
struct Origin {
    bool isPhone = false; ///< It may come late, or twice.
    QString ref; ///< The sender's name for it, by which a repeat is known.
    QDateTime at;
    std::optional<int> round; ///< The serial of the round that the sender had before them.
    bool wantsDoubts = false; ///< Refuse an entry that the open scoreboard makes unlikely.
};

/// One open match and what its table is doing. Every screen draws its state and sends it intents; none sees the log.
/// A deed takes the same function whether it comes from the laptop, a phone or a bot.
class Table : public QObject {
    Q_OBJECT
public:
    Table(std::shared_ptr<Match> match, const Clock &clock, QObject *parent = nullptr);

    const QString &id() const { return m_match->id(); }
    GameKind kind() const { return m_match->kind(); }
    const Summary &summary() const { return m_match->summary(); }
    const QStringList &playerIds() const { return m_match->playerIds(); }
    const Clock &clock() const { return m_clock; }

    /// As far as the room has been told.
    const TableState &state() const { return m_told; }
    /// For the wall alone: with the outcome that it is building up to.
    const TableState &stateAhead() const { return m_ahead; }
    SeatView seatView(Seat seat) const;
    bool allows(Action action) const { return m_told.allows(action); }
    /// For use inside a sentence.
    QString nameOf(Seat seat) const { return isolated(namesOf(m_told.view).value(seat)); }

    // Moves. Those with rules beyond the match's own have an overload.
    template <class M> Attempt attempt(const M &move, const Origin &origin = {})
    {
        return attemptFrom(origin, writeMove(move, origin.at, origin.ref));
    }
    Attempt attempt(const bestcard::StartRound &move);
    Attempt attempt(const bestcard::Ballot &move, const Origin &origin = {});
    Attempt attempt(const Look &move, const Origin &origin = {});
    Attempt attempt(const Join &move) { return m_queue.join(move.name); }
    Attempt attempt(const Undo &move);
    /// From the host, who may then be asked who that is. The same name again makes no move, and only asks.
    Attempt rename(Seat seat, const QString &name);
    /// A catch or a challenge.
    Attempt enter(goodboy::EntryKind kind, Seat author, Seat other, const goodboy::Details &details = {},
                  const Origin &origin = {});
    template <class M> bool play(const M &move) { return check(attempt(move)); }
    /// Shows a refusal as `failed`. True if there was none.
    bool check(const Attempt &attempt);
    bool hasRef(const QString &ref) const { return !ref.isEmpty() && m_match->hasRef(ref); }
    /// The number of the entry that the move with that ref made for `author`.
    int entryMadeBy(const QString &ref, Seat author) const;

    // best card!, from any seat.
    Steward &steward() { return m_steward; }
    /// Two minutes, or one more. A phone leaves a running timer as it is.
    Attempt windTimer(const Origin &origin = {});
    /// At once or, like the next, after the open round.
    Attempt sitOut(Seat seat, bool sitsOut);
    Attempt leave(Seat seat);
    /// In a practice round.
    Attempt claimToHold(Seat seat, bestcard::Card card);

    // Seats.
    Queue &queue() { return m_queue; }
    const Queue &queue() const { return m_queue; }
    SeatLocks locks() const { return {*m_match, m_clock}; }
    /// In place of any other phone.
    Attempt seatPhone(Seat seat, const QByteArray &phone);
    /// Refused where it takes two players to reset the seat.
    Attempt freePhone(Seat seat);
    /// A seat of that name that any phone may take.
    std::optional<Seat> freeSeatNamed(const QString &name) const;
    /// A leaver of that name. Among namesakes, the one who had that phone.
    std::optional<Seat> leaverNamed(const QString &name, const QByteArray &phone = {}) const;

    // The laptop.
    /// Nobody has a turn at a table that is not showing.
    void setShowing(bool showing);
    void takeTurn(Turn turn);
    /// Ends the finale.
    void tellWinners();

    // Good Boy! A check-in is stored, so that a restart carries on with the same player.
    Teller &teller() { return m_teller; }
    void callCheckIn();
    /// Those players are not there, and the check-in goes on without them.
    void passOver(const QList<Seat> &seats);
    /// That player has the laptop, in a check-in. Their page is still locked.
    Attempt stepUp(Seat seat);
    /// Unlocks the page of the player who has stepped up. `choosing` makes it their PIN, if they have none.
    Attempt openPage(const QString &pin, bool choosing);
    /// The player has learnt of a secret draw whether they start with the card.
    Attempt markBriefed(Seat seat);
    /// Whether the witnesses may end a secret match now, or bring its deadline forward.
    Attempt checkEarlyEnd(const Witnesses &witnesses);
    /// A null time is no deadline.
    Attempt moveDeadline(const QDateTime &endsAt, const Witnesses &witnesses = {});
    bool isEarlier(const QDateTime &endsAt) const;
    void markDrawn();

    // The wall. While the table is paced, `state` stays behind an outcome until the wall has come to it.
    void setPaced(bool paced);
    void tellOutcome();
    /// The same, without waiting for the wall.
    void skipBuildUp();

    void markNewPlayers();
    /// Makes it a practice match: bots have every seat but the first, and the first rounds get these deals.
    void practise(const QList<bestcard::Deal> &deals);
    void setTalk(const bestcard::Talk &talk);

    // The match as it leaves the app. Ask the user first if it holds secrets.
    bool holdsSecrets() const { return m_match->game().holdsSecrets() || m_ahead.untold; }
    QByteArray matchFile() const { return writeMatchFile(m_match->file()); }
    QByteArray csv(Separator separator) const { return writeCsv(m_match->game(), separator); }
    QString bgStatsLink() const;

signals:
    /// Never for a secret move, like the three that follow.
    void stateChanged();
    void viewChanged();
    void seatsChanged();
    void happened(const goodcard::TableEvents &events);
    /// The match has ended, or has been reopened. It does not wait for the wall, so it is not for showing.
    void overChanged();
    /// Perhaps in secret: compare a seat's view before showing or sending it.
    void seatViewsChanged();
    /// A lock, the queue or the like, which the state may not show.
    void annexChanged();
    /// `former` is the phone whose place it has taken, if any.
    void phoneSeated(const QByteArray &phone, const QByteArray &former);
    /// By `rename`. The seat was that person's, under that name.
    void renamed(goodcard::Seat seat, const QString &formerId, const QString &formerName);
    void buildUpSkipped();
    void failed(const QString &cause);

private:
    friend class Queue;
    friend class Steward;

    Attempt attemptFrom(const Origin &origin, const QJsonObject &move, const Match::Amendment &amend = {});
    /// Every move goes to the match through here, but for the notice of a reset seat.
    Attempt commit(const QJsonObject &move, const Match::Amendment &amend = {});
    Attempt hideBallots();
    /// Null if the seat has cast none there.
    QDateTime lastLaptopBallot(Seat seat) const;
    Attempt markCheckIn(const QList<Seat> &seats, SeatAnnex::Call call);
    bool isInRound() const { return m_ahead.round() || m_holding; }

    TableState read() const;
    QList<SeatState> readSeats() const;
    void readNextRound(TableState &state) const;
    void follow(const QString &move);
    void update(const QString &move = {}, const TableEvents &news = {});
    void announce(const TableState &before, bool wallHasNews);

    std::shared_ptr<Match> m_match;
    const Clock &m_clock;
    TableState m_ahead;
    TableState m_told;
    Queue m_queue{*this, *m_match};
    Teller m_teller{*this, *m_match};
    Steward m_steward{*this, *m_match, m_clock};
    QList<bestcard::Deal> m_deals;
    Alarm m_deadline;
    TableEvents m_news; ///< Not told yet, since the wall is building up to them.
    bool m_showing = true;
    bool m_paced = false;
    bool m_holding = false;
};

} // namespace goodcard
