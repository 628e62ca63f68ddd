#include "ui/common/Art.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/projector/scenes/Scenes.h"
#include "ui/projector/scenes/Scoreboard.h"

namespace goodcard::show {

namespace {

using goodboy::Event;

constexpr int shoutMs = 1600;

void addCountdown(Scene &scene, const QRectF &box, const Situation &situation, const goodboy::PublicView &table)
{
    // The plate is a piece of its own, so that a tick draws only the digits anew.
    scene.add(box, scene.sticker(scene.theme->collar, 36));
    const QString left = timeLeft(scene, situation.now, table.endsAt);
    const Label label = scene.text(left, int(box.height() * 0.08) * 8).in(scene.theme->onCollar).downTo(40);
    scene.add(box.adjusted(28, 8, -28, -8), box.height() > 160 ? label.wrapped() : label);
}

void addCommands(Scene &scene, const QRectF &room, const Situation &situation, const QStringList &commands)
{
    QList<Label> labels;
    QList<qreal> widths;
    for (const QString &command : commands) {
        labels.append(scene.text(words::isolated(command), 44).downTo(28));
        widths.append(labels.last().width() + 52);
    }
    QList<std::pair<qsizetype, QList<QRectF>>> pages;
    for (qsizetype first = 0; first < widths.size(); first += std::max<qsizetype>(pages.last().second.size(), 1))
        pages.append({first, flow(room, widths.mid(first), 72, 14)});
    const auto [first, boxes] = pages.value(pageOf(scene, situation, pages.size()));
    for (qsizetype index = 0; index < boxes.size(); ++index)
        scene.add(boxes[index], scene.sticker(scene.theme->surface, 36)).with(labels[first + index], 22);
}

/// The dog and a few large words over everything, for a moment.
void addShout(Scene &scene, const When &start, art::Mood mood, const QString &shout, const QString &sentence)
{
    const Theme &theme = *scene.theme;
    const When end = start + shoutMs;
    const QPointF middle = scene.area.center();
    scene.addCurtain(0x3A2414, start, end);
    scene.add(centred({640, 640}, middle - QPointF(0, 170)), Plate{.fill = theme.tag, .shape = Plate::Star})
        .enters(start + 120, effect::pop)
        .leaves(end, effect::cut);
    scene.add(centred({480, 480}, middle - QPointF(0, 180)), Drawing{art::dog(mood)})
        .enters(start + 170, effect::pop)
        .leaves(end, effect::cut);
    Effect slam = effect::stamp;
    slam.pose = {.scale = 1.5, .opacity = 0.3};
    scene.add(centred({1120, 230}, middle + QPointF(0, 170)), scene.sticker(theme.collar, 44))
        .with(scene.text(shout, 168).in(theme.onCollar).downTo(72), 44)
        .tilted(-4)
        .enters(start + 420, slam)
        .leaves(end, effect::cut);
    scene.add(centred({1340, 90}, middle + QPointF(0, 390)), scene.text(sentence, 64).in(Qt::white))
        .enters(start + 620, effect::rise)
        .leaves(end, effect::cut);
}

void addTimeUp(Scene &scene, const goodboy::PublicView &table)
{
    const When start = beat("time up", table.endsAt.toSecsSinceEpoch());
    addShout(scene, start, art::Mood::Caught, words::countdown(table.endsAt, table.endsAt), {});
    scene.play(Sound::TimeUp, start);
}

void addCard(Scene &scene, const QRectF &room, const goodboy::PublicView &table, const Event &news, const When &when)
{
    Standings players = table.card->standings;
    players.removeIf([](const Standing &standing) { return standing.left; });
    Scoreboard board(scene, room, players.size(), table.rules.marksToLose);
    const auto lineOf = [&](Seat seat) { return std::ranges::find(players, seat, &Standing::seat) - players.begin(); };
    for (qsizetype line = 0; line < players.size(); ++line) {
        const bool caught = news.gaveAnX() && players[line].seat == news.fact.other;
        board.addPlayer(line, players[line], caught ? std::optional(when) : std::nullopt);
    }
    if (!table.card->handler)
        return;
    const QRectF badge = board.badge(lineOf(*table.card->handler));
    Piece &paw = scene.add(badge, scene.sticker(scene.theme->collar, badge.height() * 0.24)).tilted(-8);
    paw.with(Drawing{"marks/paw", scene.theme->onCollar}, badge.height() * 0.16, badge.height() * 0.16);
    if (news.handlerAfter == table.card->handler && news.handlerBefore != news.handlerAfter) {
        const QPointF from = board.badge(lineOf(news.handlerBefore)).center() - badge.center();
        paw.enters(when + 300, {{.offset = from, .angle = -360}, 560, QEasingCurve::InOutCubic, true});
        if (!news.gaveAnX())
            scene.play(Sound::Deal, when + 300);
    }
}

} // namespace

void openCardScene(Scene &scene, const Situation &situation, const goodboy::PublicView &table)
{
    scene.name = "open card";
    const QList<Event> &events = table.card->events;
    const Event news = events.value(situation.newestEvent.value_or(events.size() - 1));
    const When start = beat("event", events.size());
    const QStringList names = shortened(table.names);
    const QString happened = events.isEmpty() ? QString() : words::event(news, names);
    const bool timeUp = situation.table->timeUp;
    const QString state = timeUp
        ? Text::tr("Any catches left to write down?")
        : Text::tr("%1 has the card.").arg(words::isolated(names.value(table.card->handler.value_or(0))));
    const Label saying = scene.text(QStringList{happened, state}.join('\n').trimmed(), 56).downTo(28).wrapped();

    QRectF room = scene.area;
    addCommands(scene, takeBottom(room, 80, 24), situation, table.commands);
    if (table.seated.count(true) > Scoreboard::fewPlayers) {
        QRectF top = takeTop(room, 100, 20);
        addCountdown(scene, takeRight(top, 620, 24), situation, table);
        scene.add(takeLeft(top, 100, 16), Drawing{art::dog(art::Mood::Sly)});
        scene.add(top, saying.aligned(Qt::AlignLeft));
    } else {
        QRectF side = takeLeft(room, room.width() * 0.38, 36);
        addCountdown(scene, takeTop(side, 170, 28), situation, table);
        const QRectF bubble = takeTop(side, 230, 4);
        scene.add(bubble, scene.sticker(scene.theme->surface, 44, Plate::Bubble));
        scene.add(bubble.adjusted(28, 18, -28, -42), saying);
        const art::Mood awake = news.gaveAnX() ? art::Mood::Happy : art::Mood::Sly;
        scene.add(squareIn(side), Drawing{art::dog(timeUp ? art::Mood::Sleepy : awake)});
    }
    addCard(scene, room, table, news, news.gaveAnX() ? start + shoutMs + 200 : start);

    if (news.gaveAnX()) {
        //: What the Handler says to someone who obeyed.
        addShout(scene, start, art::Mood::Happy, Text::tr("GOOD BOY!"), happened);
        scene.play(Sound::Ballot, start + shoutMs + 380);
        scene.play(Sound::Bark, start + 160);
    }
    if (timeUp)
        addTimeUp(scene, table);
}

void hiddenCardScene(Scene &scene, const Situation &situation, const goodboy::PublicView &table)
{
    scene.name = "hidden card";
    const bool timeUp = situation.table->timeUp;
    const QStringList players = seatedNames(table.names, table.seated);
    const bool crowded = players.size() > Scoreboard::fewPlayers;

    QRectF room = scene.area;
    addCommands(scene, takeBottom(room, 80, 24), situation, table.commands);
    addInvitation(scene, room, situation.room.invitation);
    QRectF top = takeTop(room, crowded ? 190 : room.height() * 0.55, 20);
    top = centred({std::min(top.width(), 1500.0), top.height()}, top.center());
    const QRectF dog = squareIn(takeLeft(top, std::min(top.height(), top.width() * 0.36), 28));
    scene.add(dog, Drawing{art::dog(timeUp ? art::Mood::Sleepy : art::Mood::Sly)});
    if (!crowded) {
        top = centred({top.width(), 430}, top.center());
        scene.add(takeTop(top, 120, 10), scene.text(gameTitle(scene.game), 104));
    }
    QString line =
        timeUp ? Text::tr("Any catches left to write down?") : Text::tr("One of you has the card. Trust nobody.");
    if (const std::optional<Seat> called = situation.table->called())
        line = Text::tr("%1, to the laptop, please.").arg(words::isolated(shortened(table.names).value(*called)));
    scene.add(takeBottom(top, crowded ? 60 : 90, 14), scene.text(line, 48).in(scene.theme->muted).wrapped());
    addCountdown(scene, top, situation, table);
    addTags(scene, room, players, players.indexOf(table.names.value(situation.table->called().value_or(-1))));
    if (timeUp)
        addTimeUp(scene, table);
}

} // namespace goodcard::show
