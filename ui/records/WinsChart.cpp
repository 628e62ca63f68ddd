#include "ui/records/WinsChart.h"

#include "core/common/Text.h"
#include "core/stats/Ranking.h"
#include "ui/common/Art.h"
#include "ui/common/Words.h"
#include "ui/records/FameWords.h"

#include <QPainter>

namespace goodcard {

namespace {

constexpr int chartedLeaders = 4;

} // namespace

WinsChart::WinsChart(QWidget *parent)
    : QWidget(parent)
{
    setObjectName("chart");
    setAccessibleName(tr("The race for wins"));
    setMinimumSize(em(16), em(8));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void WinsChart::plot(const HallOfFame &hall, std::optional<GameKind> game, const QString &chosenId)
{
    m_matches = hall.matches;
    m_lines.clear();
    QStringList spoken;
    const QList<Placing> placings = ranking(hall, Measure::Wins, game);
    for (const Placing &placing : placings) {
        const FameEntry &entry = hall.players[placing.entry];
        if (entry.id != chosenId && (m_lines.size() >= chartedLeaders || placing.value == 0))
            continue;
        m_lines.append({entry.label, entry.record(game).wonMatches, placing.value, entry.id == chosenId});
        spoken.append(isolated(entry.label) + ": " + words::feat(entry.record(game), Measure::Wins, game));
    }
    setAccessibleDescription(spoken.join('\n'));
    update();
}

int WinsChart::mostWins() const
{
    return std::max(1, int(std::ceil(m_lines.first().weight)));
}

void WinsChart::paintEvent(QPaintEvent *)
{
    if (m_lines.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LeftToRight); // Time runs to the right in every language.
    const qreal lineHeight = em(1);
    const QRectF plot = QRectF(rect()).adjusted(em(1.8), lineHeight / 2, -em(5.5), -em(1.4));
    paintAxes(painter, plot);

    // Each name stands as near to the end of its line as the others allow.
    qreal labelY = -lineHeight;
    QList<qreal> labelYs;
    for (const Line &line : std::as_const(m_lines)) {
        const qreal lowest = plot.bottom() - (lineHeight * qreal(m_lines.size() - 1 - labelYs.size()));
        const qreal endY = plot.bottom() - (plot.height() * line.weight / mostWins());
        labelY = std::min(std::max(endY, labelY + lineHeight), lowest);
        labelYs.append(labelY);
    }
    // The lines cross, so the chosen one is painted last.
    for (const bool chosen : {false, true}) {
        for (int index = 0; index < m_lines.size(); ++index) {
            const Line &line = m_lines.at(index);
            if (line.chosen != chosen)
                continue;
            const QPointF end = paintLine(painter, plot, line);
            const QPointF anchor(plot.right() + em(0.6), labelYs.at(index));
            painter.setPen(QPen(painter.pen().color(), 1));
            painter.drawLine(end, anchor);
            painter.setFont(scaledFont(chosen ? Face::Display : Face::Body, 0.9));
            art::drawLine(painter,
                          {anchor.x() + 3, anchor.y() - (lineHeight / 2), width() - anchor.x() - 3, lineHeight},
                          Qt::AlignLeft | Qt::AlignVCenter, line.label);
        }
    }
}

void WinsChart::paintAxes(QPainter &painter, const QRectF &plot) const
{
    const Theme &theme = Theme::of(palette());
    painter.setFont(scaledFont(Face::Body, 0.8));
    for (const int wins : {0, mostWins() / 2, mostWins()}) {
        const qreal y = plot.bottom() - (plot.height() * wins / mostWins());
        painter.setPen(theme.line);
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(theme.muted);
        painter.drawText(QRectF(0, y - em(0.5), plot.left() - em(0.3), em(1)),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, words::number(wins));
    }
    //: A date format of Qt: day, month, year.
    const QString format = Text::tr("d MMM yyyy");
    const auto day = [&](const PastMatch &match) {
        return locale().toString(match.playedAt.toLocalTime().date(), format);
    };
    const QRectF below(plot.left(), plot.bottom(), plot.width(), em(1.4));
    painter.drawText(below, Qt::AlignLeft | Qt::AlignVCenter, day(m_matches.first()));
    painter.drawText(below, Qt::AlignRight | Qt::AlignVCenter, day(m_matches.last()));
}

/// Returns where the line ends, and leaves its pen in the painter.
QPointF WinsChart::paintLine(QPainter &painter, const QRectF &plot, const Line &line) const
{
    const qreal step = plot.width() / qreal(m_matches.size());
    const qreal rise = plot.height() / mostWins();
    QPolygonF points{plot.bottomLeft()};
    for (const int match : line.wonMatches) {
        const qreal y = points.last().y();
        points << QPointF(plot.left() + (step * match), y)
               << QPointF(plot.left() + (step * (match + 1)), y - (rise / m_matches.at(match).winners));
    }
    points << QPointF(plot.right(), points.last().y());
    const QColor ink = palette().color(line.chosen ? QPalette::Link : QPalette::PlaceholderText);
    painter.setPen(QPen(ink, line.chosen ? em(0.18) : 1.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    return points.last();
}

} // namespace goodcard
