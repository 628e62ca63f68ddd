#pragma once

#include "core/common/Alarm.h"
#include "core/match/Csv.h"
#include "core/match/Playback.h"
#include "ui/table/TableEvent.h"
#include "ui/table/Teller.h"

namespace goodcard {

/// One open match and what its table is doing. Every screen draws its state and sends it intents; none sees the log.
class Table : public QObject {
    Q_OBJECT
public:
    Table(std::shared_ptr<Match> match, const Clock &clock, QObject *parent = nullptr);

    const QString &id() const { return m_match->id(); }
    GameKind kind() const { return m_match->kind(); }
    const Summary &summary() const { return m_match->summary(); }
    const QStringList &playerIds() const { return m_match->playerIds(); }
    const Clock &clock() const { return m_clock; }
    SeatLocks locks() const { return {*m_match, m_clock}; }

    /// As far as the room has been told.
    const TableState &state() const { return m_told; }
    /// For the wall alone: with the outcome that it is building up to.
    const TableState &stateAhead() const { return m_ahead; }
    SeatView seatView(Seat seat) const;
    bool allows(Action action) const { return m_told.allows(action); }
    /// For use inside a sentence.
    QString nameOf(Seat seat) const { return isolated(namesOf(m_told.view).value(seat)); }

    template <class M> Attempt attempt(const M &move) { return attemptJson(writeMove(move)); }
    Attempt attemptJson(const QJsonObject &move);
    /// Makes all of the moves or none. While a round is open they are checked, and wait in a note until it has ended.
    Attempt attemptBetweenRounds(const QList<QJsonObject> &moves);

    template <class M> bool play(const M &move) { return check(attempt(move)); }
    /// Shows a refusal as `failed`. True if there was none.
    bool check(const Attempt &attempt);
    bool hasRef(const QJsonValue &ref) const { return m_match->hasRef(ref); }
    /// The number of the entry that the move with that ref made for `author`.
    int entryMadeBy(const QString &ref, Seat author) const;
    /// Null if the seat has cast none there.
    QDateTime lastLaptopBallot(Seat seat) const;

    void takeTurn(Turn turn);
    /// The laptop has shown another page, so nobody has it any more.
    void resetTurn();
    /// Takes back the latest move or, in a telling, the latest answer.
    Attempt undo();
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

    /// While the wall builds up to outcomes, `state` waits for it.
    void setPaced(bool paced);
    void skipBuildUp();

    void markNewPlayers();
    /// Makes it a practice match: bots have every seat but the first, and the first rounds get these deals.
    void practise(const QList<bestcard::Deal> &deals);
    void setTalk(const bestcard::Talk &talk);

    // The match as it leaves the app. Ask the user first if it holds secrets.
    bool holdsSecrets() const { return m_match->holdsSecrets() || m_ahead.untold; }
    QByteArray matchFile() const { return writeMatchFile(m_match->file()); }
    Result<QByteArray> csv(Separator separator) const;
    Result<Playback> playback() const { return Playback::of(m_match->file()); }
    QString bgStatsLink() const;

signals:
    /// Never for a secret move, like the three that follow.
    void stateChanged();
    void viewChanged();
    void seatsChanged();
    void happened(const goodcard::TableEvent &event);
    /// Perhaps in secret: compare a seat's view before showing or sending it.
    void seatViewsChanged();
    void buildUpSkipped();
    void failed(const QString &cause);

private:
    bool isInRound() const;
    QList<QJsonObject> waitingMoves() const;
    void readNextRound(TableState &state) const;
    void makeWaitingMoves();
    void followEnding();
    void keepUntold(bool untold);
    Attempt markCheckIn(const QList<Seat> &seats, SeatState::Call call);
    QList<SeatState> readSeats() const;
    TableState read() const;
    void update();

    std::shared_ptr<Match> m_match;
    const Clock &m_clock;
    TableState m_ahead;
    TableState m_told;
    Teller m_teller{*this, *m_match};
    QList<bestcard::Deal> m_deals;
    Alarm m_deadline;
    Alarm m_outcomeDue;
    bool m_paced = false;
    bool m_holding = false;
};

} // namespace goodcard
