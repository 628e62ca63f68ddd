#include "app/cli/Commands.h"
#include "core/common/Text.h"
#include "ui/records/FameWords.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace goodcard::cli {

namespace {

QJsonObject recordJson(const FameEntry &entry, std::optional<GameKind> game)
{
    const Record &record = entry.record(game);
    QJsonObject json{{"matches", record.matches},
                     {"wins", record.wins},
                     {"sharedWins", record.sharedWins},
                     {"streak", record.streak},
                     {"longestStreak", record.longestStreak}};
    if (game == GameKind::BestCard) {
        json.insert("bestCardsHeld", record.bestCardsHeld);
        json.insert("bluffsWon", record.bluffsWon);
        json.insert("ballotsCast", record.ballotsCast);
        json.insert("ballotsRight", record.ballotsRight);
    } else if (game == GameKind::GoodBoy) {
        json.insert("catchesMade", record.catchesMade);
        json.insert("catchesSuffered", record.catchesSuffered);
        json.insert("caughtMostBy", QJsonArray::fromStringList(entry.nemeses));
    }
    return json;
}

QJsonObject hallJson(const HallOfFame &hall)
{
    QJsonArray players;
    const QList<Placing> placings = ranking(hall, Measure::Wins);
    for (const Placing &placing : placings) {
        const FameEntry &entry = hall.players[placing.entry];
        QJsonObject games;
        for (const GameKind game : {GameKind::GoodBoy, GameKind::BestCard})
            games.insert(gameWord(game), recordJson(entry, game));
        QJsonObject player = recordJson(entry, {});
        player.insert("name", entry.name);
        player.insert("label", entry.label);
        player.insert("rank", placing.rank);
        player.insert("games", games);
        players.append(player);
    }
    return {{"matches", hall.matches.size()}, {"players", players}};
}

QString hallText(const HallOfFame &hall)
{
    QStringList lines{Text::tr("Hall of fame"), words::finishedMatches(int(hall.matches.size()))};
    const QList<Placing> placings = ranking(hall, Measure::Wins);
    for (const Placing &placing : placings) {
        const FameEntry &entry = hall.players[placing.entry];
        lines.append('\n' + QString::number(placing.rank).rightJustified(3) + "  " + entry.label);
        for (const GameKind game : {GameKind::GoodBoy, GameKind::BestCard}) {
            if (entry.record(game).matches > 0)
                lines.append("     " + gameTitle(game) + "\n       " + words::feats(entry, game).join("\n       "));
        }
    }
    return lines.join('\n') + '\n';
}

} // namespace

Status stats(const Invocation &call)
{
    const Result<HallOfFame> hall = call.readArchive().and_then([](Archive &&archive) { return hallOfFame(archive); });
    if (!hall)
        return refuse(hall.error());
    return call.has("json") ? printJson(QJsonDocument(hallJson(*hall))) : print(hallText(*hall).toUtf8());
}

} // namespace goodcard::cli
