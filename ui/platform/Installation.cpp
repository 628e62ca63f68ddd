#include "ui/platform/Installation.h"

#include <QCoreApplication>
#include <QDir>

namespace goodcard::desktop {

namespace {

QDir besideProgram(const QString &relative)
{
    return {QCoreApplication::applicationDirPath() + '/' + relative};
}

} // namespace

QString applicationId()
{
    return GOODCARD_ID;
}

QStringList bundledFonts()
{
    QStringList paths;
    const QFileInfoList files = besideProgram(GOODCARD_FONT_FOLDER).entryInfoList({"*.otf", "*.ttf"});
    for (const QFileInfo &file : files)
        paths.append(file.absoluteFilePath());
    return paths;
}

QString helperPath(const QString &name)
{
    return besideProgram(GOODCARD_HELPER_FOLDER).filePath(name);
}

} // namespace goodcard::desktop
