#include "ui/common/Art.h"
#include "ui/common/Words.h"
#include "ui/projector/scenes/PartyProps.h"
#include "ui/projector/scenes/Scenes.h"

namespace goodcard::show {

namespace {

void addTonightsWinners(Scene &scene, QRectF &room, const QList<Listing> &finished)
{
    constexpr qreal lineHeight = 70;
    const Theme &theme = *scene.theme;
    QRectF box = takeBottom(room, 92 + (qreal(finished.size()) * lineHeight), 24);
    box = centred(box.size().boundedTo({1300, box.height()}), box.center());
    scene.add(box, scene.sticker(theme.card, 28));
    box.adjust(32, 14, -32, -14);
    scene.add(takeTop(box, 60), scene.text(ShowText::tr("Tonight’s winners"), 40).in(Theme::light().redInk));
    for (const Listing &listing : finished) {
        const QStringList players = shortened(labelsFor(listing.players));
        QStringList winners;
        for (const Seat seat : listing.winners)
            winners.append(players.value(seat));
        const bool goodBoy = listing.game == GameKind::GoodBoy;
        const Label game{gameTitle(listing.game), faceOf(listing.game), 36, 28, theme.onTag};
        QRectF line = takeTop(box, lineHeight).adjusted(0, 6, 0, -6);
        Piece &piece = scene.add(line);
        const QRectF chip = takeLeft(line, 230, 20);
        piece.with(chip, Plate{.fill = goodBoy ? theme.tag : theme.green, .radius = 29}).with(chip, game);
        piece.with(takeLeft(line, 52, 16), Drawing{"marks/crown", theme.onCard});
        piece.with(line,
                   scene.text(words::nameList(winners), nameSize)
                       .downTo(listing.winners.size() > 1 ? 36 : nameSize)
                       .in(theme.onCard)
                       .aligned(Qt::AlignLeft));
    }
}

void addGuests(Scene &scene, const Situation &situation, const QString &subtitle, const QStringList &names)
{
    QRectF room = scene.area;
    addHeading(scene, room, gameTitle(scene.game), subtitle);
    addInvitation(scene, room, situation.room.invitation);
    if (names.size() <= 16) {
        const QRectF top = takeTop(room, room.height() * (names.isEmpty() ? 0.9 : 0.42), 16).adjusted(0, 16, 0, 0);
        if (scene.game == GameKind::GoodBoy)
            scene.add(squareIn(top), Drawing{art::dog(art::Mood::Happy)});
        else
            addFan(scene, top);
    }
    const QList<Piece *> tags = addTags(scene, room, names);
    for (qsizetype index = 0; index < tags.size(); ++index)
        tags[index]->enters(beat("guest", index), effect::pop);
}

} // namespace

void lobbyScene(Scene &scene, const Situation &situation)
{
    scene.name = "lobby";
    QRectF room = scene.area;
    addInvitation(scene, room, situation.room.invitation);
    Label title = scene.text("Good Card", 160);
    const auto *elsewhere = situation.room.showing<page::Elsewhere>();
    if ((situation.tonight.isEmpty() && !situation.party) || (elsewhere && elsewhere->leadsToCeremony)) {
        scene.add(takeTop(room, 260).adjusted(0, 60, 0, 0), title);
        scene.add(takeBottom(room, 170),
                  scene.text(ShowText::tr("Find a seat. We start in a moment."), 56).in(scene.theme->muted));
        addMascots(scene, room.adjusted(20, 20, -20, 0));
        return;
    }

    QRectF top = takeTop(room, 230, 20);
    top = centred({std::min(top.width(), 1300.0), top.height()}, top.center());
    scene.add(squareIn(takeLeft(top, 220)), Drawing{art::dog(art::Mood::Happy)}).tilted(-5);
    addFan(scene, takeRight(top, top.width() * 0.32));
    if (situation.party && !situation.party->party.name.isEmpty())
        title.text = situation.party->party.name;
    scene.add(top.adjusted(10, 20, -10, -20), title.downTo(40).wrapped());
    const QStringList players = labelsFor(situation.tonight.value(0).players);
    const qsizetype crowd = situation.party ? situation.party->players.size() : players.size();
    QList<Listing> finished = situation.tonight;
    finished.removeIf([](const Listing &listing) { return listing.winners.isEmpty(); });
    if (!finished.isEmpty())
        addTonightsWinners(scene, room, finished.mid(0, crowd > 10 ? 1 : 3));
    if (situation.party) {
        addPartyStandings(scene,
                          centred({std::min(room.width(), crowd > 10 ? 1800.0 : 1300.0), room.height()}, room.center()),
                          *situation.party, {.title = ShowText::tr("Wins so far"), .crowns = false});
    } else {
        addTags(scene, room, players);
    }
}

void setUpScene(Scene &scene, const Situation &situation)
{
    scene.name = "set-up";
    addGuests(scene, situation,
              scene.game == GameKind::GoodBoy ? ShowText::tr("Who’s playing?") : ShowText::tr("who’s playing?"),
              situation.room.showing<page::SetUp>()->names);
}

void gatheringScene(Scene &scene, const Situation &situation, const bestcard::PublicView &table)
{
    scene.name = "gathering";

    addGuests(scene, situation, Text::tr("one card is the best. the others are pretty good."),
              seatedNames(table.names, table.seated));
}

} // namespace goodcard::show
