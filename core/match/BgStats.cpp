#include "core/match/BgStats.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace goodcard {

namespace {

/// The same in every play, like the id itself, but every byte makes the QR code harder to scan.
QString shortId(const QString &id)
{
    return QString::fromLatin1(QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha256).first(5).toHex());
}

} // namespace

QString bgStatsLink(const Match &match, const QDateTime &now)
{
    QJsonArray players;
    const Standings standings = standingsOf(match.publicView());
    const auto *goodBoy = std::get_if<goodboy::Setup>(&match.file().setup);
    for (const Standing &standing : standings) {
        // The app is said to fail without `winner` or `startPlayer`. In best card!, nobody starts.
        players.append(QJsonObject{{"name", standing.name},
                                   {"sourcePlayerId", shortId(match.playerIds().value(standing.seat))},
                                   {"score", standing.score},
                                   {"rank", standing.rank},
                                   {"winner", standing.winner},
                                   {"startPlayer", goodBoy && goodBoy->firstHandler == standing.seat}});
    }
    const Summary &summary = match.summary();
    const QDateTime end = std::max(summary.startedAt, summary.endedAt);
    const QJsonObject play{{"sourceName", "Good Card"},
                           {"sourcePlayId", match.id()},
                           {"playDate", (end.isValid() ? end : now).toUTC().toString("yyyy-MM-dd HH:mm:ss")},
                           {"durationMin", summary.startedAt.secsTo(end) / 60},
                           {"game",
                            QJsonObject{{"name", gameTitle(match.kind())},
                                        {"sourceGameId", gameWord(match.kind())},
                                        {"highestWins", match.kind() == GameKind::BestCard},
                                        {"noPoints", false}}},
                           {"players", players}};
    const QByteArray data = QJsonDocument(play).toJson(QJsonDocument::Compact).toPercentEncoding(":,");
    return "https://app.bgstatsapp.com/createPlay.html?data=" + QString::fromLatin1(data);
}

} // namespace goodcard
