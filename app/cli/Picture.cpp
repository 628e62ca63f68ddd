#include "app/cli/Commands.h"
#include "core/common/Text.h"
#include "ui/projector/Pictures.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace goodcard::cli {

namespace {

constexpr int shortestSide = 64;
constexpr int longestSide = 8192;

std::optional<QSize> pictureSize(const QString &text)
{
    const QRegularExpressionMatch sides = QRegularExpression("\\A([0-9]+)[xX×]([0-9]+)\\z").match(text);
    const QSize size(sides.captured(1).toInt(), sides.captured(2).toInt());
    const auto [shorter, longer] = std::minmax({size.width(), size.height()});
    return shorter >= shortestSide && longer <= longestSide ? std::optional(size) : std::nullopt;
}

} // namespace

Status picture(const Invocation &call)
{
    const QString output = call.value("output");
    if (output.isEmpty())
        return wrongUsage(CommandText::tr("“picture” needs -o and the file to write."));
    const std::optional<QSize> size = call.has("size") ? pictureSize(call.value("size")) : QSize(1920, 1080);
    if (!size) {
        return wrongUsage(
            CommandText::tr("--size takes a width and a height from %1 to %2, such as 1920x1080, and not “%3”.")
                .arg(QString::number(shortestSide), QString::number(longestSide), call.value("size")));
    }
    const QDateTime now =
        call.has("at") ? QDateTime::fromString(call.value("at"), Qt::ISODate) : QDateTime::currentDateTimeUtc();
    if (!now.isValid())
        return wrongUsage(
            CommandText::tr("--at takes a time such as 2026-10-24T18:30:00Z, and not “%1”.").arg(call.value("at")));

    const Result<Replay> replay = loadMatchFile(call.operands().first());
    if (!replay)
        return refuse(replay.error());
    if (QFileInfo(output) == QFileInfo(call.operands().first()))
        return refuse(CommandText::tr("The picture would replace the match file %1.").arg(output));
    const show::Situation situation{.table = TableState::of(replay->game, now), .now = now, .since = now};
    const Result<void> saved = show::savePicture(show::sharedPicture(situation, {}, *size, Theme::light()), output);
    return saved ? Done : refuse(saved.error());
}

} // namespace goodcard::cli
