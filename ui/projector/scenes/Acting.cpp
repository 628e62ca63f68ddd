#include "ui/projector/scenes/Acting.h"

#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/projector/scenes/Scoreboard.h"

namespace goodcard::show {

namespace {

using goodboy::Event;

constexpr int plainShoutMs = 1600;
constexpr int liftOffMs = 420; ///< The X lands first.
constexpr int legMs = 380;

struct Shout {
    QString words;
    QString sentence;
    QString quote;
    art::Mood mood = art::Mood::Happy;
    QColor curtain = 0x3A2414;
    QColor plate;
};

bool isFind(const Event &step)
{
    return step.fact.kind == goodboy::Fact::Challenge && step.effect == Event::CardMoved;
}

/// The dog and a few large words over everything, for a moment. A quote takes the lower half.
void dropShout(Scene &scene, const Shout &shout, const When &start, const When &end)
{
    const Theme &paper = Theme::light();
    const bool quoted = !shout.quote.isEmpty();
    const qreal scale = quoted ? 0.6 : 1;
    const QPointF middle = scene.area.center() - QPointF(0, quoted ? 200 : 0);
    const auto add = [&](const QSizeF &size, qreal below) -> Piece & {
        return scene.add(centred(size * scale, middle + QPointF(0, below * scale))).leaves(end, effect::cut);
    };
    scene.addCurtain(shout.curtain, start, end);
    add({640, 640}, -170).with(Plate{.fill = paper.tag, .shape = Plate::Star}).enters(start + 120, effect::pop);
    add({480, 480}, -180).with(Drawing{art::dog(shout.mood)}).enters(start + 170, effect::pop);
    Effect slam = effect::stamp;
    slam.pose = {.scale = 1.5, .opacity = 0.3};
    add({1120, 230}, 170)
        .with(scene.sticker(shout.plate, 44 * scale))
        .with(scene.text(shout.words, int(168 * scale)).in(Qt::white).downTo(48), 44)
        .tilted(-4)
        .enters(start + 420, slam);
    add(QSizeF(1340, 90) / scale, quoted ? 410 : 390)
        .with(scene.text(shout.sentence, 64).in(Qt::white))
        .enters(start + 620, effect::rise);
    if (!quoted)
        return;
    const QRectF sheet(scene.area.left(), middle.y() + 316, scene.area.width(), scene.area.bottom() - middle.y() - 326);
    scene.add(sheet, scene.sticker(paper.card, 44))
        .with(scene.text(shout.quote, 112).in(paper.onCard).downTo(28).wrapped(), 56, 30)
        .enters(start + 950, effect::pop)
        .leaves(end, effect::cut);
}

/// It leaps out of one square, large enough to follow from the sofa, and drops into the other.
void addJourney(Scene &scene, const QRectF &from, const QRectF &to, const When &start)
{
    const QRectF peak = centred({260, 260}, ((from.center() + to.center()) / 2) + QPointF(240, 0));
    const auto legTo = [&](const QRectF &square, qreal angle) {
        const Pose there{
            .offset = square.center() - peak.center(), .scale = to.height() / peak.height(), .angle = angle};
        return Effect{there, legMs, QEasingCurve::OutQuad};
    };
    const When arrival = start + (legMs + legMs);
    addTheCard(scene, from).leaves(start, effect::cut);
    addTheCard(scene, peak).enters(start, legTo(from, -360)).leaves(start + legMs, legTo(to, 360));
    addTheCard(scene, to).enters(arrival, effect::cut);
    scene.play(Sound::Deal, start);
}

} // namespace

Act::Act(const Situation &situation, const goodboy::CardView &card)
    : m_handler(card.handler)
    , m_draws(situation.justDrawn)
{
    const std::optional<News> &news = situation.news;
    if (!news || news->event >= card.events.size())
        return;
    m_step = card.events.at(news->event);
    m_lands = !news->onlyWords;
    m_start = beat("step", news->serial);
}

int Act::shoutMs() const
{
    if (!m_step->gaveAnX() && !isFind(*m_step))
        return 0;
    const qsizetype letters = words::trick(m_step->fact.details).size();
    // Time to read it, and then to laugh.
    return plainShoutMs + (letters > 0 ? int(std::min<qsizetype>(1000 + (letters * 50), 9000)) : 0);
}

When Act::landing() const
{
    return m_start + shoutMs() + 200;
}

std::optional<When> Act::stampOf(Seat seat) const
{
    return m_lands && m_step->gaveAnX() && m_step->fact.other == seat ? std::optional(landing()) : std::nullopt;
}

std::optional<When> Act::end() const
{
    return m_lands ? std::optional(landing() + (liftOffMs + legMs + legMs)) : std::nullopt;
}

void Act::addBoard(Scene &scene, const QRectF &room, const Standings &players, int marksToLose) const
{
    Scoreboard board(scene, room, players.size(), marksToLose);
    const auto lineOf = [&](Seat seat) { return std::ranges::find(players, seat, &Standing::seat) - players.begin(); };
    const qsizetype holder = lineOf(m_handler.value_or(goodboy::nobody));
    const bool isHeld = holder < players.size();
    // The trail may have broken off, so the card leaves from whoever says that they had it.
    const bool hasAuthor = m_lands && m_step->fact.entry > 0;
    const qsizetype giver = m_lands ? lineOf(hasAuthor ? m_step->fact.author : m_step->handlerBefore) : holder;
    const bool travels =
        isHeld && m_lands && m_step->handlerAfter == m_handler && giver != holder && giver < players.size();

    if (travels) {
        board.addHighlight(giver).leaves(landing() + liftOffMs, effect::fade);
        board.addHighlight(holder).enters(*end(), effect::fade);
    } else if (isHeld && m_draws) {
        board.addHighlight(holder).enters(drawEnd(), effect::fade);
    } else if (isHeld) {
        board.addHighlight(holder);
    }
    QList<QRectF> squares;
    for (qsizetype line = 0; line < players.size(); ++line) {
        board.addPlayer(line, players[line], stampOf(players[line].seat));
        squares.append(board.badge(line));
    }
    if (travels)
        addJourney(scene, squares[giver], squares[holder], landing() + liftOffMs);
    else if (isHeld && m_draws)
        addDraw(scene, squares, holder);
    else if (isHeld)
        addTheCard(scene, squares[holder]);
}

void Act::addShout(Scene &scene, const QStringList &names) const
{
    if (!m_step || shoutMs() == 0)
        return;
    //: What the Handler says to someone who obeyed.
    Shout shout{.words = Text::tr("GOOD BOY!"),
                .sentence = words::event(*m_step, names),
                .quote = words::trick(m_step->fact.details),
                .plate = Theme::light().collar};
    if (isFind(*m_step)) {
        //: Shouted when a challenge finds the card.
        shout.words = Text::tr("FOUND IT!");
        shout.mood = art::Mood::Caught;
        shout.curtain = 0x14283A;
        shout.plate = 0x22699F;
    }
    dropShout(scene, shout, m_start, m_start + shoutMs());
    if (const std::optional<When> stamped = stampOf(m_step->fact.other))
        scene.play(Sound::Ballot, *stamped + effect::stamp.length);
    if (m_lands && m_step->effect == Event::PutOut)
        scene.play(Sound::Wrong, landing() + liftOffMs);
    // Last in the list, so that it is the one sound of a step that is skipped.
    scene.play(isFind(*m_step) ? Sound::Right : Sound::Bark, m_start + 160);
}

Piece &addTheCard(Scene &scene, const QRectF &square)
{
    const Theme &paper = Theme::light();
    const qreal side = square.height();
    return scene.add(centred({side * 0.8, side * 1.06}, square.center()), scene.sticker(paper.collar, side * 0.12))
        .with(Drawing{"marks/paw", paper.onCollar}, side * 0.13, side * 0.26)
        .tilted(-8);
}

When drawEnd()
{
    return beat("draw") + firstDrawMs;
}

void addDraw(Scene &scene, const QList<QRectF> &squares, qsizetype drawn)
{
    constexpr int hops = 11;
    const qsizetype stride = 1 + (squares.size() / 13);
    const auto squareAt = [&](int hop) {
        const qsizetype back = (hops - hop) * stride % squares.size();
        return squares[(drawn + squares.size() - back) % squares.size()];
    };
    // Each hop takes longer than the one before, like a wheel that runs down.
    const auto timeOf = [](int hop) { return beat("draw") + (firstDrawMs * hop * (hop + 8) / (hops * (hops + 8))); };
    for (int hop = 1; hop <= hops; ++hop) {
        const Pose before{.offset = squareAt(hop - 1).center() - squareAt(hop).center(), .angle = -20};
        Piece &card = addTheCard(scene, squareAt(hop));
        card.enters(timeOf(hop - 1), {before, timeOf(hop).ms - timeOf(hop - 1).ms, QEasingCurve::InOutCubic});
        if (hop < hops)
            card.leaves(timeOf(hop), effect::cut);
        scene.play(hop < hops ? Sound::Ballot : Sound::Bark, timeOf(hop));
    }
}

void addTimeUp(Scene &scene, const goodboy::PublicView &table)
{
    const When start = beat("time up", table.endsAt.toSecsSinceEpoch());
    const Shout shout{.words = words::countdown(table.endsAt, table.endsAt),
                      .mood = art::Mood::Caught,
                      .plate = Theme::light().collar};
    dropShout(scene, shout, start, start + plainShoutMs);
    scene.play(Sound::TimeUp, start);
}

} // namespace goodcard::show
