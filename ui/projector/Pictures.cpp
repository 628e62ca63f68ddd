#include "ui/projector/Pictures.h"

#include "core/common/Text.h"
#include "ui/common/FileDialogs.h"
#include "ui/projector/Director.h"
#include "ui/projector/Renderer.h"
#include "ui/projector/scenes/Scenes.h"

#include <QAction>
#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace goodcard::show {

namespace {

QImage pictureOf(Desk &desk)
{
    constexpr QSize size(1920, 1080);
    Situation situation = situationAt(desk);
    situation.revealSkipped = situation.result.has_value();
    return settled(compose(situation, size, Theme::of(QGuiApplication::palette())), size);
}

void askToSavePicture(Desk &desk)
{
    askWhereToSave(desk, Text::tr("Save as image"), {Text::tr("PNG images"), "png"},
                   desk.clock().now().toLocalTime().toString("'goodcard'-yyyy-MM-dd-HHmm"),
                   [picture = pictureOf(desk)](const QString &path) { return savePicture(picture, path); });
}

} // namespace

Result<void> savePicture(const QImage &picture, const QString &path)
{
    QBuffer png;
    picture.save(&png, "PNG");
    return writeWhole(path, png.data());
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
    QObject::connect(save, &QAction::triggered, &desk, [&desk] { askToSavePicture(desk); });
}

} // namespace goodcard::show
