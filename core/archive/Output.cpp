#include "core/archive/Output.h"

#include "core/archive/Folder.h"
#include "core/common/Text.h"

#include <QSaveFile>

namespace goodcard {

namespace {

/// Where a write to `path` ends up, also through a link to a file that is not there yet.
QString destinationOf(const QString &path)
{
    constexpr int mostLinks = 128; // As many as QSaveFile follows.
    QFileInfo file(path);
    for (int links = 0; file.isSymLink() && links < mostLinks; ++links)
        file.setFile(file.symLinkTarget());
    const QString folder = QFileInfo(file.path()).canonicalFilePath();
    return QDir(folder.isEmpty() ? file.absolutePath() : folder).filePath(file.fileName());
}

bool belongsTo(const QString &destination, const QString &archive)
{
    // Some file systems ignore case.
    return std::ranges::any_of(folder::databaseSuffixes, [&](const char *suffix) {
        return destination.compare(destinationOf(archive) + suffix, Qt::CaseInsensitive) == 0;
    });
}

} // namespace

Result<void> checkOutput(const QString &path, const QString &ownArchive)
{
    const QString where = folder::shown(path);
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        return failure(FileText::tr("%1 cannot be written: it is not an ordinary file. Choose another.").arg(where));
    const QString destination = destinationOf(path);
    const QString neighbour = folder::archiveIn(QFileInfo(destination).path());
    if ((QFile::exists(neighbour) && belongsTo(destination, neighbour))
        || (!ownArchive.isEmpty() && belongsTo(destination, ownArchive)))
        return failure(FileText::tr("%1 is the archive itself. Choose another file.").arg(where));
    return {};
}

Result<void> writeWhole(const QString &path, const QByteArray &bytes)
{
    return checkOutput(path).and_then([&]() -> Result<void> {
        QSaveFile file(path);
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
            return {};
        return failure(folder::cannotWrite(path, file.errorString()));
    });
}

} // namespace goodcard
