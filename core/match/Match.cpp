#include "core/match/Match.h"

#include "core/archive/Archive.h"
#include "core/common/Clock.h"

namespace goodcard {

Match::Match(Replay stored, AnnexRows annex, Archive &archive, const Clock &clock, Dice &dice)
    : m_archive(archive)
    , m_clock(clock)
    , m_dice(dice)
    , m_file(std::move(stored.file))
    , m_game(std::move(stored.game))
    , m_publicView(m_game.publicView())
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

    const auto append = [&] {
        return m_archive.append(m_file, move, summary == m_summary ? nullptr : &summary, changesFor(annex));
    };
    auto playerIds = append();
    if (!playerIds && m_archive.database().fault() == Database::Fault::Other && isAheadOf(m_archive.load(id()))
        && storeAgain())
        playerIds = append();
    if (!playerIds) {
        // If another window got there first, show what it did. Failing that, the first error says enough.
        std::ignore = reload();
        return Result<void>(failure(playerIds.error()));
    }

    m_game = std::move(next);
    m_publicView = m_game.publicView();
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
    const Result<AnnexRows> rows = m_archive.annex(id());
    Result<Replay> stored = m_archive.load(id());
    if (!stored || !rows)
        return failure(stored ? rows.error() : stored.error());
    if (isAheadOf(stored)) {
        storeAgain();
        return {};
    }

    const bool hasNews = stored->file.moves.size() != m_file.moves.size() || *rows != m_storedRows;
    m_file = std::move(stored->file);
    m_game = std::move(stored->game);
    m_publicView = m_game.publicView();
    m_storedRows = *rows;
    if (hasNews)
        announce(Annex::from(*rows), m_game.summary(), {});
    return {};
}

bool Match::storeAgain()
{
    const Result<Replay> stored = m_archive.load(id());
    const auto import = [this](const Replay &whole) { return m_archive.import({whole}, m_clock.now()); };
    const bool gained = (!stored || isAheadOf(stored)) && replay(m_file).and_then(import);
    std::ignore = m_archive.writeAnnex(id(), m_storedRows); // As much as can be saved.
    return gained;
}

void Match::announce(const Annex &annex, const Summary &summary, const QString &move)
{
    const bool changesLists = summary != m_summary || annex.untold != m_annex.untold;
    m_annex = annex;
    m_summary = summary;
    emit changed(move);
    if (changesLists)
        emit summaryChanged();
}

} // namespace goodcard
