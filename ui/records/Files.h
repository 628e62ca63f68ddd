#pragma once

#include "ui/common/Desk.h"

// Choosing, naming and writing the files of this folder's features.
namespace goodcard {

struct FileType {
    QString title; ///< Translated.
    QString suffix;
};

/// Both start in the folder that was used last, and call `chosen` unless the user cancels.
void askWhatToOpen(Desk &desk, const QString &title, const FileType &type, bool several,
                   const std::function<void(const QStringList &)> &chosen);
void askWhereToSave(Desk &desk, const QString &title, const FileType &type, const QString &stem,
                    const std::function<Result<void>(const QString &)> &save);

/// Runs `then` at once or, if there is a `warning`, after the user has agreed to it.
void confirmSecrets(Desk &desk, const QString &warning, const std::function<void()> &then);

/// "best-card-2026-10-23-Ana-Ben-Cleo": short, and only letters, digits and dashes, whatever the names are.
QString fileStem(const Summary &summary);
/// Whole or not at all.
Result<void> writeWhole(const QString &path, const QByteArray &bytes);

} // namespace goodcard
