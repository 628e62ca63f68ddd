#include "ui/projector/Pictures.h"

#include "core/common/Text.h"
#include "ui/common/PartyWords.h"
#include "ui/common/Words.h"
#include "ui/projector/Director.h"
#include "ui/projector/Renderer.h"
#include "ui/projector/scenes/Scenes.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace goodcard::show {

namespace {

/// When the match on show ended or, if there is none or it has not, the present.
QDateTime timeShown(const Situation &situation)
{
    if (const auto *ceremony = situation.room.showing<Ceremony>())
        return ceremony->recap->party.to;
    const bool over = situation.table && situation.table->result;
    const QDateTime end =
        over ? std::visit([](const auto &result) { return result.endedAt; }, *situation.table->result) : QDateTime();
    return end.isValid() ? end : situation.now;
}

QImage pictureOf(const Room &room, Archive &archive)
{
    const Situation situation = situationIn(room, archive);
    const QDateTime time = timeShown(situation);
    const QList<Party> all = parties(archive).value_or(QList<Party>());
    const auto own = std::ranges::find_if(all, [&](const Party &party) { return party.contains(time); });
    const Party party = own != all.end() ? *own : presentParty(archive, time).value_or(std::nullopt).value_or(Party());
    return sharedPicture(situation, party.from <= time ? party.name : QString(), {1920, 1080},
                         Theme::of(QGuiApplication::palette()));
}

} // namespace

QImage sharedPicture(const Situation &situation, const QString &party, const QSize &size, const Theme &theme)
{
    Scene scene = compose(situation, size, theme);
    const QDate day = timeShown(situation).toLocalTime().date();
    QStringList parts{situation.table && !situation.room.showing<Ceremony>() ? gameTitle(scene.game) : "Good Card",
                      words::days({day, day})};
    if (!party.isEmpty())
        parts.prepend(party);
    for (QString &part : parts)
        part = isolated(part);
    const qreal margin = scene.size.height() * overscan;
    scene.add({scene.area.left(), scene.size.height() - margin, scene.area.width(), margin},
              Label{parts.join(" · "), Face::Display, 32, 24, theme.muted});
    return settled(scene, size);
}

Result<void> savePicture(const QImage &picture, const QString &path)
{
    QBuffer png;
    picture.save(&png, "PNG");
    return writeWhole(path, png.data());
}

void addPictureActions(Desk &desk, Room &room, Archive &archive, FileDialogs &files)
{
    desk.addAction("copyImage", ShowText::tr("&Copy as image"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, {Place::Keepsakes},
                   [&] {
                       QGuiApplication::clipboard()->setImage(pictureOf(room, archive));
                       desk.say(ShowText::tr("The image is on the clipboard."));
                   });
    desk.addAction("saveImage", ShowText::tr("Save as i&mage…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, {Place::Keepsakes},
                   [&] {
                       files.askWhereToSave(ShowText::tr("Save as image"), {Text::tr("PNG images"), "png"},
                                            room.clock().now().toLocalTime().toString("'goodcard'-yyyy-MM-dd-HHmm"),
                                            std::bind_front(savePicture, pictureOf(room, archive)));
                   });
}

} // namespace goodcard::show
