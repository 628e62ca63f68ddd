#pragma once

#include "core/archive/Archive.h"
#include "core/archive/Output.h"
#include "core/common/Settings.h"
#include "ui/common/Desk.h"

class QFileDialog;
namespace goodcard {

struct FileType {
    QString title; ///< Translated.
    QString suffix;
    QString otherSuffix = suffix; ///< Is opened too, and kept if the user types it.
};

/// Asks for files, starting in the folder that was used last. Nothing is called if the user cancels.
class FileDialogs {
public:
    FileDialogs(Desk &desk, Settings &settings, Archive &archive)
        : m_desk(desk)
        , m_settings(settings)
        , m_archive(archive)
    {
    }

    void askWhatToOpen(const QString &title, const FileType &type, bool several,
                       const std::function<void(const QStringList &)> &chosen);
    /// The user first has to agree to `secretsWarning`, if there is one.
    void askWhereToSave(const QString &title, const FileType &type, const QString &stem,
                        const std::function<Result<void>(const QString &)> &save, const QString &secretsWarning = {});

private:
    QFileDialog *makeDialog(const QString &title, const FileType &type);

    Desk &m_desk;
    Settings &m_settings;
    Archive &m_archive;
};

} // namespace goodcard
