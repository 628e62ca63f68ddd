#include "app/cli/Commands.h"
#include "core/common/Text.h"
#include "ui/common/GoodBoyWords.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace goodcard::cli {

namespace {

std::optional<Seat> handlerIn(const PublicView &view)
{
    const auto *goodBoy = std::get_if<goodboy::PublicView>(&view);
    return goodBoy && goodBoy->card ? goodBoy->card->handler : std::nullopt;
}

QJsonObject scoreJson(const PublicView &view)
{
    const Standings standings = standingsOf(view);
    QJsonArray scores;
    QJsonArray winners;
    for (const Standing &standing : standings) {
        scores.append(standing.score);
        if (standing.winner)
            winners.append(standing.seat + 1);
    }
    QJsonObject json{{"game", gameWord(kindOf(view))}, {"over", isOver(view)}, {"winners", winners}};
    if (!standings.isEmpty())
        json.insert("scores", scores);
    if (const std::optional<Seat> handler = handlerIn(view)) {
        json.insert("handler", *handler + 1);
        json.insert("gaps", gapsIn(std::get<goodboy::PublicView>(view).card->events));
    }
    return json;
}

QString scoreText(const PublicView &view)
{
    const Standings standings = standingsOf(view);
    QStringList lines{gameTitle(kindOf(view))};
    for (const Standing &standing : byRank(standings))
        lines.append(QString::number(standing.score).rightJustified(5) + "  " + standing.name);
    if (standings.isEmpty())
        lines.append(CommandText::tr("The X’s stay hidden until the match is over."));
    else if (isOver(view))
        lines.append(words::winners(standings));
    else if (const std::optional<Seat> handler = handlerIn(view))
        lines.append(Text::tr("%1 has the card.").arg(isolated(namesOf(view).value(*handler))));
    else
        lines.append(CommandText::tr("The match is still on."));
    return lines.join('\n') + '\n';
}

} // namespace

Status score(const Invocation &call)
{
    const Result<Replay> replay = loadMatchFile(call.operands().first());
    if (!replay)
        return refuse(replay.error());
    const PublicView view = replay->game.publicView();
    return call.has("json") ? printJson(QJsonDocument(scoreJson(view))) : print(scoreText(view).toUtf8());
}

} // namespace goodcard::cli
