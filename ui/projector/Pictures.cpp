#include "ui/projector/Pictures.h"

#include "core/common/Text.h"
#include "ui/projector/Director.h"
#include "ui/projector/Renderer.h"
#include "ui/projector/scenes/Scenes.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace goodcard::show {

namespace {

QImage pictureOf(const Room &room, Archive &archive)
{
    constexpr QSize size(1920, 1080);
    return settled(compose(situationIn(room, archive), size, Theme::of(QGuiApplication::palette())), size);
}

} // namespace

Result<void> savePicture(const QImage &picture, const QString &path)
{
    QBuffer png;
    picture.save(&png, "PNG");
    return writeWhole(path, png.data());
}

void addPictureActions(Desk &desk, Room &room, Archive &archive, FileDialogs &files)
{
    desk.addAction("copyImage", Text::tr("&Copy as image"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, {Place::ShowMenu}, [&] {
        QGuiApplication::clipboard()->setImage(pictureOf(room, archive));
        desk.say(Text::tr("The image is on the clipboard."));
    });
    desk.addAction("saveImage", Text::tr("Save as i&mage…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I,
                   {Place::ShowMenu, Place::Result}, [&] {
                       files.askWhereToSave(Text::tr("Save as image"), {Text::tr("PNG images"), "png"},
                                            room.clock().now().toLocalTime().toString("'goodcard'-yyyy-MM-dd-HHmm"),
                                            std::bind_front(savePicture, pictureOf(room, archive)));
                   });
}

} // namespace goodcard::show
