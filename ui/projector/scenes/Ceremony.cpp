#include "ui/common/Art.h"
#include "ui/projector/scenes/PartyProps.h"
#include "ui/projector/scenes/Scenes.h"

namespace goodcard::show {

namespace {

void openingScene(Scene &scene, const Recap &recap, const words::Honour &said, const When &start)
{
    const Theme &theme = *scene.theme;
    QRectF room = scene.area;
    int delay = 700;
    for (Piece *chip : addFigures(scene, takeBottom(room, 130, 30), recap)) {
        chip->enters(start + (delay += 220), effect::pop);
        scene.play(Sound::Ballot, start + delay);
    }
    QRectF banner = takeBottom(room, 350, 10);
    banner = centred({std::min(banner.width() - 30, 1560.0), banner.height() - 30}, banner.center());
    addMascots(scene, room.adjusted(0, 20, 0, 0));
    Piece &title = scene.add(banner, scene.sticker(theme.collar, 44)).tilted(-1.5).enters(start + 120, effect::pop);
    banner.adjust(44, 22, -44, -26);
    const QRectF dates = takeBottom(banner, 76);
    title.with(banner, scene.text(said.title, 168).in(theme.onCollar).downTo(56).wrapped());
    title.with(dates, scene.text(said.reason, 60).in(theme.onCollar));
    scene.play(Sound::Bark, start + 120);
}

/// Takes the side of `room` for a large medal.
void addLargeMedal(Scene &scene, QRectF &room, const QString &drawing, int variation, const When &start)
{
    const QRectF side = squareIn(takeLeft(room, room.width() * 0.4, 40));
    addRays(scene, side, start + 40);
    Piece &medal = scene.add(centred(side.size() * 0.7, side.center())).tilted(-6).enters(start + 60, effect::pop);
    withMedal(medal, scene, medal.box, drawing, variation);
}

void awardScene(Scene &scene, const words::Honour &award, int variation, const When &start)
{
    QRectF room = scene.area;
    addLargeMedal(scene, room, award.drawing, variation, start);
    const qsizetype count = award.names.size();
    room = centred(room.size().boundedTo({room.width(), 600 + (150 * qreal(count - 1))}), room.center());
    scene.add(takeTop(room, 170, 24), scene.text(award.title, 136).in(scene.theme->redInk).downTo(56))
        .enters(start + 100, effect::rise);
    const QRectF why = takeBottom(room, 140, 24);
    QList<Piece *> tags;
    if (count > 3) {
        tags = addTags(scene, room, award.names);
    } else {
        const qreal height = room.height() / qreal(count);
        for (const QString &name : award.names)
            tags.append(&addChampionTag(scene, takeTop(room, height - 20, 20), {.names = {name}}));
    }
    for (qsizetype index = 0; index < tags.size(); ++index)
        tags[index]->enters(start + (380 + (index * 60)), effect::stamp);
    scene.add(why, scene.text(award.reason, 60).wrapped()).enters(start + 750, effect::rise);
    scene.play(Sound::Right, start + 500);
}

void momentScene(Scene &scene, const words::Honour &moment, int variation, const When &start)
{
    const Theme &theme = *scene.theme;
    QRectF room = scene.area;
    scene.play(moment.quote.isEmpty() ? Sound::Deal : Sound::Bark, start + 200);
    const Label title = scene.text(moment.title, 112).in(theme.redInk).downTo(56);
    if (moment.quote.isEmpty()) {
        addLargeMedal(scene, room, moment.drawing, variation, start);
        room = centred({room.width() - 16, 680}, room.center());
        scene.add(takeTop(room, 150, 30), title).enters(start + 100, effect::rise);
        scene.add(room, scene.sticker(theme.card, 36))
            .with(scene.text(moment.reason, 80).in(theme.onCard).downTo(36).wrapped(), 48, 36)
            .tilted(1.2)
            .enters(start + 300, effect::flip);
        return;
    }
    scene.add(takeTop(room, 130, 24), title);
    room = centred({std::min(room.width(), 1500.0), room.height()}, room.center());
    const QRectF foot = takeBottom(room, 90);
    scene.add(squareIn(takeBottom(room, 270, 8)), Drawing{art::dog(art::Mood::Sly)});
    scene.add(room, scene.sticker(theme.card, 56, Plate::Bubble))
        .with(room.adjusted(56, 28, -56, -52), scene.text(moment.quote, 104).in(theme.onCard).downTo(40).wrapped())
        .enters(start + 200, effect::pop);
    scene.add(foot, scene.text(moment.reason, 60).downTo(32)).enters(start + 700, effect::rise);
}

/// Takes the side of `room` for the standings.
void addFinalStandings(Scene &scene, QRectF &room, const Recap &recap, int hiddenRanks)
{
    const qreal share = recap.players.size() > 13 ? 0.56 : 0.42;
    addPartyStandings(scene, takeRight(room, room.width() * share, 48), recap, {Text::tr("Wins"), hiddenRanks});
}

void suspenseScene(Scene &scene, const Recap &recap, const words::Honour &said, const When &start)
{
    QRectF room = scene.area;
    // The runners-up too, or the room would only have to see who is missing.
    addFinalStandings(scene, room, recap, recap.players.value(recap.champions().size()).rank);
    scene.add(takeBottom(room, 320), scene.text(said.title, 120).downTo(56).wrapped());
    scene.add(squareIn(room.adjusted(30, 60, -30, 0)), Drawing{said.drawing}).enters(start + 60, effect::pop);
    scene.play(Sound::DrumRoll, start);
}

void crowningScene(Scene &scene, const Recap &recap, const words::Honour &champions, const When &start)
{
    QRectF room = scene.area;
    addFinalStandings(scene, room, recap, 0);
    const QRectF why = takeBottom(room, 90, 16);
    const QRectF tag = takeBottom(room, std::min(room.width() / 3.6, 230.0));
    const QRectF title = takeTop(room, 130);
    const QRectF dog = squareIn(room);
    addRays(scene, dog.adjusted(-70, -70, 70, 70), start + 40);
    scene.add(title, scene.text(champions.title, 112).in(scene.theme->redInk));
    scene.add(dog.adjusted(20, 20, -20, -20), Drawing{art::dog(art::Mood::Winner)}).enters(start + 80, effect::pop);
    addChampionTag(scene, tag, champions).enters(start + 200, effect::stamp);
    scene.add(why, scene.text(champions.reason, 60).downTo(32)).enters(start + 700, effect::rise);
    addConfetti(scene, start + 400);
    scene.play(Sound::Fanfare, start + 200);
}

void closingScene(Scene &scene, const Recap &recap, const Invitation &invitation, const When &start)
{
    QRectF room = scene.area;
    const QString subtitle = invitation.url.isEmpty()
        ? words::days(recap.days)
        : ShowText::tr("Your own card and the picture are on your phone.");
    addHeading(scene, room, words::partyName(recap.party), subtitle);
    addInvitation(scene, room, invitation);
    const QList<words::Honour> honours = words::honoursOf(recap);
    const int columns = columnsFor(room.size(), honours.size(), {700, 280});
    const qreal rows = std::ceil(qreal(honours.size()) / columns);
    const QSizeF cell = QSizeF(room.width() / columns, room.height() / std::max(rows, 1.0)).boundedTo({900, 300});
    const QList<QRectF> boxes = flow(room, QList<qreal>(honours.size(), cell.width() - 24), cell.height() - 24, 24);
    for (int index = 0; index < boxes.size(); ++index) {
        addHonourCard(scene, boxes[index], honours[index], index)
            .tilted(wobble(index) * 0.4)
            .enters(start + (index * qint64(90)), effect::flip);
    }
    scene.play(Sound::Bark, start);
}

} // namespace

void ceremonyScene(Scene &scene, const Ceremony &ceremony, const Invitation &invitation)
{
    scene.name = "ceremony";
    const Recap &recap = *ceremony.recap;
    const auto abridged = std::make_shared<Recap>(withShortNames(recap));
    const auto [part, index] = ceremony.step();
    const bool oneName =
        (part == Ceremony::Awarding || part == Ceremony::Crowning) && words::announcement(ceremony).names.size() == 1;
    const words::Honour said = words::announcement(oneName ? ceremony : Ceremony{abridged, ceremony.position});
    const When start = beat("ceremony", ceremony.position);
    switch (part) {
    case Ceremony::Opening: openingScene(scene, recap, said, start); break;
    case Ceremony::Remembering: momentScene(scene, said, index + 2, start); break;
    case Ceremony::Awarding: awardScene(scene, said, index + 1, start); break;
    case Ceremony::Suspense: suspenseScene(scene, recap, said, start); break;
    case Ceremony::Crowning: crowningScene(scene, recap, said, start); break;
    case Ceremony::Closing: closingScene(scene, *abridged, invitation, start); break;
    }
}

} // namespace goodcard::show
