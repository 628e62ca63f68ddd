#pragma once

#include "core/match/Library.h"

#include <QAbstractListModel>

namespace goodcard {

/// The running or the finished matches, newest first, read a page at a time so that a large archive costs nothing.
class MatchListModel : public QAbstractListModel {
    Q_OBJECT
public:
    enum Role { WhenRole = Qt::UserRole, GameRole };

    MatchListModel(Library &library, Archive::Filter filter, QObject *parent = nullptr);

    const Listing &at(int row) const { return m_listings.at(row); }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;

signals:
    void failed(const QString &cause);

private:
    QList<Listing> readPage(int offset);
    void reload();

    Library &m_library;
    Archive::Filter m_filter;
    QList<Listing> m_listings;
    bool m_hasMore = true;
};

} // namespace goodcard
