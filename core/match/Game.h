#pragma once

#include "core/bestcard/State.h"
#include "core/common/Result.h"
#include "core/goodboy/State.h"
#include "core/match/Summary.h"

#include <QJsonObject>

namespace goodcard {

class Dice;

/// The state of either game, taking moves as JSON and giving out only views. A cheap value.
class Game {
public:
    static Result<Game> start(const Setup &setup);

    /// Applies a recorded move, and returns it spelt the one way that is stored. A refusal changes nothing.
    Result<QJsonObject> replay(const QJsonObject &move);
    /// The same for a move made now, which is first stamped and dealt. It leaves `move` as it is stored.
    Attempt attempt(QJsonObject &move, const QDateTime &now, Dice &dice);

    GameKind kind() const { return kindOf(m_state); }
    PublicView publicView() const;
    /// By seat. They come all at once, since they share most of the work.
    QList<SeatView> seatViews() const;
    /// Nothing until the match is over.
    std::optional<FinalView> finalView() const;
    Summary summary() const;
    bool isOver() const;
    /// How many moves undo could take back. It counts secret moves too.
    int depth() const;
    bool holdsSecrets() const;

private:
    using State = std::variant<goodboy::State, bestcard::State>;
    explicit Game(State state);

    State m_state;
};

/// What a match that starts now is refused for, although the rules would replay it.
Objection checkNewMatch(const Setup &setup, const QDateTime &now);

} // namespace goodcard
