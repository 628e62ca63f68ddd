#pragma once

#include "ui/common/Desk.h"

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

/// Whole or not at all.
Result<void> writeWhole(const QString &path, const QByteArray &bytes);

} // namespace goodcard
