#pragma once

#include "core/stats/HallOfFame.h"

#include <QWidget>

namespace goodcard {

/// The race for wins, match by match: the leaders, and one chosen player in bold. Each line ends in its name.
class WinsChart : public QWidget {
    Q_OBJECT
public:
    explicit WinsChart(QWidget *parent = nullptr);

    void plot(const HallOfFame &hall, std::optional<GameKind> game, const QString &chosenId);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Line {
        QString label;
        QList<int> wonMatches;
        double weight = 0;
        bool chosen = false;
    };
    int mostWins() const;
    void paintAxes(QPainter &painter, const QRectF &plot) const;
    QPointF paintLine(QPainter &painter, const QRectF &plot, const Line &line) const;

    QList<Line> m_lines; ///< Most wins first.
    QList<PastMatch> m_matches;
};

} // namespace goodcard
