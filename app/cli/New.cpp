#include "app/cli/Commands.h"
#include "core/common/NameList.h"
#include "core/common/Text.h"

#include <QStringDecoder>

namespace goodcard::cli {

namespace {

Result<QString> textOf(const QString &path)
{
    constexpr qint64 mostBytesACharacter = 4;
    QFile file(path);
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return failure(Text::tr("The file cannot be read: %1.").arg(file.errorString()));
    const QByteArray bytes = file.read((maxNameListLength + 2) * mostBytesACharacter);
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && text.size() <= maxNameListLength)
        return failure(Text::tr("The text is not UTF-8, nor UTF-16 with a byte-order mark."));
    return text;
}

Result<QStringList> plainReading(const NameList &list)
{
    if (list.question.isEmpty())
        return list.readings.first().names();
    QStringList choices;
    for (const Reading &reading : list.readings) {
        const QString names = "“" + labelsFor(reading.names()).join("”, “") + "”";
        choices.append(CommandText::tr("As %n player(s): %1.", nullptr, int(reading.names().size())).arg(names));
    }
    return failure(
        CommandText::tr("%1 %2 Title the column of names “Name”, or put each name in quotes on a line of its own.")
            .arg(list.question, choices.join(' ')));
}

} // namespace

Status newMatch(const Invocation &call)
{
    const QString game = call.operands().value(0);
    if (game != gameWord(GameKind::BestCard) && game != gameWord(GameKind::GoodBoy))
        return wrongUsage(CommandText::tr("“new” needs the game: best-card or good-boy."));
    const QString path = call.value("players");
    if (path.isEmpty())
        return wrongUsage(CommandText::tr("“new” needs --players and a file of names."));
    const auto start = [&](const QStringList &names) {
        return replay({.setup = game == gameWord(GameKind::GoodBoy) ? Setup(goodboy::Setup{names})
                                                                    : Setup(bestcard::Setup{names})})
            .map_error([&](const QString &cause) {
                return CommandText::tr("The list has %n name(s).", nullptr, int(names.size())) + ' ' + cause;
            });
    };
    const Result<Replay> match = textOf(path).and_then(readNameList).and_then(plainReading).and_then(start);
    return match ? print(writeMatchFile(match->file)) : refuse(QDir::toNativeSeparators(path) + ": " + match.error());
}

} // namespace goodcard::cli
