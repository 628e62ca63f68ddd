#pragma once

#include "core/common/MoveJson.h"
#include "core/match/Annex.h"
#include "core/match/MatchFile.h"

#include <QObject>

namespace goodcard {

class Archive;
class Clock;

/// A match in the archive, and the only way to change one: stamp, apply, commit, and only then announce.
class Match : public QObject {
    Q_OBJECT
public:
    Match(Replay stored, AnnexRows annex, Archive &archive, const Clock &clock, Dice &dice);

    const QString &id() const { return m_file.id; }
    GameKind kind() const { return m_game.kind(); }
    const Game &game() const { return m_game; }
    const PublicView &publicView() const { return m_publicView; }
    /// `seat` must be one of the match.
    const SeatView &seatView(Seat seat) const { return m_seatViews.at(seat); }
    const Summary &summary() const { return m_summary; }
    const QStringList &playerIds() const { return m_file.playerIds; }
    /// The whole log, for saving. Ask the user first if the game `holdsSecrets`.
    const MatchFile &file() const { return m_file; }

    /// Changes the annex in the transaction of a move. It is given the game as the move leaves it.
    using Amendment = std::function<void(Annex &, const Game &after)>;
    /// On failure nothing changes. A move whose "ref" is already in the log succeeds without being made again.
    Attempt attempt(QJsonObject move, const Amendment &amend = {});
    bool hasRef(const QJsonValue &ref) const;

    const Annex &annex() const { return m_annex; }
    Result<void> changeAnnex(const std::function<void(Annex &)> &edit);

    /// Picks up what a subcommand or another copy has added.
    Result<void> reload();

signals:
    /// Also in secret: compare a view before showing or sending it. `move` is the type of the move that was just made
    /// here, and empty if the annex has changed or another program has written.
    void changed(const QString &move);
    void annexChanged();
    void summaryChanged();

private:
    /// The rows to write for that annex. An empty one is to be removed.
    AnnexRows changesFor(const Annex &annex) const;
    void takeGame(Game game);
    void announce(const Annex &annex, const Summary &summary, const QString &move);

    Archive &m_archive;
    const Clock &m_clock;
    Dice &m_dice;
    MatchFile m_file;
    Game m_game;
    PublicView m_publicView;
    QList<SeatView> m_seatViews;
    Summary m_summary;
    AnnexRows m_storedRows;
    Annex m_annex;
};

} // namespace goodcard
