#include "core/match/Game.h"

#include "core/bestcard/Prepare.h"
#include "core/bestcard/Rules.h"
#include "core/common/Referee.h"
#include "core/goodboy/Prepare.h"
#include "core/goodboy/Rules.h"
#include "core/goodboy/Tally.h"

namespace goodcard {

namespace {

// Game's members hide the games' functions of the same names, so these reach them by argument type.
constexpr auto started = [](const auto &setup) { return start(setup); };
constexpr auto publicViewOf = [](const auto &state) -> PublicView { return publicView(state); };
constexpr auto seatViewsOf = [](const auto &state) {
    const auto views = seatViews(state);
    return QList<SeatView>(views.begin(), views.end());
};
constexpr auto finalViewOf = [](const auto &state) { return finalView(state); };
constexpr auto secretsIn = [](const auto &state) { return holdsSecrets(state); };

constexpr auto checkNameIn = []<class Move>(const Move &move) -> Objection {
    if constexpr (std::is_same_v<Move, Join> || std::is_same_v<Move, Rename>)
        return checkNewName(move.name);
    return {};
};

template <class State> Attempt advance(State &state, QJsonObject &json, const QDateTime &now, Dice *liveDice)
{
    using Move = std::conditional_t<std::is_same_v<State, goodboy::State>, goodboy::Move, bestcard::Move>;
    Result<Stamped<Move>> stamped = readMove<Move>(json);
    if (!stamped)
        return Result<void>(failure(stamped.error()));
    if (liveDice)
        prepare(state, *stamped, now, *liveDice);
    auto next = apply(state, stamped->move, stamped->at);
    if (!next)
        return next.error();
    if (const Objection objection = liveDice ? std::visit(checkNameIn, stamped->move) : Objection())
        return *objection;
    if constexpr (std::is_same_v<State, goodboy::State>) {
        if (const Objection objection = liveDice ? checkLive(state, stamped->move, now) : Objection())
            return *objection;
    }
    state = std::move(*next);
    json = writeStamped(*stamped);
    return {};
}

} // namespace

Game::Game(State state)
    : m_state(std::move(state))
{
}

Result<Game> Game::start(const Setup &setup)
{
    return std::visit(
        [](const auto &chosen) -> Result<Game> {
            auto state = started(chosen);
            if (!state)
                return failure(describe(state.error()));
            return Game(std::move(*state));
        },
        setup);
}

Result<QJsonObject> Game::replay(const QJsonObject &move)
{
    QJsonObject stored = move;
    return std::visit([&](auto &state) { return advance(state, stored, {}, nullptr); }, m_state).worded().map([&] {
        return stored;
    });
}

Attempt Game::attempt(QJsonObject &move, const QDateTime &now, Dice &dice)
{
    return std::visit([&](auto &state) { return advance(state, move, now, &dice); }, m_state);
}

PublicView Game::publicView() const
{
    return std::visit(publicViewOf, m_state);
}

QList<SeatView> Game::seatViews() const
{
    return std::visit(seatViewsOf, m_state);
}

std::optional<FinalView> Game::finalView() const
{
    return std::visit(
        [](const auto &state) {
            return state.play.isOver() ? std::optional<FinalView>(finalViewOf(state)) : std::nullopt;
        },
        m_state);
}

Summary Game::summary() const
{
    Summary summary{.game = kind()};
    std::visit(
        [&](const auto &state) {
            summary.players = namesIn(state);
            summary.people = state.people.first(summary.players.size());
            summary.startedAt = state.startsAt;
            summary.over = state.play.isOver();
            if (summary.over) {
                const auto view = finalViewOf(state);
                summary.endedAt = view.endedAt;
                summary.results = resultsOf(view);
            }
        },
        m_state);
    // Once the telling has begun, no clock is running.
    if (const auto *state = std::get_if<goodboy::State>(&m_state); state && !state->isTelling()) {
        summary.deadline = state->endsAt;
        if (summary.over)
            summary.endedAt = countsAt(*state, summary.endedAt);
    }
    return summary;
}

bool Game::isOver() const
{
    return std::visit([](const auto &state) { return state.play.isOver(); }, m_state);
}

int Game::depth() const
{
    return std::visit([](const auto &state) { return state.history.depth(); }, m_state);
}

bool Game::holdsSecrets() const
{
    return std::visit(secretsIn, m_state);
}

Objection checkNewMatch(const Setup &setup, const QDateTime &now)
{
    const auto *goodBoy = std::get_if<goodboy::Setup>(&setup);
    if (goodBoy && goodBoy->endsAt.isValid() && goodBoy->endsAt <= now)
        return Refusal::EndsInPast;
    if (goodBoy && goodBoy->rules.secret && goodBoy->players.size() < goodboy::minSecretPlayers)
        return Refusal::SecretNeedsThree;
    const QStringList players = std::visit([](const auto &chosen) { return chosen.players; }, setup);
    for (const QString &name : players) {
        if (const Objection objection = checkNewName(name))
            return objection;
    }
    return {};
}

} // namespace goodcard
