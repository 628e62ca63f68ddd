#include "ui/records/FameModel.h"

#include "ui/common/Words.h"
#include "ui/records/FameWords.h"

namespace goodcard {

void FameModel::rank(const HallOfFame &hall, Measure measure, std::optional<GameKind> game)
{
    beginResetModel();
    m_hall = hall;
    m_measure = measure;
    m_game = gameOf(measure) ? gameOf(measure) : game;
    m_placings = ranking(hall, measure, m_game);
    endResetModel();
}

int FameModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_placings.size());
}

QVariant FameModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Placing &placing = m_placings.at(index.row());
    const FameEntry &player = entry(index.row());
    const auto feat = [&] { return words::feat(player.record(m_game), m_measure, m_game); };
    switch (role) {
    case Qt::DisplayRole: return player.label;
    case Qt::ToolTipRole: return words::plainToolTip(player.label);
    case Qt::AccessibleTextRole:
        //: A rank, a name, and what earned the rank.
        return tr("Place %1: %2. %3").arg(words::number(placing.rank), isolated(player.label), feat());
    case IdRole: return player.id;
    case RankRole: return placing.rank;
    case FigureRole: return words::figure(m_measure, placing.value);
    case IsRateRole: return isRate(m_measure);
    case FeatRole: return feat();
    case ShareRole: return placing.value > 0 ? placing.value / m_placings.first().value : 0.0;
    default: return {};
    }
}

} // namespace goodcard
