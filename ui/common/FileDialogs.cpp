#include "ui/common/FileDialogs.h"

#include "core/archive/Backup.h"
#include "core/common/Text.h"
#include "ui/common/Words.h"

#include <QFileDialog>
#include <QSaveFile>
#include <QStandardPaths>

namespace goodcard {

namespace {

constexpr auto lastFolderKey = "window/folder";

QFileDialog *makeFileDialog(Desk &desk, const QString &title, const FileType &type)
{
    const QVariant documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto *dialog = new QFileDialog(desk.window(), title, desk.settings().value(lastFolderKey, documents).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters({QStringLiteral("%1 (*.%2)").arg(type.title, type.suffix), Text::tr("All files") + " (*)"});
    QObject::connect(dialog, &QFileDialog::filesSelected, &desk, [&desk](const QStringList &paths) {
        desk.settings().setValue(lastFolderKey, QFileInfo(paths.value(0)).absolutePath());
    });
    return dialog;
}

} // namespace

void askWhatToOpen(Desk &desk, const QString &title, const FileType &type, bool several,
                   const std::function<void(const QStringList &)> &chosen)
{
    QFileDialog *dialog = makeFileDialog(desk, title, type);
    dialog->setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::filesSelected, &desk, chosen, Qt::QueuedConnection);
    dialog->open();
}

void askWhereToSave(Desk &desk, const QString &title, const FileType &type, const QString &stem,
                    const std::function<Result<void>(const QString &)> &save)
{
    QFileDialog *dialog = makeFileDialog(desk, title, type);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(type.suffix);
    dialog->selectFile(stem + '.' + type.suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, &desk, [&desk, save](const QString &path) {
        if (desk.check(checkNotTheArchive(desk.library().archive(), path).and_then([&] { return save(path); })))
            desk.say(Text::tr("Saved as %1.").arg(words::isolated(QDir::toNativeSeparators(path))));
    });
    dialog->open();
}

Result<void> writeWhole(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return {};
    //: %1 is a file, and %2 is the system’s reason.
    return failure(Text::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
}

} // namespace goodcard
