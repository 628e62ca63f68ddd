#include "ui/bestcard/ScoreModel.h"

#include "ui/common/BestCardWords.h"
#include "ui/common/Theme.h"

#include <QGuiApplication>

namespace goodcard::bestcard {

void ScoreModel::setView(const PublicView &view)
{
    if (m_standings == view.standings && m_rounds == view.rounds && m_adjustments == view.adjustments)
        return;
    beginResetModel();
    m_standings = view.standings;
    m_rounds = view.rounds;
    m_adjustments = view.adjustments;
    endResetModel();
}

const RoundView *ScoreModel::roundAt(int column) const
{
    const qsizetype index = m_rounds.size() - 1 - (column - FirstRoundColumn);
    return index >= 0 && index < m_rounds.size() ? &m_rounds[index] : nullptr;
}

int ScoreModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_standings.size());
}

int ScoreModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : FirstRoundColumn + int(m_rounds.size()) + (m_adjustments.isEmpty() ? 0 : 1);
}

QString ScoreModel::textAt(Seat seat, int column) const
{
    if (column == NameColumn)
        return words::isolated(m_standings[seat].name);
    if (column == TotalColumn)
        return words::number(m_standings[seat].score);
    if (const RoundView *round = roundAt(column)) {
        const std::optional<Points> points = round->counted ? round->points.value(seat) : std::nullopt;
        return points ? words::signedNumber(points->sum()) : QStringLiteral("·");
    }
    int adjusted = 0;
    for (const AdjustmentView &adjustment : m_adjustments)
        adjusted += adjustment.seat == seat ? adjustment.by : 0;
    return adjusted == 0 ? QString() : words::signedNumber(adjusted);
}

QString ScoreModel::explanationAt(Seat seat, int column) const
{
    const Standing &standing = m_standings[seat];
    if (column < FirstRoundColumn)
        return standing.left ? tr("%1 has left.").arg(words::isolated(standing.name)) : standing.name;
    const RoundView *round = roundAt(column);
    if (!round)
        return tr("adjusted by the host");
    return round->counted ? words::pointsExplained(*round, seat) : tr("this round does not count.");
}

QVariant ScoreModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Standing &standing = m_standings[index.row()];
    const RoundView *round = roundAt(index.column());
    const bool heldIt = round && round->counted && round->bestCard == Choice::player(standing.seat);
    const bool leads = index.column() == TotalColumn && standing.rank == 1 && !m_rounds.isEmpty();
    const Theme &theme = Theme::of(QGuiApplication::palette());
    switch (role) {
    case Qt::DisplayRole: return textAt(standing.seat, index.column());
    case Qt::ToolTipRole: return words::plainToolTip(explanationAt(standing.seat, index.column()));
    case Qt::AccessibleDescriptionRole: return explanationAt(standing.seat, index.column());
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(index.column() == NameColumn ? Qt::AlignVCenter | Qt::AlignLeading
                                                                : Qt::AlignCenter);
    case Qt::FontRole: {
        const qreal figureScale = index.column() == TotalColumn ? 1.4 : 1;
        QFont font =
            index.column() == NameColumn ? scaledFont(Face::Marker, 1.15) : scaledFont(Face::Display, figureScale);
        font.setStrikeOut(standing.left);
        font.setUnderline(heldIt);
        return font;
    }
    case Qt::ForegroundRole: return leads ? theme.onGreen : index.column() < FirstRoundColumn ? theme.ink : theme.muted;
    case Qt::BackgroundRole: return leads ? theme.green : QVariant();
    default: return {};
    }
}

QVariant ScoreModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole && section == NameColumn)
        return QVariant::fromValue(Qt::AlignVCenter | Qt::AlignLeading);
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    if (section < FirstRoundColumn)
        return section == NameColumn ? tr("player") : tr("total");
    const RoundView *round = roundAt(section);
    return round ? QString::number(round->number) : QStringLiteral("±");
}

} // namespace goodcard::bestcard
