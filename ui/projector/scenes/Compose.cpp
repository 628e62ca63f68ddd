#include "ui/common/Art.h"
#include "ui/projector/scenes/Props.h"
#include "ui/projector/scenes/Scenes.h"

#include <QGuiApplication>

#include <numeric>

namespace goodcard::show {

namespace {

/// Where the two rows of keys are written.
QRectF keyRows(const Scene &scene)
{
    constexpr qreal height = 84;
    const QSizeF margin = scene.size * overscan;
    return {margin.width(), scene.size.height() - margin.height() - height, scene.size.width() - (2 * margin.width()),
            height};
}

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

void addKeyStrip(Scene &scene, const QList<KeyHint> &hints)
{
    const QRectF strip = keyRows(scene);
    const Theme &dark = Theme::dark();
    scene.add(QRectF({}, scene.size).adjusted(-2, strip.top() - 6, 2, 2), Plate{.fill = 0x0C0907, .radius = 0});
    // The show's own key comes first, so that a crowded strip never loses the way out.
    QList<KeyHint> keys = hints;
    keys.removeIf([](const KeyHint &hint) { return hint.key == QKeySequence(Qt::Key_F5); });
    keys.prepend({Qt::Key_F5, Text::tr("Stop the show")});
    QList<std::pair<Label, Label>> labels;
    for (const auto &[key, meaning] : keys) {
        const QKeySequence cap = key == QKeySequence(Qt::Key_Return) ? QKeySequence(Qt::Key_Enter) : key;
        labels.emplace_back(Label{cap.toString(QKeySequence::NativeText), Face::Body, 24, 24, dark.onTag},
                            Label{meaning, Face::Body, 24, 24, dark.ink, Qt::AlignLeft});
    }
    const auto widthsUpTo = [&](qreal longest) {
        QList<qreal> widths;
        for (const auto &[name, text] : std::as_const(labels))
            widths.append(name.width() + 28 + std::min(text.width() + 2, longest));
        return widths;
    };
    // The longest labels give way until all fit in two rows.
    QList<qreal> widths;
    for (int longest = 500; longest >= 60; longest -= 20) {
        widths = widthsUpTo(longest);
        if (std::reduce(widths.cbegin(), widths.cend()) + (12.0 * widths.size()) < 1.85 * strip.width())
            break;
    }
    const QList<QRectF> boxes = flow(strip, widths, 36, 12);
    for (qsizetype index = 0; index < boxes.size(); ++index) {
        QRectF box = boxes[index];
        Piece &hint = scene.add(box);
        const QRectF cap = takeLeft(box, labels[index].first.width() + 20, 8);
        hint.with(cap, Plate{.fill = dark.tag, .radius = 8}).with(cap, labels[index].first);
        hint.with(box, labels[index].second);
    }
}

/// Under the keys. A laptop's own screen crops nothing.
void addNarration(Scene &scene, const QString &line)
{
    const QRectF keys = keyRows(scene);
    scene.add({keys.left(), keys.bottom(), keys.width(), scene.size.height() - keys.bottom()},
              Label{line, Face::Body, 28, 20, Theme::dark().tag}.wrapped());
}

void addMessage(Scene &scene, const QString &message)
{
    const Label text = Label{message, Face::Body, 40, 24, scene.theme->onTag}.wrapped();
    const QSizeF size(std::min(text.width() + 80, scene.area.width()), 110);
    scene.add(centred(size, {scene.area.center().x(), scene.area.top() + 55}), scene.sticker(scene.theme->tag, 28))
        .with(text, 30, 14);
}

} // namespace

Scene compose(const Situation &situation, const QSize &screen, const Theme &theme)
{
    Scene scene(screen, theme);
    if (!situation.keys.isEmpty())
        scene.area.setBottom(std::min(scene.area.bottom(), keyRows(scene).top() - 16));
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
    if (!situation.keys.isEmpty())
        addKeyStrip(scene, situation.keys);
    if (!situation.keys.isEmpty() && !situation.narration.isEmpty())
        addNarration(scene, situation.narration);
    if (!situation.message.isEmpty())
        addMessage(scene, situation.message);
    if (QGuiApplication::isRightToLeft())
        scene.mirror();
    return scene;
}

} // namespace goodcard::show
