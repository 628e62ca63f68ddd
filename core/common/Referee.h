#pragma once

#include "core/common/Moves.h"

#include <tl/expected.hpp>

#include <variant>

// What the two games' rules do alike. A State has `names`, `people`, `corrections`, `play` and `history`.
namespace goodcard::referee {

/// Keeps undo's books around `act(state, move)`, which changes the copy that it is handed or objects.
template <class State, class Move, class Act> tl::expected<State, Refusal> judge(State state, const Move &move, Act act)
{
    const Objection objection = std::visit(
        [&]<class M>(const M &made) -> Objection {
            if (M::role == Role::Play && state.play.isOver())
                return Refusal::MatchOver;
            if (M::role != Role::Aside)
                state.history.remember(state.play, M::type);
            return act(state, made);
        },
        move);
    if (objection)
        return tl::make_unexpected(*objection);
    return state;
}

template <class State> Objection undo(State &state)
{
    if (!state.history.previous())
        return Refusal::NothingToUndo;
    state.history.undo(state.play);
    return {};
}

template <class State> Objection redo(State &state)
{
    if (!state.history.next())
        return Refusal::NothingToRedo;
    state.history.redo(state.play);
    return {};
}

template <class State> Objection rename(State &state, const Rename &move)
{
    if (const Objection objection = checkSeat(state.play.seated, move.seat))
        return objection;
    if (!isValidName(move.name))
        return Refusal::BadName;
    if (!isValidId(move.player))
        return Refusal::BadId;
    state.names[move.seat] = move.name.trimmed();
    state.people[move.seat] = move.player;
    return {};
}

template <class State> Objection seatJoiner(State &state, const Join &move)
{
    if (!isValidName(move.name))
        return Refusal::BadName;
    // `names` outlives undo, so it may still hold the name of a join that was taken back.
    state.names.resize(state.play.seated.size());
    state.names.append(move.name.trimmed());
    state.people.resize(state.play.seated.size());
    state.people.append(QString());
    state.play.seated.append(true);
    return {};
}

template <class State> Objection seatAgain(State &state, const Rejoin &move)
{
    if (const Objection objection = checkSeat(state.play.seated, move.seat))
        return objection;
    if (state.play.seated.at(move.seat))
        return Refusal::HasNotLeft;
    state.play.seated[move.seat] = true;
    return {};
}

template <class State> Objection countCorrection(State &state)
{
    if (++state.corrections > maxCorrections)
        return Refusal::TooManyCorrections;
    return {};
}

template <class State> Objection seatPlayers(State &state, const QStringList &players)
{
    for (const QString &name : players) {
        if (const Objection objection = seatJoiner(state, {name}))
            return objection;
    }
    return {};
}

} // namespace goodcard::referee

namespace goodcard {

/// The names as typed, by seat.
template <class State> QStringList namesIn(const State &state)
{
    return state.names.first(state.play.seated.size());
}

} // namespace goodcard
