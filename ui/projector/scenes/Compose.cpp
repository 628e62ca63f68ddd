#include "ui/common/Art.h"
#include "ui/projector/scenes/Props.h"
#include "ui/projector/scenes/Scenes.h"

#include <QGuiApplication>

#include <numeric>

namespace goodcard::show {

namespace {

constexpr qreal keyStripHeight = 104;

void goodBoyScene(Scene &scene, const Situation &situation, const goodboy::PublicView &table)
{
    if (!situation.result) {
        table.card ? openCardScene(scene, situation, table) : hiddenCardScene(scene, situation, table);
        return;
    }
    const auto &result = std::get<goodboy::FinalView>(*situation.result);
    const Cue &cue = situation.cue;
    if (cue.kind == Cue::Story)
        storyScene(scene, situation, result);
    else if (cue.kind == Cue::Finale && cue.step < finaleSteps(table.card->standings))
        finaleScene(scene, result, cue.step);
    else
        winnersScene(scene, result);
}

/// Whether the last round ended less than `seconds` ago. If so, the scene lasts until then.
bool lingers(Scene &scene, const Situation &situation, const bestcard::PublicView &table, int seconds)
{
    if (table.rounds.isEmpty() || situation.revealSkipped)
        return false;
    const bestcard::RoundView &round = table.rounds.last();
    const QDateTime until = round.endedAt.addSecs(seconds);
    if (!round.counted || !until.isValid() || situation.now < round.endedAt || situation.now >= until)
        return false;
    scene.changesAt(until);
    return true;
}

void bestCardScene(Scene &scene, const Situation &situation, const bestcard::PublicView &table)
{
    if (table.round && !table.over) {
        const bestcard::OpenRoundView &round = *table.round;
        const bool counted = !round.closedBallots.isEmpty() && (round.verdict || !round.voted.contains(true));
        counted ? ballotsScene(scene, table) : roundScene(scene, situation, table);
        return;
    }
    // A vote not to vote ends its round at once, so its ballots are turned over afterwards.
    const bestcard::RoundView last = table.rounds.isEmpty() ? bestcard::RoundView() : table.rounds.last();
    if (!table.round && !last.bestCard && !last.ballots.isEmpty() && lingers(scene, situation, table, 5))
        ballotsScene(scene, table);
    else if (table.over && situation.cue.kind == Cue::Finale)
        situation.cue.step == 0 ? revealScene(scene, table) : winnersScene(scene, situation, table);
    else if (!table.round && lingers(scene, situation, table, table.over ? 7 : 20))
        revealScene(scene, table);
    else if (table.over)
        winnersScene(scene, situation, table);
    else if (table.rounds.isEmpty())
        gatheringScene(scene, situation, table);
    else
        standingsScene(scene, table);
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
    const QRectF strip(0, scene.size.height() - keyStripHeight, scene.size.width(), keyStripHeight);
    const Theme &dark = Theme::dark();
    scene.add(strip.adjusted(-2, 0, 2, 2), Plate{.fill = 0x0C0907, .radius = 0});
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
    const QList<QRectF> boxes = flow(strip.adjusted(16, 6, -16, -6), widths, 38, 12);
    for (qsizetype index = 0; index < boxes.size(); ++index) {
        QRectF box = boxes[index];
        Piece &hint = scene.add(box);
        const QRectF cap = takeLeft(box, labels[index].first.width() + 20, 8);
        hint.with(cap, Plate{.fill = dark.tag, .radius = 8}).with(cap, labels[index].first);
        hint.with(box, labels[index].second);
    }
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
        scene.area.setBottom(std::min(scene.area.bottom(), scene.size.height() - keyStripHeight - 14));
    const Cue &cue = situation.cue;
    if (cue.kind == Cue::SetUp || cue.kind == Cue::Lesson) {
        scene.game = cue.game;
        cue.kind == Cue::SetUp ? setUpScene(scene, situation) : lessonScene(scene, cue.step);
    } else if (!situation.view) {
        lobbyScene(scene, situation);
    } else if (const auto *goodBoy = std::get_if<goodboy::PublicView>(&*situation.view)) {
        goodBoyScene(scene, situation, *goodBoy);
    } else {
        scene.game = GameKind::BestCard;
        bestCardScene(scene, situation, std::get<bestcard::PublicView>(*situation.view));
    }

    if (scene.game == GameKind::BestCard && situation.weekendEndsAt.isValid())
        addWeekendClock(scene, situation);
    if (!situation.keys.isEmpty())
        addKeyStrip(scene, situation.keys);
    if (!situation.message.isEmpty())
        addMessage(scene, situation.message);
    if (QGuiApplication::isRightToLeft())
        scene.mirror();
    return scene;
}

} // namespace goodcard::show
