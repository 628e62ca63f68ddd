#include "core/match/Library.h"

#include "core/archive/Keeper.h"
#include "core/common/Clock.h"

#include <QUuid>

namespace goodcard {

Library::Library(Archive archive, const Clock &clock, Dice &dice)
    : m_archive(std::move(archive))
    , m_clock(clock)
    , m_dice(dice)
{
}

Result<std::shared_ptr<Match>> Library::create(const Setup &setup, const QStringList &playerIds)
{
    return replay({.id = QUuid::createUuid().toString(QUuid::WithoutBraces), .playerIds = playerIds, .setup = setup})
        .and_then([this](const Replay &fresh) { return import({fresh}); })
        .and_then([this](const QStringList &ids) { return open(ids.first()); });
}

Result<std::shared_ptr<Match>> Library::open(const QString &id)
{
    if (std::shared_ptr<Match> match = m_open.value(id).lock())
        return match;
    Result<Replay> stored = m_archive.loadToShow(id);
    const Result<AnnexRows> annex = m_archive.annex(id);
    if (!stored || !annex)
        return failure(stored ? annex.error() : stored.error());

    auto match = std::make_shared<Match>(std::move(*stored), *annex, m_archive, m_clock, m_dice);
    connect(match.get(), &Match::summaryChanged, this, &Library::listChanged);
    m_open.removeIf([](const auto &entry) { return entry.value().expired(); });
    m_open.insert(id, match);
    return match;
}

Result<QStringList> Library::import(const QList<Replay> &replays)
{
    Result<QStringList> ids = m_archive.import(replays, m_clock.now());
    if (!ids)
        return ids;
    for (const QString &id : std::as_const(*ids)) {
        if (const std::shared_ptr<Match> match = m_open.value(id).lock())
            std::ignore = match->reload(); // Its next move would find it stale, and say so.
    }
    emit listChanged();
    return ids;
}

Result<void> Library::remove(const QString &id)
{
    // A copy: `id` may belong to the match that a listener lets go of.
    return m_archive.remove(id).map([this, gone = id] {
        m_open.remove(gone);
        emit removed(gone);
        emit listChanged();
    });
}

Result<void> Library::setPutAway(const QString &id, bool putAway)
{
    return open(id).and_then([&](const std::shared_ptr<Match> &match) {
        return match->changeAnnex([&](Annex &annex) { annex.putAway = putAway; });
    });
}

Result<QList<std::shared_ptr<Match>>> Library::inProgress(Archive::Filter filter)
{
    return m_archive.list(filter).map([this](const QList<Listing> &listings) {
        QList<std::shared_ptr<Match>> matches;
        for (const Listing &listing : listings) {
            if (const auto match = open(listing.id))
                matches.append(*match);
        }
        return matches;
    });
}

void Library::refresh()
{
    std::ignore = m_archive.keeper().catchUp(); // The next move would say why not.
    if (m_archive.keeper().changes() != m_changesSeen)
        reloadAll();
}

void Library::reloadAll()
{
    m_archive.keeper().holdDeletionsAndPlayers();
    m_changesSeen = m_archive.keeper().changes();
    const QStringList ids = m_open.keys();
    for (const QString &id : ids) {
        const std::shared_ptr<Match> match = m_open.value(id).lock();
        if (match && !match->reload() && !m_archive.contains(id).value_or(true)) {
            m_open.remove(id);
            emit removed(id);
        }
    }
    emit listChanged();
}

} // namespace goodcard
