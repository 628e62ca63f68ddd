#pragma once

#include "core/common/MoveJson.h"
#include "core/match/MatchFile.h"

#include <QHash>
#include <QObject>

namespace goodcard {

class Archive;
class Clock;

/// A match in the archive, and the only way to change one: stamp, apply, commit, and only then announce.
class Match : public QObject {
    Q_OBJECT
public:
    Match(Replay stored, QHash<QString, QByteArray> notes, Archive &archive, const Clock &clock, Dice &dice);

    const QString &id() const { return m_file.id; }
    GameKind kind() const { return m_game.kind(); }
    const PublicView &publicView() const { return m_publicView; }
    SeatView seatView(Seat seat) const { return m_game.seatView(seat); }
    std::optional<FinalView> finalView() const { return m_game.finalView(); }
    const Summary &summary() const { return m_summary; }
    const QStringList &playerIds() const { return m_file.playerIds; }

    /// The whole log, for saving. Ask the user first if it `holdsSecrets`.
    const MatchFile &file() const { return m_file; }
    bool holdsSecrets() const { return m_game.holdsSecrets(); }

    /// `at` is for a catch or a challenge that happened earlier. On failure nothing changes.
    template <class M> Result<void> submit(const M &move, const QDateTime &at = {})
    {
        return submitJson(writeMove(move, at));
    }
    /// A move whose "ref" is already in the log succeeds without being made again.
    Result<void> submitJson(const QJsonObject &move) { return attempt(move).worded(); }
    /// The same with a typed refusal.
    Attempt attempt(QJsonObject move);
    bool hasRef(const QJsonValue &ref) const;

    /// Notes stay on this machine and out of the log: PIN hashes, phone tokens, reminders already given.
    QByteArray note(const QString &key) const { return m_notes.value(key); }
    const QHash<QString, QByteArray> &notes() const { return m_notes; }
    /// An empty value removes the note. One whose key ends in "/N" is seat N's, and goes if that join is undone.
    Result<void> setNote(const QString &key, const QByteArray &value);

    /// Picks up what another window or a subcommand has written.
    Result<void> reload();
    /// Gives the archive the moves and notes that it has lost of this match. True if there were such moves.
    bool storeAgain();

signals:
    /// After any move, also a secret one: compare a view before showing or sending it.
    void changed();
    void publicViewChanged();
    void summaryChanged();
    void notesChanged();

private:
    /// A log only grows, so an older copy has been written over the archive.
    bool isAheadOf(const Result<Replay> &stored) const
    {
        return stored && stored->file.moves.size() < m_file.moves.size();
    }
    void announce(const Summary &summary);

    Archive &m_archive;
    const Clock &m_clock;
    Dice &m_dice;
    MatchFile m_file;
    Game m_game;
    PublicView m_publicView;
    Summary m_summary;
    QHash<QString, QByteArray> m_notes;
};

} // namespace goodcard
