#pragma once

#include "core/common/Alarm.h"
#include "core/match/Csv.h"
#include "core/match/Playback.h"
#include "ui/table/Interview.h"
#include "ui/table/SeatLocks.h"
#include "ui/table/TableEvent.h"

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
    /// Kept in a note, so that a restart carries on with the same player.
    void markCheckIn(const QList<Seat> &seats, SeatState::Call call);
    void markBriefed(Seat seat);
    /// Secret card: how far that player's visit has come. It waits for them while their page is covered.
    Interview &interviewOf(Seat seat);
    /// A step past the last tells the winners.
    void tellFinale(int step);
    void tellStory(bool story);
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
    void keepFinale(std::optional<int> step, bool untold);
    TableState read() const;
    void update();

    std::shared_ptr<Match> m_match;
    const Clock &m_clock;
    TableState m_ahead;
    TableState m_told;
    QHash<Seat, Interview *> m_interviews;
    QList<bestcard::Deal> m_deals;
    Alarm m_deadline;
    Alarm m_outcomeDue;
    bool m_paced = false;
    bool m_holding = false;
};

} // namespace goodcard
