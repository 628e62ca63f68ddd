#include "ui/projector/scenes/RecapPicture.h"

#include "ui/common/Art.h"
#include "ui/projector/Renderer.h"
#include "ui/projector/scenes/PartyProps.h"

#include <QGuiApplication>

namespace goodcard::show {

namespace {

constexpr QSize uprightSize(1080, 1920);
constexpr qreal sectionGap = 30;
constexpr qreal awardHeight = 244;

void addPartyTitle(Scene &scene, QRectF &room, const Recap &recap)
{
    const Theme &theme = *scene.theme;
    QRectF box = takeTop(room, 330);
    const QRectF figures = takeTop(room, 92, 10);
    scene.add(QRectF(-4, -80, scene.size.width() + 8, figures.center().y() + 80), Plate{theme.collar, {}, 72});
    const QRectF dates = takeBottom(box, 80, 0).translated(0, -24);
    scene.add(box.adjusted(0, 0, 0, -24),
              scene.text(words::partyName(recap.party), 168).in(theme.onCollar).downTo(56).wrapped());
    scene.add(dates, scene.text(words::days(recap.days), 60).in(theme.onCollar));
    addFigures(scene, figures, recap);
}

void addChampion(Scene &scene, QRectF room, const words::Honour &champions)
{
    // With little else to tell, the dog stands above the name and not beside it.
    const bool tall = room.height() > 760;
    const QRectF dog = squareIn(tall ? takeTop(room, room.height() - 410) : takeLeft(room, 470, 10));
    addRays(scene, dog.adjusted(-44, -24, 44, 24), {});
    scene.add(centred(dog.size() * 0.84, dog.center()), Drawing{art::dog(art::Mood::Winner)}).tilted(-5);
    room = centred({room.width(), 410}, room.center());
    scene.add(takeTop(room, 100, 6), scene.text(champions.title, 88).in(scene.theme->redInk));
    const QRectF why = takeBottom(room, 70, 16);
    addChampionTag(scene, room, champions);
    scene.add(why, scene.text(champions.reason, 52));
}

void addAwardCards(Scene &scene, const QRectF &room, const Recap &recap)
{
    const qreal width = ((room.width() - sectionGap) / 2) - 0.01;
    const QList<QRectF> boxes = flow(room, QList<qreal>(recap.awards.size(), width), awardHeight, sectionGap);
    for (int index = 0; index < boxes.size(); ++index)
        addHonourCard(scene, boxes[index], words::honour(recap, recap.awards[index]), index + 1)
            .tilted(wobble(index) * 0.4);
}

void addBestMoment(Scene &scene, QRectF box, const words::Honour &moment)
{
    const Theme &theme = *scene.theme;
    Piece &card = scene.add(box, Plate{theme.ink, {}, 36});
    box.adjust(36, 20, -36, -22);
    card.with(squareIn(takeLeft(box, 130, 30)), Drawing{moment.drawing, theme.tag});
    const bool quoted = !moment.quote.isEmpty();
    const QRectF caption = quoted ? takeBottom(box, 50) : takeTop(box, 54);
    card.with(caption, scene.text(quoted ? moment.reason : moment.title, 40).in(theme.tag).aligned(Qt::AlignLeft));
    const Label story = scene.text(quoted ? moment.quote : moment.reason, quoted ? 64 : 48).in(theme.background);
    card.with(box, story.downTo(28).aligned(Qt::AlignLeft).wrapped());
}

} // namespace

Scene recapScene(const Recap &recap)
{
    Scene scene(uprightSize, Theme::light());
    scene.name = "recap";
    scene.area = QRectF({}, scene.size).adjusted(64, 44, -64, -24);
    const Recap abridged = withShortNames(recap);
    QRectF room = scene.area;
    addPartyTitle(scene, room, recap);
    scene.add(takeBottom(room, 56, 16), scene.text("Good Card", 40).in(scene.theme->muted));

    const qreal standingsHeight = 110 + (std::min(std::ceil(qreal(recap.players.size()) / 2), 5.0) * 62);
    addPartyStandings(scene, takeBottom(room, standingsHeight, sectionGap), recap,
                      {.title = Text::tr("Wins"), .lowestLine = 56});
    if (!recap.moments.isEmpty()) {
        // The best quote or, without one, the last of the others.
        const auto quote = std::ranges::find(recap.moments, Moment::Quote, &Moment::kind);
        addBestMoment(scene, takeBottom(room, 210, sectionGap),
                      words::honour(abridged, quote == recap.moments.end() ? recap.moments.last() : *quote));
    }
    const qreal awardRows = std::ceil(qreal(recap.awards.size()) / 2);
    addAwardCards(scene, takeBottom(room, awardRows * (awardHeight + sectionGap)).translated(0, sectionGap / 2),
                  abridged);
    if (const qsizetype champions = recap.champions().size(); champions > 0)
        addChampion(scene, room, words::championship(champions == 1 ? recap : abridged));
    if (QGuiApplication::isRightToLeft())
        scene.mirror();
    return scene;
}

QImage recapPicture(const Recap &recap)
{
    return settled(recapScene(recap), uprightSize);
}

} // namespace goodcard::show
