// The part of Table that turns deeds into moves, whoever they come from.

#include "core/goodboy/Doubts.h"
#include "core/table/Table.h"

namespace goodcard {

namespace {

/// Whether the winners wait to be announced: in best card! after the last reveal, in Good Boy! for a tie to be settled.
bool hasFinale(const PublicView &before, const PublicView &ended)
{
    if (const auto *table = std::get_if<bestcard::PublicView>(&ended))
        return table->rounds.size() > std::get<bestcard::PublicView>(before).rounds.size()
            && table->rounds.last().counted;
    const auto &table = std::get<goodboy::PublicView>(ended);
    return !table.rules.catchesBreakTies && catchesWouldSettleTie(table);
}

/// Undo or redo may bring back a seat whose phone has taken another since. The phone stays where it is.
void keepOneSeatEach(Annex &annex, const QList<bool> &before, const QList<bool> &after)
{
    for (const Seat returned : seatsOf(after)) {
        const QByteArray phone = annex.seats.value(returned).phone;
        if (before.value(returned) || phone.isEmpty())
            continue;
        for (const Seat other : seatsOf(before)) {
            if (annex.seats.value(other).phone == phone)
                annex.seats[returned].phone.clear();
        }
    }
}

} // namespace

Attempt Table::commit(const QJsonObject &move, const Match::Amendment &amend)
{
    return m_match->attempt(move, [&](Annex &annex, const Game &after) {
        m_queue.follow(annex, move[u"type"].toString(), after);
        m_steward.follow(annex, move[u"type"].toString(), after);
        keepOneSeatEach(annex, seatedOf(m_match->publicView()), seatedOf(after.publicView()));
        if (after.isOver() != m_match->summary().over)
            annex.untold = after.isOver() && hasFinale(m_match->publicView(), after.publicView());
        if (amend)
            amend(annex, after);
    });
}

Attempt Table::attemptFrom(const Origin &origin, const QJsonObject &move, const Match::Amendment &amend)
{
    // The rules allow corrections after the end, but those are the host's.
    if (origin.isPhone && summary().over && !hasRef(origin.ref))
        return Refusal::MatchOver;
    return commit(move, amend);
}

Attempt Table::attempt(const bestcard::StartRound &move)
{
    skipBuildUp();
    m_queue.keepPromises(true);
    const qsizetype round = m_ahead.bestCard() ? m_ahead.bestCard()->rounds.size() : 0;
    return commit(writeMove(round < m_deals.size() ? bestcard::StartRound{.deal = m_deals.at(round)} : move));
}

Attempt Table::attempt(const bestcard::Ballot &move, const Origin &origin)
{
    if (hasRef(origin.ref))
        return {};
    if (origin.isPhone && m_told.round() && m_told.round()->vote == move.vote) {
        const std::optional<bestcard::Choice> cast = std::get<bestcard::SeatView>(seatView(move.seat)).ballot;
        if (cast == move.choice)
            return {};
        if (cast && origin.at.isValid() && origin.at < lastLaptopBallot(move.seat))
            return Refusal::LaptopBallotStands;
    }
    // Only a phone's ballot has a ref, which is how `lastLaptopBallot` tells them apart.
    return attemptFrom(origin, writeMove(move, {}, origin.ref),
                       origin.isPhone ? Steward::letPhonesLead : Match::Amendment());
}

QDateTime Table::lastLaptopBallot(Seat seat) const
{
    const QList<QJsonObject> &moves = m_match->file().moves;
    const auto cast = std::find_if(moves.crbegin(), moves.crend(), [&](const QJsonObject &move) {
        return move[u"type"] == bestcard::Ballot::type && move[u"seat"] == seat + 1 && !move.contains(u"ref");
    });
    return cast == moves.crend() ? QDateTime() : QDateTime::fromString((*cast)[u"at"].toString(), Qt::ISODate);
}

Attempt Table::attempt(const Look &move, const Origin &origin)
{
    // A reading of the card may arrive after the end, and is for the rules to judge.
    if (move.readCard)
        return commit(writeMove(move, origin.at, origin.ref));
    if (origin.isPhone && m_told.bestCard() && !summary().over) {
        const bestcard::OpenRoundView *round = m_told.round();
        const bool isLate = origin.round && (!round || round->serial != origin.round);
        // The laptop shows how often a player has looked, and a nervous holder must not stand out.
        if (isLate || (round && round->looks.value(move.seat) > 0))
            return {};
    }
    return attemptFrom(origin, writeMove(move));
}

Attempt Table::attempt(const Undo &move)
{
    return m_ahead.phase() == Phase::Telling ? m_teller.takeBack() : commit(writeMove(move));
}

Attempt Table::rename(Seat seat, const QString &name)
{
    const QString formerId = playerIds().value(seat);
    const QString formerName = summary().players.value(seat);
    const Attempt made = name.trimmed() == formerName ? Attempt() : attempt(Rename{seat, name});
    if (made)
        emit renamed(seat, formerId, formerName);
    return made;
}

Attempt Table::enter(goodboy::EntryKind kind, Seat author, Seat other, const goodboy::Details &details,
                     const Origin &origin)
{
    if (origin.wantsDoubts && !hasRef(origin.ref) && !summary().over) {
        if (Attempt likely = checkLikely(*m_ahead.goodBoy(), author, other); !likely)
            return likely;
    }
    return attemptFrom(origin, writeEntry(kind, author, other, origin.at, origin.ref, details));
}

int Table::entryMadeBy(const QString &ref, Seat author) const
{
    SeatView view = m_match->seatView(author);
    MatchFile file = m_match->file();
    const auto made = std::find_if(file.moves.crbegin(), file.moves.crend(),
                                   [&](const QJsonObject &move) { return move[u"ref"] == ref; });
    if (made != file.moves.crbegin()) { // The first answer was lost, and play has gone on.
        file.moves.resize(file.moves.crend() - made);
        view = replay(file).map([&](const Replay &then) { return then.game.seatViews().at(author); }).value_or(view);
    }

    int latest = 0;
    for (const goodboy::Fact &fact : std::as_const(std::get<goodboy::SeatView>(view).entries))
        latest = std::max(latest, fact.entry);
    return latest;
}

/// A ballot that the laptop shows as it arrives from a phone would not be private.
Attempt Table::hideBallots()
{
    const bestcard::PublicView *view = m_ahead.bestCard();
    return view && view->rules.openBallots ? attempt(bestcard::SetBallots{false}) : Attempt();
}

Attempt Table::seatPhone(Seat seat, const QByteArray &phone)
{
    const QByteArray former = locks().phoneOf(seat);
    const Attempt seated = hideBallots().then([&] { return locks().setPhone(seat, phone); });
    if (seated)
        emit phoneSeated(phone, former);
    return seated;
}

Attempt Table::freePhone(Seat seat)
{
    if (m_ahead.usesPins())
        return Refusal::TakesTwoPlayers;
    return locks().setPhone(seat, {});
}

std::optional<Seat> Table::leaverNamed(const QString &name, const QByteArray &phone) const
{
    const QList<bool> seated = seatedOf(m_ahead.view);
    const QStringList labels = namesOf(m_ahead.view);
    std::optional<Seat> leaver;
    for (Seat seat = 0; seat < seated.size(); ++seat) {
        const bool isNamed = nameKey(summary().players.at(seat)) == nameKey(name) || labels.at(seat) == name;
        const bool hadPhone = !phone.isEmpty() && locks().phoneOf(seat) == phone;
        if (!seated[seat] && isNamed && (!leaver || hadPhone))
            leaver = seat;
    }
    return leaver;
}

std::optional<Seat> Table::freeSeatNamed(const QString &name) const
{
    for (const Seat seat : summary().over ? QList<Seat>() : seatsOf(seatedOf(m_ahead.view))) {
        const SeatState player = m_ahead.seats.at(seat);
        if (player.place == PlayedAt::Laptop && !player.hasPin
            && nameKey(namesOf(m_ahead.view).at(seat)) == nameKey(name))
            return seat;
    }
    return {};
}

} // namespace goodcard
