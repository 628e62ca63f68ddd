#include "ui/records/Files.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"

#include <QRegularExpression>

namespace goodcard {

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

} // namespace goodcard
