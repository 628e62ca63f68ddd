#include "ui/platform/Installation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>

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

QFunctionPointer resolveInModule(const QString &module, const char *function)
{
    QLibrary library(besideProgram(GOODCARD_MODULE_FOLDER).filePath(module));
    const QFunctionPointer found = library.resolve(function);
    if (!found)
        qWarning("%s", qUtf8Printable(library.errorString()));
    return found;
}

} // namespace goodcard::desktop
