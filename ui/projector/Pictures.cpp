#include "ui/projector/Pictures.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"
#include "ui/projector/Director.h"
#include "ui/projector/Renderer.h"
#include "ui/projector/scenes/Scenes.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QSaveFile>
#include <QStandardPaths>

namespace goodcard::show {

namespace {

QImage pictureOf(Desk &desk)
{
    constexpr QSize size(1920, 1080);
    Situation situation = situationAt(desk);
    situation.revealSkipped = situation.result.has_value();
    return settled(compose(situation, size, Theme::of(QGuiApplication::palette())), size);
}

void askWhereToSave(Desk &desk)
{
    const QString name = desk.clock().now().toLocalTime().toString("'goodcard'-yyyy-MM-dd-HHmm'.png'");
    const QDir pictures(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
    auto *dialog = new QFileDialog(desk.window(), Text::tr("Save as image"), pictures.filePath(name),
                                   Text::tr("PNG images (*.png)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("png");
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &desk, [&desk, picture = pictureOf(desk)](const QString &path) {
            if (desk.check(savePicture(picture, path)))
                desk.say(Text::tr("The image is saved as %1.").arg(words::isolated(QDir::toNativeSeparators(path))));
        });
    dialog->open();
}

} // namespace

Result<void> savePicture(const QImage &picture, const QString &path)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !picture.save(&file, "PNG") || !file.commit())
        return failure(Text::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
    return {};
}

void addPictureActions(Desk &desk)
{
    const QAction *copy =
        desk.addAction("copyImage", Text::tr("&Copy as image"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, {Place::ShowMenu});
    QObject::connect(copy, &QAction::triggered, &desk, [&desk] {
        QGuiApplication::clipboard()->setImage(pictureOf(desk));
        desk.say(Text::tr("The image is on the clipboard."));
    });
    const QAction *save = desk.addAction("saveImage", Text::tr("Save as i&mage…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I,
                                         {Place::ShowMenu, Place::Result});
    QObject::connect(save, &QAction::triggered, &desk, [&desk] { askWhereToSave(desk); });
}

} // namespace goodcard::show
