#include "core/match/Match.h"

#include "core/archive/Archive.h"
#include "core/archive/Keeper.h"
#include "core/common/Clock.h"

namespace goodcard {

Match::Match(Replay stored, AnnexRows annex, Archive &archive, const Clock &clock, Dice &dice)
    : m_archive(archive)
    , m_clock(clock)
    , m_dice(dice)
    , m_file(std::move(stored.file))
    , m_game(std::move(stored.game))
    , m_publicView(m_game.publicView())
    , m_seatViews(m_game.seatViews())
    , m_summary(m_game.summary())
    , m_storedRows(std::move(annex))
    , m_annex(Annex::from(m_storedRows))
{
}

bool Match::hasRef(const QJsonValue &ref) const
{
    return ref.isString()
        && std::ranges::any_of(m_file.moves, [&](const QJsonObject &made) { return made[u"ref"] == ref; });
}

Attempt Match::attempt(QJsonObject move, const Amendment &amend)
{
    if (hasRef(move.value(u"ref")))
        return {};
    if (!hasRoomFor(move, m_file.moves.size()))
        return Result<void>(failure(tr("A match has at most 100,000 moves. Finish this one.")));
    Game next = m_game;
    if (Attempt made = next.attempt(move, m_clock.now(), m_dice); !made)
        return made;

    const Summary summary = next.summary();
    Annex annex = m_annex;
    if (amend)
        amend(annex, next);
    // A join that is undone takes its seat along, or the next to join would inherit a PIN and a phone.
    while (!annex.seats.isEmpty() && annex.seats.lastKey() >= summary.players.size())
        annex.seats.remove(annex.seats.lastKey());

    const auto playerIds = m_archive.append(m_file, move, summary == m_summary ? nullptr : &summary, changesFor(annex));
    if (!playerIds) {
        // If a subcommand got there first, show what it did. Failing that, the first error says enough.
        std::ignore = reload();
        return Result<void>(failure(playerIds.error()));
    }

    takeGame(std::move(next));
    m_file.moves.append(move);
    m_file.playerIds = *playerIds;
    if (annex != m_annex)
        m_storedRows = annex.rows();
    announce(annex, summary, move[u"type"].toString());
    return {};
}

AnnexRows Match::changesFor(const Annex &annex) const
{
    if (annex == m_annex)
        return {};
    AnnexRows changes = annex.rows();
    for (auto stored = m_storedRows.cbegin(); stored != m_storedRows.cend(); ++stored) {
        if (!changes.contains(stored.key()))
            changes.insert(stored.key(), {});
        else if (changes.value(stored.key()) == stored.value())
            changes.remove(stored.key());
    }
    return changes;
}

Result<void> Match::changeAnnex(const std::function<void(Annex &)> &edit)
{
    Annex annex = m_annex;
    edit(annex);
    if (annex == m_annex)
        return {};
    return m_archive.writeAnnex(id(), changesFor(annex)).map([&] {
        m_storedRows = annex.rows();
        announce(annex, m_summary, {});
    });
}

Result<void> Match::reload()
{
    // A file that could not be mended may be an older copy.
    if (Result<void> current = m_archive.keeper().catchUp(); !current)
        return current;
    Result<Replay> stored = m_archive.loadToShow(id());
    const Result<AnnexRows> rows = m_archive.annex(id());
    if (!stored || !rows)
        return failure(stored ? rows.error() : stored.error());

    const bool hasNews = stored->file.moves != m_file.moves || *rows != m_storedRows;
    m_file = std::move(stored->file);
    takeGame(std::move(stored->game));
    m_storedRows = *rows;
    if (hasNews)
        announce(Annex::from(*rows), m_game.summary(), {});
    return {};
}

void Match::takeGame(Game game)
{
    m_game = std::move(game);
    m_publicView = m_game.publicView();
    m_seatViews = m_game.seatViews();
}

void Match::announce(const Annex &annex, const Summary &summary, const QString &move)
{
    const bool changesLists =
        summary != m_summary || annex.untold != m_annex.untold || annex.putAway != m_annex.putAway;
    const bool changesAnnex = annex != m_annex;
    m_annex = annex;
    m_summary = summary;
    emit changed(move);
    if (changesAnnex)
        emit annexChanged();
    if (changesLists)
        emit summaryChanged();
}

} // namespace goodcard
