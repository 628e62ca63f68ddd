#include "ui/projector/scenes/Chart.h"

#include "core/common/Text.h"
#include "ui/common/BestCardWords.h"
#include "ui/projector/scenes/CardLayout.h"
#include "ui/projector/scenes/Scenes.h"

#include <ranges>

namespace goodcard::show {

namespace {

constexpr std::array<QRgb, 9> lineInks{0x13722F, 0xC23B25, 0x2563B8, 0xB87400, 0x7B3FB3,
                                       0x0C8585, 0xC2307C, 0x6D5B48, 0x22201E};

/// No two players' lines have the same dashes and the same width, so that they can be told apart without their hues.
Stroke strokeFor(qsizetype player, const QPolygonF &points)
{
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    const auto index = size_t(player) % lineInks.size();
    return {points, lineInks.at(index), index % 2 == 0 ? 4.0 : 8.0, styles.at(index / 2)};
}

/// Everyone's scores at the start and after each round, placed in a box.
class Plot {
public:
    Plot(const bestcard::PublicView &view, const QRectF &box)
        : m_box(box)
    {
        constexpr qsizetype mostPoints = 40;
        const qsizetype rounds = view.rounds.size();
        const qsizetype stride = (rounds / mostPoints) + 1;
        for (qsizetype round = stride; round < rounds; round += stride)
            m_totals.insert(round, view.rounds[round - 1].totals);
        QList<int> now; // With the host's adjustments since the last round.
        for (const Standing &standing : view.standings)
            now.append(standing.score);
        m_totals.insert(0, {});
        m_totals.insert(std::max<qsizetype>(rounds, 1), now);
        for (const QList<int> &totals : std::as_const(m_totals)) {
            for (const int total : totals) {
                m_lowest = std::min(m_lowest, total);
                m_highest = std::max(m_highest, total);
            }
        }
        // A target that is far away would flatten everyone.
        if (view.rules.target - m_highest <= std::max(m_highest - m_lowest, 4))
            m_highest = std::max(m_highest, view.rules.target);
    }

    int lowest() const { return m_lowest; }
    int highest() const { return m_highest; }
    qsizetype rounds() const { return m_totals.lastKey(); }
    qreal x(qsizetype round) const { return m_box.left() + (m_box.width() * qreal(round) / qreal(rounds())); }
    qreal y(int score) const { return m_box.bottom() - (m_box.height() * (score - m_lowest) / (m_highest - m_lowest)); }
    /// Those who have the same score would hide one another, so each lies a little above the one before.
    QPolygonF lineOf(Seat seat, qsizetype seats) const
    {
        QPolygonF points;
        for (auto totals = m_totals.cbegin(); totals != m_totals.cend(); ++totals) {
            const int score = totals->value(seat);
            const auto equalsBefore = [&](qsizetype end) {
                return std::ranges::count_if(std::views::iota(qsizetype(0), end),
                                             [&](qsizetype other) { return totals->value(other) == score; });
            };
            const qreal gap = std::min(8.0, 0.45 * (y(0) - y(1)) / qreal(equalsBefore(seats)));
            points.append({x(totals.key()), y(score) - (gap * qreal(equalsBefore(seat)))});
        }
        return points;
    }

private:
    QRectF m_box;
    QMap<qsizetype, QList<int>> m_totals;
    int m_lowest = 0;
    int m_highest = 1;
};

void addAxes(Scene &scene, const Plot &plot, const QRectF &box, int target)
{
    const Theme &paper = Theme::light();
    const int step = ((plot.highest() - plot.lowest()) / 7) + 1;
    const auto addLevel = [&](int score, const QColor &ink, qreal width) {
        const qreal y = plot.y(score);
        scene.add({box.left(), y - (width / 2), box.width(), width}, Plate{.fill = ink, .radius = 0});
        const Label figure = scene.text(words::number(score), 32).in(width > 2 ? ink : paper.muted);
        scene.add({box.left() - 90, y - 20, 72, 40}, figure.aligned(Qt::AlignRight));
    };
    for (int score = plot.lowest() / step * step; score <= plot.highest(); score += step) {
        if (std::abs(score - target) * 2 > step || target > plot.highest())
            addLevel(score, score == 0 ? paper.ink : QColor(0xC5D8EC), score == 0 ? 4 : 2);
    }
    if (target <= plot.highest())
        addLevel(target, paper.greenInk, 6);
    const qsizetype stride = (plot.rounds() / 9) + 1;
    for (qsizetype round = stride; round <= plot.rounds(); round += stride)
        scene.add(centred({80, 36}, {plot.x(round), box.bottom() + 48}),
                  scene.text(QString::number(round), 28).in(paper.muted));
}

void addChartRow(Scene &scene, QRectF box, const Standing &standing, qsizetype player, std::optional<int> points,
                 const When &when)
{
    const Theme &paper = Theme::light();
    Piece &row = scene.add(box).enters(when, effect::fade);
    if (standing.winner)
        row.with(Plate{.fill = paper.tag, .radius = 14});
    const QRectF sample = takeLeft(box, 92, 12);
    const qreal middle = sample.height() / 2;
    row.with(sample, strokeFor(player, {QPointF(8, middle), QPointF(sample.width() - 4, middle)}));
    if (standing.winner)
        row.with(squareIn(takeLeft(box, 44, 8)), Drawing{"marks/crown", paper.onTag});
    const QRectF change = points ? takeRight(box, 90) : takeRight(box, 12);
    const QRectF score = takeRight(box, 110, 6);
    row.with(box, nameFor(scene, standing.name, box.height()).in(paper.onCard).aligned(Qt::AlignLeft));
    row.with(score, scene.text(words::number(standing.score), 56).in(paper.onCard).aligned(Qt::AlignRight));
    if (points) {
        row.with(change,
                 scene.text(words::signedNumber(*points), 36)
                     .in(*points < 0 ? paper.redInk : paper.greenInk)
                     .aligned(Qt::AlignRight));
    }
}

} // namespace

void addChart(Scene &scene, QRectF room, const bestcard::PublicView &view, const When &start, bool withLastPoints)
{
    Standings ranked = byRank(view.standings);
    ranked.removeIf([](const Standing &standing) { return standing.left; });
    scene.add(room, scene.sticker(scene.theme->card, 20));
    room.adjust(16, 20, -28, -20);
    const QRectF names = takeRight(room, std::max(640.0, room.width() * 0.36));
    const QRectF box = room.adjusted(90, 32, -110, -68);
    const Plot plot(view, box);
    addAxes(scene, plot, box, view.rules.target);

    Piece &lines = scene.add(room).enters(start + 100, effect::fade);
    const qreal height = std::min(names.height() / qreal(ranked.size()), 104.0);
    QRectF rows = centred({names.width(), height * qreal(ranked.size())}, names.center());
    for (qsizetype index = 0; index < ranked.size(); ++index) {
        const Standing &standing = ranked[index];
        const QRectF row = takeTop(rows, height).adjusted(0, 3, 0, -3);
        const qsizetype player = view.seated.first(standing.seat).count(true);
        const QPolygonF line = plot.lineOf(standing.seat, view.seated.size());
        const QPolygonF leader{line.last(), QPointF(row.left(), row.center().y())};

        const When when = start + (index * 70);
        lines.with(strokeFor(player, line.translated(-room.topLeft())))
            .with(Stroke{leader.translated(-room.topLeft()), Theme::light().muted, 2});
        const auto points = withLastPoints ? view.rounds.last().points.value(standing.seat) : std::nullopt;
        addChartRow(scene, row, standing, player,
                    withLastPoints ? std::optional(points.value_or(bestcard::Points()).sum()) : std::nullopt, when);
    }
}

void standingsScene(Scene &scene, const bestcard::PublicView &view)
{
    scene.name = "standings";
    const bestcard::RoundView &round = view.rounds.last();
    QStringList reasons;
    for (Seat seat = 0; seat < view.names.size(); ++seat)
        reasons += words::pointReasons(round, seat);
    reasons.removeDuplicates();
    QRectF room = scene.area;
    const QString title =
        round.counted ? words::outcome(round, shortened(view.names)) : Text::tr("that round does not count.");
    addHeading(scene, room, title, reasons.join(Text::tr("; ")));
    addRoundCorner(scene, view, round.number);
    addChart(scene, room.adjusted(0, 10, 0, -6), view, beat("standings", round.serial) + 30, round.counted);
}

} // namespace goodcard::show
