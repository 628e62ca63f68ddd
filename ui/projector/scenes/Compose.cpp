#include "ui/common/Art.h"
#include "ui/projector/scenes/Props.h"
#include "ui/projector/scenes/Scenes.h"
#include "ui/projector/scenes/Strip.h"

#include <QGuiApplication>

namespace goodcard::show {

namespace {

void goodBoyScene(Scene &scene, const Situation &situation, const goodboy::PublicView &view)
{
    const TableState &state = *situation.table;
    if (state.telling && state.telling->question == Telling::StoryEnd)
        storyEndScene(scene, std::get<goodboy::FinalView>(*state.result));
    else if (state.telling)
        tellingScene(scene, situation, *state.telling, view);
    else if (state.untold)
        finaleScene(scene, view);
    else if (state.result)
        winnersScene(scene, std::get<goodboy::FinalView>(*state.result));
    else if (view.card)
        openCardScene(scene, situation, view);
    else
        hiddenCardScene(scene, situation, view);
}

/// Whether the last round ended less than `seconds` ago. If so, the scene lasts until then.
bool lingers(Scene &scene, const Situation &situation, const bestcard::PublicView &table, int seconds)
{
    if (table.rounds.isEmpty() || table.roundVoided || situation.revealSkipped)
        return false;
    const bestcard::RoundView &round = table.rounds.last();
    const QDateTime until = round.endedAt.addSecs(seconds);
    if (!round.counted || !until.isValid() || situation.now < round.endedAt || situation.now >= until)
        return false;
    scene.changesAt(until);
    return true;
}

void bestCardScene(Scene &scene, const Situation &situation, const bestcard::PublicView &view)
{
    const Phase phase = situation.table->phase();
    // A vote not to vote ends its round at once, so its ballots are turned over afterwards.
    const bestcard::RoundView last = view.rounds.value(view.rounds.size() - 1);
    const bool counted = view.round
        ? phase != Phase::Voting && !view.round->closedBallots.isEmpty()
        : phase != Phase::Result && !last.bestCard && !last.ballots.isEmpty() && lingers(scene, situation, view, 5);
    if (!counted && !view.round)
        addProposals(scene, *situation.table);
    if (counted)
        ballotsScene(scene, view);
    else if (view.round)
        roundScene(scene, situation, view);
    else if (phase == Phase::Result)
        winnersScene(scene, situation, view);
    else if (view.rounds.isEmpty())
        gatheringScene(scene, situation, view);
    else if (phase == Phase::Finale || lingers(scene, situation, view, 20))
        revealScene(scene, view);
    else
        standingsScene(scene, view);
}

void addWeekendClock(Scene &scene, const Situation &situation)
{
    QRectF box(scene.area.topRight() - QPointF(cornerWidth, 0), QSizeF(cornerWidth, 104));
    Piece &clock = scene.add(box, scene.sticker(scene.theme->tag, 24)).means(gameTitle(GameKind::GoodBoy));
    box.adjust(10, 12, -10, -12);
    Label left = scene.text(timeLeft(scene, situation.now, situation.weekendEndsAt), 36).in(scene.theme->onTag);
    left.face = Face::Display;
    clock.with(takeLeft(box, 72, 4), Drawing{art::dog(art::Mood::Sly)}).with(box, left.downTo(20).wrapped());
}

void addMessage(Scene &scene, const QString &message)
{
    const Label text = Label{message, Face::Body, 40, 24, scene.theme->onTag}.wrapped();
    const QSizeF size(std::min(text.width() + 80, scene.area.width()), 110);
    scene.add(centred(size, {scene.area.center().x(), scene.area.top() + 55}), scene.sticker(scene.theme->tag, 28))
        .with(text, 30, 14);
}

/// All but the strip and the message.
Scene composeAbove(const Situation &situation, const QSize &screen, const Theme &theme, bool stripHasSeats)
{
    Scene scene(screen, theme);
    if (!situation.keys.isEmpty())
        scene.area.setBottom(std::min(scene.area.bottom(), topOfStrip(scene, stripHasSeats) - 10));
    const RoomState &room = situation.room;
    if (const auto *lesson = room.showing<page::Lesson>()) {
        scene.game = lesson->game;
        lessonScene(scene, *lesson);
    } else if (const auto *setUp = room.showing<page::SetUp>()) {
        scene.game = setUp->game;
        setUpScene(scene, situation);
    } else if (const auto *ceremony = room.showing<Ceremony>()) {
        ceremonyScene(scene, *ceremony, room.invitation);
    } else if (const auto *replay = room.showing<ReplayView>()) {
        replayScene(scene, *replay);
    } else if (!situation.table) {
        lobbyScene(scene, situation);
    } else if (const goodboy::PublicView *view = situation.table->goodBoy()) {
        goodBoyScene(scene, situation, *view);
    } else {
        scene.game = GameKind::BestCard;
        bestCardScene(scene, situation, *situation.table->bestCard());
    }

    if (scene.game == GameKind::BestCard && situation.weekendEndsAt.isValid())
        addWeekendClock(scene, situation);
    dropIdleButtons(scene, situation);
    return scene;
}

} // namespace

Scene compose(const Situation &situation, const QSize &screen, const Theme &theme)
{
    Scene scene = composeAbove(situation, screen, theme, false);
    const bool stripHasSeats = !showsEveryPlace(scene, situation);
    if (stripHasSeats)
        scene = composeAbove(situation, screen, theme, true);
    if (!situation.keys.isEmpty())
        addStrip(scene, situation, stripHasSeats);
    if (!situation.message.isEmpty())
        addMessage(scene, situation.message);
    if (QGuiApplication::isRightToLeft())
        scene.mirror();
    return scene;
}

} // namespace goodcard::show
