#include "ui/setup/Rematch.h"

namespace goodcard {

namespace {

Setup again(const goodboy::PublicView &former, const QStringList &players, const QDateTime &now, Dice &dice)
{
    const qint64 length = former.startsAt.secsTo(former.endsAt);
    goodboy::Setup setup{.players = players,
                         .rules = former.rules,
                         .firstHandler = dice.roll(int(players.size())),
                         .startsAt = now,
                         .endsAt = length > 0 ? now.addSecs(length) : QDateTime()};
    if (former.commands != goodboy::usualCommands())
        setup.commands = former.commands;
    return setup;
}

Setup again(const bestcard::PublicView &former, const QStringList &players, const QDateTime &now, Dice &)
{
    return bestcard::Setup{players, former.rules, now};
}

} // namespace

Result<void> startRematch(Desk &desk, const Match &match)
{
    const QList<bool> seated = seatedOf(match.publicView());
    QStringList players;
    QStringList ids;
    for (Seat seat = 0; seat < seated.size(); ++seat) {
        if (seated[seat]) {
            players.append(match.summary().players[seat]);
            ids.append(match.playerIds().value(seat));
        }
    }
    const auto setUp = [&](const auto &view) { return again(view, players, desk.clock().now(), desk.dice()); };
    return desk.startMatch(std::visit(setUp, match.publicView()), ids);
}

} // namespace goodcard
