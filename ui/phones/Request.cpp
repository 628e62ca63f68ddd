#include "ui/phones/Request.h"

#include "core/bestcard/Json.h"
#include "ui/phones/Limits.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace goodcard::phones {

namespace {

using What = decltype(Request::what);

std::optional<int> counted(const QJsonValue &value)
{
    return value.toInt() >= 1 ? std::optional(value.toInt()) : std::nullopt;
}

std::optional<What> readHello(const QJsonObject &json)
{
    static const QRegularExpression isToken("\\A[0-9a-f]{32}\\z");
    const QString token = json[u"token"].toString();
    if (!isToken.match(token).hasMatch())
        return {};
    return Hello{json[u"code"].toString(), token.toLatin1(), json[u"language"].toString()};
}

/// Null unless it can be stored.
QDateTime timeIn(const QJsonObject &json)
{
    constexpr qint64 year9999 = 253'370'764'800'000;
    const qint64 when = json[u"when"].toInteger();
    return when > 0 && when < year9999 ? QDateTime::fromMSecsSinceEpoch(when).toUTC() : QDateTime();
}

std::optional<QString> optionalText(const QJsonValue &value)
{
    return value.isString() ? std::optional(value.toString().simplified()) : std::nullopt;
}

std::optional<What> readEntry(const QJsonObject &json, goodboy::EntryKind kind)
{
    const std::optional<int> other = counted(json[u"other"]);
    const std::optional<int> replaces = counted(json[u"entry"]);
    if (!other || !timeIn(json).isValid() || (json.contains(u"entry") && !replaces))
        return {};
    return Entry{.kind = kind,
                 .other = *other - 1,
                 .when = timeIn(json),
                 .justNow = json[u"justNow"].toBool(),
                 .replaces = replaces,
                 .sameTime = json[u"sameTime"].toBool(),
                 .check = json[u"check"].toBool(),
                 .onTheSpot = json[u"onTheSpot"].toBool(),
                 .command = optionalText(json[u"command"]),
                 .quote = optionalText(json[u"quote"])};
}

std::optional<What> readVote(const QJsonObject &json)
{
    const Result<bestcard::Choice> choice = bestcard::ChoiceCodec::read(json[u"for"], QLatin1String("for"));
    const std::optional<int> vote = counted(json[u"vote"]);
    if (!choice || !vote)
        return {};
    return Vote{*choice, *vote, timeIn(json)};
}

std::optional<What> readClaim(const QJsonObject &json)
{
    const std::optional<int> seat = counted(json[u"seat"]);
    if (!seat)
        return {};
    return Claim{*seat - 1, json[u"pin"].toString(), json[u"askHost"].toBool()};
}

std::optional<What> readRetract(const QJsonObject &json)
{
    const std::optional<int> entry = counted(json[u"entry"]);
    if (!entry)
        return {};
    return Retract{*entry};
}

/// The place of `value` among `words`, or -1.
int indexIn(const auto &words, const QJsonValue &value)
{
    const auto found = std::ranges::find_if(words, [&](const char *word) { return value == QLatin1String(word); });
    return found == words.end() ? -1 : int(found - words.begin());
}

std::optional<What> readReady(const QJsonObject &json)
{
    const std::optional<int> round = counted(json[u"round"]);
    if (!round)
        return {};
    return Back{Proposal::Deal, *round, json[u"takeBack"].toBool()};
}

std::optional<What> readCall(const QJsonObject &json)
{
    const int kind = indexIn(proposalWords, json[u"for"]);
    if (kind <= Proposal::Deal)
        return Unknown();
    return Back{Proposal::Kind(kind), json[u"about"].toInt(), json[u"takeBack"].toBool()};
}

std::optional<What> readSay(const QJsonObject &json)
{
    const int card = indexIn(bestcard::cardWords, json[u"card"]);
    if (card < 0 || card >= bestcard::prettyGoodCards)
        return {};
    return Say{bestcard::Card(card)};
}

/// The requests by which phones run a match of best card!
std::optional<What> readTableRequest(const QString &type, const QJsonObject &json)
{
    if (type == u"ready")
        return readReady(json);
    if (type == u"call")
        return readCall(json);
    if (type == u"timer")
        return StartTimer();
    if (type == u"sit-out" || type == u"sit-in")
        return SitOut{type == u"sit-out"};
    if (type == u"leave")
        return GoHome();
    if (type == u"let-in")
        return LetIn{json[u"name"].toString()};
    if (type == u"say")
        return readSay(json);
    return Unknown();
}

std::optional<What> readWhat(const QJsonObject &json)
{
    const QString type = json[u"type"].toString();
    if (type == u"hello")
        return readHello(json);
    if (type == u"ping")
        return Ping();
    if (type == u"sign-up")
        return SignUp{json[u"name"].toString().simplified(), counted(json[u"line"]), counted(json[u"key"])};
    if (type == u"claim")
        return readClaim(json);
    if (type == u"join")
        return AskToJoin{json[u"name"].toString().simplified()};
    if (type == u"never-mind")
        return NeverMind();
    if (type == u"pin")
        return ChoosePin{json[u"pin"].toString(), json[u"keepFormer"].toBool()};
    if (type == u"look")
        return Peek{counted(json[u"round"]), timeIn(json)};
    if (type == u"ballot")
        return readVote(json);
    if (type == u"catch")
        return readEntry(json, goodboy::EntryKind::Catch);
    if (type == u"challenge")
        return readEntry(json, goodboy::EntryKind::Challenge);
    if (type == u"acknowledge")
        return Acknowledge();
    if (type == u"withdraw")
        return readRetract(json);
    if (type.isEmpty())
        return {};
    return readTableRequest(type, json);
}

} // namespace

std::optional<Request> readRequest(const QByteArray &message)
{
    static const QRegularExpression isId("\\A[0-9A-Za-z-]{0,32}\\z");
    if (message.size() > limit::messageBytes)
        return {};
    const QJsonObject json = QJsonDocument::fromJson(message).object();
    const QString id = json[u"id"].toString();
    std::optional<What> what = readWhat(json);
    if (!what || !isId.match(id).hasMatch())
        return {};
    if (id.isEmpty() && !std::holds_alternative<Hello>(*what) && !std::holds_alternative<Ping>(*what))
        return {};
    const std::optional<int> as = counted(json[u"as"]);
    return Request{id, json[u"match"].toString(), std::move(*what), as ? std::optional(*as - 1) : std::nullopt};
}

} // namespace goodcard::phones
