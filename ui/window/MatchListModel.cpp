#include "ui/window/MatchListModel.h"

#include "ui/common/Words.h"

namespace goodcard {

namespace {

constexpr int pageSize = 20;

QString whoOf(const Listing &listing)
{
    const QStringList labels = labelsFor(listing.players);
    if (!listing.over)
        return words::nameList(labels);
    if (listing.untold)
        return MatchListModel::tr("The finale is waiting for %1").arg(words::nameList(labels));
    Standings winners;
    for (const Seat seat : listing.winners)
        winners.append({.name = labels.value(seat), .winner = true});
    return words::winners(winners);
}

} // namespace

MatchListModel::MatchListModel(Library &library, Archive::Filter filter, QObject *parent)
    : QAbstractListModel(parent)
    , m_library(library)
    , m_filter(filter)
{
    connect(&library, &Library::listChanged, this, &MatchListModel::reload);
}

int MatchListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_listings.size());
}

QVariant MatchListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Listing &listing = at(index.row());
    const auto when = [&] {
        const QString title = isolated(gameTitle(listing.game));
        if (listing.putAway)
            return tr("%1, put away, begun %2").arg(title, words::dateAndTime(listing.playedAt));
        if (!listing.over && listing.deadline.isValid())
            return tr("%1, until %2").arg(title, words::dateAndTime(listing.deadline));
        return (listing.over ? tr("%1, ended %2") : tr("%1, since %2"))
            .arg(title, words::dateAndTime(listing.playedAt));
    };
    switch (role) {
    case Qt::DisplayRole: return whoOf(listing);
    case Qt::ToolTipRole: return words::plainToolTip(words::nameList(labelsFor(listing.players)));
    case Qt::AccessibleDescriptionRole:
    case WhenRole: return when();
    case GameRole: return int(listing.game);
    default: return {};
    }
}

bool MatchListModel::canFetchMore(const QModelIndex &parent) const
{
    return !parent.isValid() && m_hasMore;
}

QList<Listing> MatchListModel::readPage(int offset)
{
    const Result<QList<Listing>> page = m_library.archive().list(m_filter, pageSize, offset);
    if (!page)
        emit failed(page.error());
    m_hasMore = page && page->size() == pageSize;
    return page.value_or(QList<Listing>());
}

void MatchListModel::fetchMore(const QModelIndex &parent)
{
    const QList<Listing> page = canFetchMore(parent) ? readPage(rowCount()) : QList<Listing>();
    if (page.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + int(page.size()) - 1);
    m_listings.append(page);
    endInsertRows();
}

void MatchListModel::reload()
{
    beginResetModel();
    m_listings = readPage(0);
    endResetModel();
}

} // namespace goodcard
