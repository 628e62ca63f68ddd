#include "ui/common/FileDialogs.h"

#include "core/archive/Backup.h"
#include "core/archive/Folder.h"
#include "core/common/Settings.h"
#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Words.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

namespace goodcard {

QFileDialog *FileDialogs::makeDialog(const QString &title, const FileType &type)
{
    QString folder = m_settings.get(setting::lastFolder);
    if (folder.isEmpty())
        folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto *dialog = new QFileDialog(m_desk.window(), title, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const QString patterns = "*." + type.suffix + (type.otherSuffix == type.suffix ? "" : " *." + type.otherSuffix);
    dialog->setNameFilters({QStringLiteral("%1 (%2)").arg(type.title, patterns), FileText::tr("All files") + " (*)"});
    QObject::connect(dialog, &QFileDialog::filesSelected, &m_desk, [this](const QStringList &paths) {
        m_settings.set(setting::lastFolder, QFileInfo(paths.value(0)).absolutePath());
    });
    return dialog;
}

void FileDialogs::askWhatToOpen(const QString &title, const FileType &type, bool several,
                                const std::function<void(const QStringList &)> &chosen)
{
    QFileDialog *dialog = makeDialog(title, type);
    dialog->setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::filesSelected, &m_desk, chosen, Qt::QueuedConnection);
    dialog->open();
}

void FileDialogs::askWhereToSave(const QString &title, const FileType &type, const QString &stem,
                                 const std::function<Result<void>(const QString &)> &save,
                                 const QString &secretsWarning)
{
    if (!secretsWarning.isEmpty()) {
        auto *question = new FormDialog(m_desk.window(), FileText::tr("The file will hold secrets"), secretsWarning,
                                        FileText::tr("&Save anyway"));
        QObject::connect(
            question, &QDialog::accepted, &m_desk, [=, this] { askWhereToSave(title, type, stem, save); },
            Qt::QueuedConnection);
        question->askCautiously({});
        return;
    }
    QFileDialog *dialog = makeDialog(title, type);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(type.suffix);
    // A stem may be a name that somebody typed.
    static const QRegularExpression unsafe(QStringLiteral("[^\\p{L}\\p{M}\\p{N} ,()-]+"));
    dialog->selectFile(QString(stem).replace(unsafe, " ").simplified() + '.' + type.suffix);
    const auto saveAs = [this, save](const QString &path) {
        if (m_desk.check(checkNotTheArchive(m_archive, path).and_then([&] { return save(path); })))
            m_desk.say(FileText::tr("Saved as %1.").arg(folder::shown(path)));
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, &m_desk, [=, this](const QString &typed) {
        // Qt takes the end of "trip 24.12" for a suffix.
        const bool lacksSuffix = dialog->selectedNameFilter().contains(type.suffix) && !QFile::exists(typed)
            && !typed.endsWith('.' + type.suffix, Qt::CaseInsensitive)
            && !typed.endsWith('.' + type.otherSuffix, Qt::CaseInsensitive);
        const QString path = lacksSuffix ? typed + '.' + type.suffix : typed;
        if (!lacksSuffix || !QFile::exists(path)) {
            saveAs(path);
            return;
        }
        auto *question =
            new FormDialog(m_desk.window(), FileText::tr("Replace the file?"),
                           FileText::tr("%1 is there already.").arg(folder::shown(path)), FileText::tr("&Replace"));
        QObject::connect(question, &QDialog::accepted, &m_desk, [=] { saveAs(path); });
        // Once the file dialog has gone.
        QMetaObject::invokeMethod(question, [question] { question->askCautiously({}); }, Qt::QueuedConnection);
    });
    dialog->open();
}

} // namespace goodcard
