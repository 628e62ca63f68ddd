#include "ui/common/BestCardWords.h"
#include "ui/projector/scenes/CardLayout.h"
#include "ui/projector/scenes/Scenes.h"

#include "core/common/Text.h"

namespace goodcard::show {

namespace {

using bestcard::Choice;

constexpr int ballotTurnMs = 300;

struct Count {
    bestcard::BySeat<Choice> ballots;
    std::optional<Choice> verdict;
    int round = 1;
    int majority = 0;
    When start;

    When turn(qsizetype index) const { return start + ((index + 1) * ballotTurnMs); }
    When done() const { return turn(ballots.size() - ballots.count(std::nullopt)) + 100; }
};

Count countIn(const bestcard::PublicView &view)
{
    if (const std::optional<bestcard::OpenRoundView> &open = view.round) {
        const When start = beat(open->verdict ? "count" : "split", open->vote);
        return {open->closedBallots, open->verdict, open->number, view.majority, start};
    }
    const bestcard::RoundView &last = view.rounds.last();
    const int majority = bestcard::majorityOf(int(last.seated.count(true)));
    return {last.ballots, last.verdict, last.number, majority, beat("no vote", last.serial)};
}

/// The ballots for each choice pile up in a column.
class Piles {
public:
    Piles(QRectF room, const Count &count)
    {
        qsizetype highest = count.majority + 1;
        for (const std::optional<Choice> &ballot : count.ballots) {
            if (ballot && !m_choices.contains(*ballot)) {
                m_choices.append(*ballot);
                highest = std::max(highest, count.ballots.count(ballot));
            }
        }
        const auto columns = qreal(std::max<qsizetype>(m_choices.size(), 1));
        const qreal gap = columns > 5 ? 8 : 36;
        const qreal width = std::min((room.width() / columns) - gap, 440.0);
        m_feet = flow(takeBottom(room, 104, 14), QList<qreal>(m_choices.size(), width), 100, gap);
        m_floor = room.bottom();
        m_step = std::min(room.height() / qreal(highest), 116.0);
    }

    QRectF foot(Choice choice) const { return m_feet.value(m_choices.indexOf(choice)); }
    /// The bottom of the ballot that makes `votes`.
    qreal level(qsizetype votes) const { return m_floor - (qreal(votes - 1) * m_step); }
    QRectF ballot(Choice choice, qsizetype votes) const
    {
        return {foot(choice).left() + 6, level(votes) - m_step + 6, foot(choice).width() - 12, m_step - 12};
    }

private:
    QList<Choice> m_choices;
    QList<QRectF> m_feet;
    qreal m_floor = 0;
    qreal m_step = 0;
};

/// The ballot that makes a majority is the first to reach it.
void addMajorityLine(Scene &scene, const QRectF &room, qreal y, int majority)
{
    const QRectF line(room.left(), y - 3, room.width(), 6);
    const QColor ink = scene.theme->greenInk;
    scene.add(line, Stroke{QPolygonF{QPointF(0, 3), QPointF(line.width(), 3)}, ink, 6, Qt::DashLine});
    QRectF sign(room.left(), y + 10, 170, 120);
    scene.add(sign)
        .with(takeTop(sign, 80), scene.text(QString::number(majority), 72).in(ink))
        .with(sign, scene.text(ShowText::tr("majority"), 36).in(ink));
}

/// They come off a face-down heap one by one. The deciding pile turns green at the end.
void addBallots(Scene &scene, const Piles &piles, const Count &count, const QStringList &names, const QPointF &heap)
{
    QList<Choice> turned;
    for (Seat seat = 0; seat < count.ballots.size(); ++seat) {
        if (!count.ballots[seat])
            continue;
        const When turn = count.turn(turned.size());
        const Choice choice = turned.emplace_back(*count.ballots[seat]);
        const QString name = words::choiceName(choice, names);
        if (turned.count(choice) == 1) {
            scene.add(piles.foot(choice), scene.sticker(CardLayout::clothColour, 14))
                .with(scene.nameLabel(name, 64).in(Qt::white).downTo(choice.kind == Choice::Player ? nameSize : 28), 12)
                .enters(turn, effect::pop);
        }
        scene.add(cardAt(heap + QPointF(0, qreal(turned.size()) * 3), 150), PlayingCard{{}, scene.theme->card})
            .leaves(turn + -effect::flip.length, effect::flip);
        const QRectF box = piles.ballot(choice, turned.count(choice));
        const qreal tilt = wobble(seat) * 0.4;
        Piece &ballot = addTag(scene, box, names[seat]).tilted(tilt).means(name);
        ballot.enters(turn, {{.offset = heap - box.center(), .width = 0}, ballotTurnMs});
        if (count.verdict == choice) {
            ballot.leaves(count.done(), effect::cut);
            addTag(scene, box, names[seat], true).tilted(tilt).means(name).enters(count.done(), effect::cut);
        }
        scene.play(Sound::Ballot, turn);
    }
}

} // namespace

void ballotsScene(Scene &scene, const bestcard::PublicView &view)
{
    scene.name = "ballots";
    const Count count = countIn(view);
    const When done = count.done();
    scene.outcomeAt = done;
    QRectF room = scene.area;
    QRectF above = room;
    addHeading(scene, above, ShowText::tr("the ballots."), {}).leaves(done, effect::cut);
    const QString title =
        count.verdict ? words::verdict(*count.verdict, shortened(view.names)) : Text::tr("no majority.");
    addHeading(scene, room, title, count.verdict ? QString() : ShowText::tr("vote again, agree aloud, or give up."))
        .enters(done, effect::pop);
    addRoundCorner(scene, view, count.round);

    room.adjust(0, 10, 0, -10);
    const Piles piles(room.adjusted(170, 0, room.width() > 1500 ? -170 : 0, 0), count);
    addMajorityLine(scene, room, piles.level(count.majority + 1), count.majority);
    addBallots(scene, piles, count, view.names, {room.left() + 85, room.bottom() - 90});
    if (!count.verdict)
        scene.play(Sound::Wrong, done);
}

} // namespace goodcard::show
