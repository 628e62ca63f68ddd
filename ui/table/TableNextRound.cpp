#include "ui/table/Table.h"

#include "core/common/Dice.h"

#include <QJsonDocument>
#include <QUuid>

// The part of Table that keeps moves waiting until the open round has ended.
namespace goodcard {

namespace {

/// A JSON array of moves.
constexpr auto waitingNote = "next-round";

} // namespace

bool Table::isInRound() const
{
    return m_told.round() || m_told.buildUp;
}

QList<QJsonObject> Table::waitingMoves() const
{
    QList<QJsonObject> moves;
    const QJsonArray stored = QJsonDocument::fromJson(m_match->note(waitingNote)).array();
    for (const auto move : stored)
        moves.append(move.toObject());
    return moves;
}

Attempt Table::attemptBetweenRounds(const QList<QJsonObject> &moves)
{
    Result<Replay> trial = replay(m_match->file());
    if (!trial)
        return Result<void>(failure(trial.error()));
    Dice dice(0);
    const auto tryOut = [&](QJsonObject move) { return trial->game.attempt(move, m_clock.now(), dice); };
    if (m_ahead.round())
        tryOut(writeMove(bestcard::VoidRound()));
    QJsonArray waiting;
    for (const QJsonObject &move : waitingMoves()) {
        if (tryOut(move))
            waiting.append(move);
    }
    for (QJsonObject move : moves) {
        if (Attempt tried = tryOut(move); !tried)
            return tried;
        // So that it is not made twice if the app stops between the move and the clearing of the note.
        move.insert("ref", QUuid::createUuid().toString(QUuid::Id128));
        waiting.append(move);
    }
    if (isInRound())
        return m_match->setNote(waitingNote, QJsonDocument(waiting).toJson(QJsonDocument::Compact));
    Attempt made;
    for (const QJsonObject &move : moves)
        made = made.then([&] { return attemptJson(move); });
    return made;
}

void Table::makeWaitingMoves()
{
    // Once the match is over they go on waiting, since a play-off or an undo may reopen it.
    if (isInRound() || isOver(m_ahead.view))
        return;
    for (const QJsonObject &move : waitingMoves())
        check(attemptJson(move));
    check(m_match->setNote(waitingNote, {}));
}

void Table::readNextRound(TableState &state) const
{
    using namespace bestcard;
    if (!state.bestCard())
        return;
    state.joiners.clear();
    state.sittingOutNext = state.bestCard()->sittingOut;
    state.rulesNext = state.bestCard()->rules;
    for (const QJsonObject &json : waitingMoves()) {
        const Result<Stamped<Move>> waiting = readMove<Move>(json);
        if (!waiting || hasRef(json[u"ref"]))
            continue;
        if (const auto *join = std::get_if<Join>(&waiting->move))
            state.joiners.append(join->name);
        else if (const auto *out = std::get_if<SitOut>(&waiting->move))
            state.sittingOutNext.append(out->seat);
        else if (const auto *in = std::get_if<SitIn>(&waiting->move))
            state.sittingOutNext.removeAll(in->seat);
        else if (const auto *change = std::get_if<SetRules>(&waiting->move))
            state.rulesNext = change->rules.appliedTo(state.rulesNext);
    }
}

} // namespace goodcard
