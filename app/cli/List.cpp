#include "app/cli/Commands.h"
#include "core/common/Text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace goodcard::cli {

Status list(const Invocation &call)
{
    Result<QList<Listing>> listings =
        call.readArchive().and_then([](Archive &&archive) { return archive.list(Archive::All); });
    if (!listings)
        return refuse(listings.error());
    std::ranges::reverse(*listings);

    QJsonArray json;
    QString text;
    for (const Listing &listing : std::as_const(*listings)) {
        json.append(QJsonObject{{"id", listing.id},
                                {"game", gameWord(listing.game)},
                                {"players", QJsonArray::fromStringList(listing.players)},
                                {"over", listing.over}});
        const QStringList columns{listing.id, gameTitle(listing.game),
                                  listing.over ? CommandText::tr("finished") : CommandText::tr("in progress"),
                                  labelsFor(listing.players).join(", ")};
        text += columns.join('\t') + '\n';
    }
    return call.has("json") ? printJson(QJsonDocument(json)) : print(text.toUtf8());
}

} // namespace goodcard::cli
