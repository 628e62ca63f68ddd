#include "core/match/MatchFile.h"

#include "core/common/Fields.h"
#include "core/common/Text.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QStringDecoder>
#include <QUuid>

namespace goodcard {

namespace {

constexpr std::array formatWords{"goodcard-match"};

/// Hands a value over as it is, for a check that needs more than its key.
struct RawJson {
    static Result<QJsonValue> read(const QJsonValue &json, QLatin1String) { return json; }
    static QJsonValue write(const QJsonValue &json) { return json; }
};

tl::unexpected<QString> faultInMove(qsizetype index, const QString &cause)
{
    // Programs look for these words, so they are not translated.
    return failure(QStringLiteral("move %1: %2").arg(QString::number(index + 1), cause));
}

Result<QJsonObject> parseObject(const QByteArray &bytes)
{
    const bool isExport = bytes.startsWith("{\n \"format\":\"goodcard-match\",\n");
    if (bytes.size() > (isExport ? maxExportBytes : maxMatchFileBytes))
        return failure(FileText::tr("A match file has at most 16 MiB, or 64 MiB as Good Card wrote it."));
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QByteArray utf8 = QString(decoder(bytes)).toUtf8();
    if (decoder.hasError() || utf8.contains('\0'))
        return failure(Text::tr("The text is not UTF-8, nor UTF-16 with a byte-order mark."));
    if (utf8.trimmed().isEmpty())
        return failure(FileText::tr("The file is empty."));

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = utf8.left(error.offset).count('\n') + 1;
        return failure(
            FileText::tr("The JSON is broken near line %1: %2.").arg(QString::number(line), error.errorString()));
    }
    return document.object();
}

Result<void> checkFormat(const QJsonObject &object)
{
    Fields header(object);
    int format = 0;
    header.required("format", format, codec::Word<int>{formatWords});
    if (!header.error().isEmpty())
        return failure(FileText::tr("This is not a Good Card match file: its “format” is not \"goodcard-match\"."));
    int version = 0;
    header.required("version", version, codec::Number{1, std::numeric_limits<int>::max()});
    if (!header.error().isEmpty())
        return failure(header.error());
    if (version > matchFileVersion)
        return failure(
            FileText::tr("The file is version %1, which is newer than this Good Card can read.").arg(version));
    return {};
}

int versionFor(const QJsonObject &setup, const QList<QJsonObject> &moves)
{
    const auto hasAny = [](const QJsonObject &object, std::initializer_list<QStringView> keys) {
        return std::ranges::any_of(keys, [&](QStringView key) { return object.contains(key); });
    };
    const auto hasMove = [&](const QStringList &types) {
        return std::ranges::any_of(moves,
                                   [&](const QJsonObject &move) { return types.contains(move[u"type"].toString()); });
    };
    const auto hasDetails = [&](const QJsonObject &move) {
        return hasAny(move, {u"command", u"quote", u"happenedAt"});
    };
    const auto namesAPerson = [](const QJsonObject &move) { return move.contains(u"player"); };
    const QJsonObject rules = setup[u"rules"].toObject();

    // The other moves of a telling cannot come without its start.
    if (hasAny(rules, {u"openStart"}) || hasMove({"start-telling", "real-cards", "rejoin"})
        || std::ranges::any_of(moves, namesAPerson))
        return 3;
    if (hasAny(rules, {u"followCard", u"onHonour", u"playOff"}) || std::ranges::any_of(moves, hasDetails)
        || hasMove({"dispute", "uphold", "sit-out", "sit-in", "set-rules", "change-verdict"}))
        return 2;
    return 1;
}

QByteArray compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// `"key":value`, as it stands inside an object.
QByteArray member(const QString &key, const QJsonValue &value)
{
    return compact({{key, value}}).sliced(1).chopped(1);
}

/// JSON objects are sorted by key, but a person looks for a move's type first.
QByteArray moveLine(QJsonObject move)
{
    const QByteArray type = member("type", move.take("type"));
    return '{' + type + (move.isEmpty() ? "" : ",") + compact(move).sliced(1);
}

} // namespace

bool endsAMatch(const QJsonObject &move)
{
    const QString type = move[u"type"].toString();
    return type == QLatin1String(Finish::type) || type == QLatin1String(goodboy::Totals::type);
}

bool leadsToResult(const QJsonObject &move)
{
    using namespace goodboy;
    static const QStringList types{StartTelling::type, Tell::type, Untell::type, Retell::type, Withdraw::type};
    return endsAMatch(move) || types.contains(move[u"type"].toString());
}

bool hasRoomFor(const QJsonObject &move, qsizetype movesBefore)
{
    constexpr int longestTelling = 2'000;
    if (endsAMatch(move))
        return movesBefore <= maxMoves + longestTelling;
    return movesBefore < maxMoves + (leadsToResult(move) ? longestTelling : 0);
}

QJsonObject writeSetup(const Setup &setup)
{
    Fields json;
    GameKind kind = kindOf(setup);
    json.required("game", kind, codec::Word<GameKind>{gameWords});
    std::visit([&](auto chosen) { chosen.fields(json); }, setup);
    return json.object();
}

Result<Setup> readSetup(const QJsonObject &object)
{
    Fields json(object);
    GameKind kind = GameKind::GoodBoy;
    json.required("game", kind, codec::Word<GameKind>{gameWords});
    Setup setup = kind == GameKind::GoodBoy ? Setup(goodboy::Setup()) : Setup(bestcard::Setup());
    std::visit([&](auto &chosen) { chosen.fields(json); }, setup);
    if (!json.error().isEmpty())
        return failure(json.error());
    return setup;
}

Result<MatchFile> parseMatchFile(const QByteArray &bytes)
{
    const Result<QJsonObject> object = parseObject(bytes);
    const Result<Setup> setup = object.and_then(checkFormat).and_then([&] { return readSetup(*object); });
    if (!setup)
        return failure(setup.error());

    MatchFile file{.setup = *setup};
    Fields json(*object);
    QJsonValue moves;
    json.optional("id", file.id, codec::String());
    json.optional("playerIds", file.playerIds, codec::List<codec::String>());
    json.required("moves", moves, RawJson());
    if (!json.error().isEmpty())
        return failure(json.error());
    if (!isValidId(file.id) || !std::ranges::all_of(file.playerIds, isValidId))
        return failure(describe(Refusal::BadId));
    if (!moves.isArray())
        return failure(codec::notAList(QLatin1String("moves")));

    const QJsonArray list = moves.toArray();
    for (qsizetype index = maxMoves; index < list.size(); ++index) {
        if (!hasRoomFor(list.at(index).toObject(), index))
            return failure(FileText::tr("A match has at most 100,000 moves."));
    }
    for (const auto move : list) {
        if (!move.isObject())
            return faultInMove(file.moves.size(), FileText::tr("A move must be an object with a “type”."));
        file.moves.append(move.toObject());
    }
    return file;
}

Result<Replay> replay(MatchFile file)
{
    Result<Game> game = Game::start(file.setup);
    if (!game)
        return failure(game.error());
    for (qsizetype index = 0; index < file.moves.size(); ++index) {
        const Result<QJsonObject> stored = game->replay(file.moves.at(index));
        if (!stored)
            return faultInMove(index, stored.error());
        file.moves[index] = *stored;
    }
    return Replay{std::move(file), std::move(*game)};
}

Result<Replay> loadMatchFile(const QString &path)
{
    const QString source = QDir::toNativeSeparators(path);
    const auto withPath = [&](const QString &cause) { return source + ": " + cause; };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(withPath(Text::tr("The file cannot be read: %1.").arg(file.errorString())));
    Result<Replay> loaded = parseMatchFile(file.read(maxExportBytes + 1)).and_then(replay).map_error(withPath);
    if (loaded)
        loaded->source = source;
    return loaded;
}

QByteArray writeMatchFile(const MatchFile &file)
{
    const QJsonObject setup = writeSetup(file.setup);
    QByteArrayList members{member("format", formatWords[0]), member("version", versionFor(setup, file.moves))};
    if (!file.id.isEmpty())
        members.append(member("id", file.id));
    for (auto field = setup.begin(); field != setup.end(); ++field)
        members.append(member(field.key(), field.value()));
    if (!file.playerIds.isEmpty())
        members.append(member("playerIds", QJsonArray::fromStringList(file.playerIds)));

    QByteArrayList lines;
    for (const QJsonObject &move : file.moves)
        lines.append("\n  " + moveLine(move));
    members.append("\"moves\":[" + lines.join(',') + "\n ]");
    return "{\n " + members.join(",\n ") + "\n}\n";
}

QString idFromContent(const Replay &replay)
{
    // Archives hold ids made this way, so neither the namespace nor the spelling of version 1 may change.
    static constexpr QUuid space(0x6f1c0d52, 0x9a3e, 0x4b7d, 0x8c, 0x21, 0x5e, 0x0b, 0x77, 0xd4, 0xa9, 0x13);
    const QByteArray content = writeMatchFile({.setup = replay.file.setup, .moves = replay.file.moves});
    return QUuid::createUuidV5(space, content).toString(QUuid::WithoutBraces);
}

} // namespace goodcard
