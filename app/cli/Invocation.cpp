#include "app/cli/Invocation.h"

#include "core/common/Text.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

#include <cstdio>

namespace goodcard::cli {

Invocation::Invocation(const QCommandLineParser &parser, QStringList operands)
    : m_parser(parser)
    , m_operands(std::move(operands))
{
}

QString Invocation::dataFolder() const
{
    return has("data") ? value("data") : QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

QString Invocation::settingsPath() const
{
    return QDir(dataFolder()).filePath(folder::settingsName);
}

Status print(const QByteArray &bytes)
{
    if (std::fwrite(bytes.constData(), 1, bytes.size(), stdout) != size_t(bytes.size()) || std::fflush(stdout) != 0)
        return refuse(CommandText::tr("The output cannot be written: %1.").arg(qt_error_string()));
    return Done;
}

Status printJson(const QJsonDocument &document)
{
    return print(document.toJson(QJsonDocument::Compact) + '\n');
}

Status refuse(const QString &cause)
{
    std::fprintf(stderr, "goodcard: %s\n", qUtf8Printable(cause.simplified()));
    return Refused;
}

Status wrongUsage(const QString &cause)
{
    refuse(CommandText::tr("%1 See goodcard --help.").arg(cause));
    return WrongUsage;
}

} // namespace goodcard::cli
