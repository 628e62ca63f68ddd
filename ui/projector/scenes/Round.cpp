#include "ui/common/BestCardWords.h"
#include "ui/projector/scenes/CardLayout.h"
#include "ui/projector/scenes/Scenes.h"

#include "core/common/Text.h"

namespace goodcard::show {

namespace {

using bestcard::Choice;
using bestcard::OpenRoundView;

void addTimer(Scene &scene, const CardLayout &table, const QDateTime &now, const OpenRoundView &round)
{
    const QRectF box = squareIn(table.cloth(-1));
    const qint64 seconds = std::max<qint64>((now.msecsTo(round.timerEndsAt) + 999) / 1000, 0);
    if (seconds == 0) {
        const When start = beat("timer", round.timerEndsAt.toMSecsSinceEpoch());
        scene.add(box, Plate{.fill = scene.theme->collar, .shape = Plate::Star})
            .with(table.chalk(ShowText::tr("time."), 56).in(Qt::white), 30)
            .tilted(-8)
            .enters(start, effect::stamp);
        scene.play(Sound::TimeUp, start);
        return;
    }
    const qint64 length = std::max(round.timerStartedAt.secsTo(round.timerEndsAt), seconds);
    scene.add(box, Dial{1, QColor(255, 255, 255, 40)})
        .with(Dial{qreal(seconds) / qreal(length), seconds > 10 ? scene.theme->green : Theme::dark().redInk})
        .with(table.chalk(words::minutesAndSeconds(seconds), 72), 28);
    scene.changesAt(round.timerEndsAt.addSecs(1 - seconds));
}

/// The last seconds of a vote that closes by itself.
void addCountdown(Scene &scene, const CardLayout &table, const QDateTime &now, const QDateTime &closesAt)
{
    const qint64 seconds = std::max<qint64>((now.msecsTo(closesAt) + 999) / 1000, 1);
    scene.add(squareIn(table.cloth(-1)), Plate{.fill = scene.theme->green, .shape = Plate::Star})
        .with(table.chalk(QString::number(seconds), 120).in(scene.theme->onGreen), 30);
    if (seconds > 1)
        scene.changesAt(closesAt.addSecs(1 - seconds));
}

void addTally(Scene &scene, const QRectF &room, const CardLayout &table, const QString &figure, const QString &caption)
{
    QRectF box = centred({room.width(), 180}, room.center());
    scene.add(box).with(takeTop(box, 104), table.chalk(figure, 88)).with(box, table.chalk(caption, 32).wrapped());
}

void addClothInvitation(Scene &scene, const CardLayout &table, const Invitation &invitation)
{
    scene.add(squareIn(table.cloth(-1)), Plate{.fill = Qt::white}).with(QrSymbol{invitation.url});
    QRectF box = centred({table.cloth(1).width(), 150}, table.cloth(1).center());
    const QColor ink = Theme::dark().ink;
    Piece &piece = scene.add(box);
    piece.with(takeTop(box, 56), Label{isolated(invitation.address), Face::Body, 36, 16, ink});
    piece.with(box, Label{invitation.code, Face::Body, 72, 28, ink});
}

void addCloth(Scene &scene, const CardLayout &table, const Situation &situation, const bestcard::PublicView &view)
{
    const OpenRoundView &round = *view.round;
    const auto votes = int(round.voted.count(true));
    const auto outOfAll = [&](qsizetype count) { return QStringLiteral("%1/%2").arg(count).arg(table.seats().size()); };
    const bool looking = situation.table->phase() == Phase::Looking;
    if (round.verdict)
        return;
    if (looking && !situation.room.invitation.url.isEmpty() && !round.timerEndsAt.isValid()) {
        addClothInvitation(scene, table, situation.room.invitation);
        return;
    }
    if (situation.table->closesAt.isValid()) {
        addCountdown(scene, table, situation.now, situation.table->closesAt);
    } else if (round.timerEndsAt.isValid()) {
        addTimer(scene, table, situation.now, round);
    } else if (!looking) {
        //: Under the number of votes that is more than half.
        addTally(scene, table.cloth(-1), table, QString::number(view.majority), ShowText::tr("make a majority"));
    }
    const auto looked = std::ranges::count_if(table.seats(), [&](Seat seat) { return round.looks.value(seat) > 0; });
    //: Both stand under a figure such as 3/7.
    addTally(scene, table.cloth(1), table, outOfAll(looking ? looked : votes),
             looking ? ShowText::tr("have looked") : ShowText::tr("have voted"));
}

std::pair<QString, QString> roundHeading(const Situation &situation, const bestcard::PublicView &view)
{
    const OpenRoundView &round = *view.round;
    const QStringList names = shortened(view.names);
    const auto name = [&](Seat seat) { return isolated(names.value(seat)); };
    const QString green = round.green ? Text::tr("%1 has the best colour.").arg(name(*round.green)) : QString();
    if (round.verdict)
        return {words::verdict(*round.verdict, names), {}};
    const TableState &state = *situation.table;
    const std::optional<Seat> called = state.called();
    if (state.phase() == Phase::Looking && !called)
        return {Text::tr("everyone, look at your cards."), green};
    if (state.phase() == Phase::Looking)
        return {Text::tr("%1, look at your cards.").arg(name(*called)),
                round.green ? green : ShowText::tr("everyone else, look away.")};
    if (called)
        return {ShowText::tr("%1, your turn.").arg(name(*called)), green};
    if (state.closesAt.isValid())
        return {Text::tr("everyone has voted."), ShowText::tr("last chance to change your mind.")};
    // Once enough have voted for the phones to close the vote, the rest are few enough to name.
    if (!state.proposals.isEmpty() && !state.awaited().isEmpty())
        return {words::yetToVote(state.awaited(), names), words::proposalAndBacking(state.proposals.first(), names)};
    return {Text::tr("where is the best card?"), round.green ? green : Text::tr("describe. vouch. lie a little.")};
}

void addTick(Scene &scene, const QRectF &box, const When &when)
{
    const QPolygonF tick{QPointF(22, 44), QPointF(36, 58), QPointF(62, 26)};
    scene.add(box, scene.sticker(scene.theme->green, 42))
        .with(Stroke{tick, scene.theme->onGreen, 10})
        .means(Text::tr("has voted"))
        .enters(when, effect::pop);
    scene.play(Sound::Ballot, when);
}

/// Everyone's card and colour. Once the table is voting, they just lie there.
void addDeal(Scene &scene, CardLayout &table, const OpenRoundView &round, bool moves)
{
    const When start = beat("deal", round.serial);
    const QPointF pack = table.card(Choice::centre()).center();
    int delay = 0;
    for (const Seat seat : table.seats()) {
        Piece &card = table.addCard(Choice::player(seat), {});
        Effect dealing = effect::flight(pack - card.box.center(), -180);
        dealing.waits = true;
        delay += 80;
        if (moves)
            card.enters(start + delay, dealing);
        if (const auto colour = round.colourOf(seat)) {
            Piece &token = table.addColour(seat, *colour);
            if (moves)
                token.enters(start + delay + 900, effect::flip);
        }
    }
    table.addCard(Choice::centre(), {});
    if (moves)
        scene.play(Sound::Deal, start + 80);
}

void addSeat(Scene &scene, CardLayout &table, const TableState &state, Seat seat)
{
    const bestcard::PublicView &view = *state.bestCard();
    const OpenRoundView &round = *view.round;
    if (const std::optional<Choice> ballot = round.ballots.value(seat); ballot && !round.verdict) {
        const QString choice = isolated(words::choiceName(*ballot, shortened(view.names)));
        //: Under a player's name; %1 is another player or "the centre".
        table.addSlip(seat, ballot->isPlace() ? ShowText::tr("says %1").arg(choice) : choice);
    } else if (const QStringList said = words::said(state.talk, seat); !said.isEmpty()) {
        table.addSlip(seat, said.join('\n'));
    }
    table.addName(seat, view.names[seat], seat == state.called() || round.verdict == Choice::player(seat));
    table.addScore(seat, view.standings[seat].score);
    if (round.voted.value(seat) && !round.verdict)
        addTick(scene, table.token(seat, 1), beat(QStringLiteral("ballot %1").arg(round.vote), seat));
}

} // namespace

std::optional<Situation> onceDealt(Situation situation)
{
    auto *view = situation.table ? std::get_if<bestcard::PublicView>(&situation.table->view) : nullptr;
    if (!view || view->round || view->over)
        return {};
    view->round = OpenRoundView{.number = int(view->rounds.size()) + 1, .dealt = view->rules.appDeals};
    if (view->rules.appDeals)
        view->round->nextToLook = Seat(view->playing().indexOf(true));
    return situation;
}

void roundScene(Scene &scene, const Situation &situation, const bestcard::PublicView &view)
{
    scene.name = "round";
    const OpenRoundView &round = *view.round;
    QRectF room = scene.area;
    const auto [title, subtitle] = roundHeading(situation, view);
    addHeading(scene, room, title, subtitle);
    addRoundCorner(scene, view, round.number);
    CardLayout table(scene, room, view.playing());

    const Phase phase = situation.table->phase();
    if (round.verdict && round.verdict->isPlace()) {
        const When said = beat("verdict", round.vote);
        table.addSpotlight(*round.verdict).enters(said, effect::pop);
        scene.play(Sound::Ballot, said);
    }
    addDeal(scene, table, round, phase == Phase::Looking || phase == Phase::Talking);
    for (const Seat seat : table.seats())
        addSeat(scene, table, *situation.table, seat);
    table.addCentreSign();
    addCloth(scene, table, situation, view);
}

} // namespace goodcard::show
