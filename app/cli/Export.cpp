#include "app/cli/Commands.h"
#include "core/common/Text.h"
#include "core/match/Csv.h"

namespace goodcard::cli {

Status exportMatch(const Invocation &call)
{
    const QString format = call.has("format") ? call.value("format").toLower() : QStringLiteral("json");
    if (format != u"json" && format != u"csv")
        return wrongUsage(CommandText::tr("--format takes json or csv, not “%1”.").arg(call.value("format")));
    const QString separator = call.has("separator") ? call.value("separator") : QStringLiteral(",");
    if (separator != u',' && separator != u';')
        return wrongUsage(CommandText::tr("--separator takes a comma or a semicolon, not “%1”.").arg(separator));
    if (call.has("separator") && format != u"csv")
        return wrongUsage(CommandText::tr("--separator needs --format csv."));
    const Result<Replay> stored =
        call.readArchive().and_then([&](Archive &&archive) { return archive.load(call.operands().first()); });
    if (!stored)
        return refuse(stored.error());
    if (stored->game.holdsSecrets() && !stored->game.summary().over && !call.has("with-secrets"))
        return refuse(CommandText::tr(
            "This match holds secrets that its players must not see yet. Add --with-secrets to export it anyway."));
    return print(format == u"csv" ? writeCsv(stored->game, Separator(separator.front().toLatin1()))
                                  : writeMatchFile(stored->file));
}

} // namespace goodcard::cli
