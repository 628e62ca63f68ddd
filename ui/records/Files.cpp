#include "ui/records/Files.h"

#include "core/archive/Backup.h"
#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Words.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>

namespace goodcard {

namespace {

constexpr auto lastFolderKey = "records/folder";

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

void confirmSecrets(Desk &desk, const QString &warning, const std::function<void()> &then)
{
    if (warning.isEmpty()) {
        then();
        return;
    }
    auto *dialog =
        new FormDialog(desk.window(), Text::tr("The file will hold secrets"), warning, Text::tr("&Save anyway"));
    dialog->findChild<QWidget *>("cancel")->setFocus();
    QObject::connect(dialog, &QDialog::accepted, &desk, then, Qt::QueuedConnection);
    dialog->ask({});
}

QString fileStem(const Summary &summary)
{
    // File systems allow 255 bytes, and QSaveFile adds some.
    constexpr qsizetype maxBytes = 120;
    static const QRegularExpression word(QStringLiteral("[\\p{L}\\p{M}\\p{N}]{1,16}"));
    QString stem = gameWord(summary.game);
    if (const QDateTime time = summary.startedAt.isValid() ? summary.startedAt : summary.endedAt; time.isValid())
        stem += '-' + time.toLocalTime().date().toString(Qt::ISODate);
    for (const QString &name : summary.players) {
        const QString part = word.match(name).captured();
        if (!part.isEmpty() && (stem + part).toUtf8().size() < maxBytes)
            stem += '-' + part;
    }
    return stem;
}

Result<void> writeWhole(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return {};
    return failure(Text::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
}

} // namespace goodcard
