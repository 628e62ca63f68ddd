#include "core/match/Match.h"

#include "core/archive/Archive.h"
#include "core/common/Clock.h"

namespace goodcard {

Match::Match(Replay stored, QHash<QString, QByteArray> notes, Archive &archive, const Clock &clock, Dice &dice)
    : m_archive(archive)
    , m_clock(clock)
    , m_dice(dice)
    , m_file(std::move(stored.file))
    , m_game(std::move(stored.game))
    , m_publicView(m_game.publicView())
    , m_summary(m_game.summary())
    , m_notes(std::move(notes))
{
}

bool Match::hasRef(const QJsonValue &ref) const
{
    return ref.isString()
        && std::ranges::any_of(m_file.moves, [&](const QJsonObject &made) { return made[u"ref"] == ref; });
}

Attempt Match::attempt(QJsonObject move)
{
    if (hasRef(move.value(u"ref")))
        return {};
    if (!hasRoomFor(move, m_file.moves.size()))
        return Result<void>(failure(tr("A match has at most 100,000 moves. Finish this one.")));

    Game next = m_game;
    if (Attempt made = next.attempt(move, m_clock.now(), m_dice); !made)
        return made;
    const Summary summary = next.summary();
    const auto append = [&] { return m_archive.append(m_file, move, summary == m_summary ? nullptr : &summary); };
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
    m_file.moves.append(move);
    const bool seatGone = std::exchange(m_file.playerIds, *playerIds).size() > playerIds->size();
    if (seatGone)
        m_notes = m_archive.notes(id()).value_or(m_notes);
    announce(summary);
    if (seatGone)
        emit notesChanged();
    return {};
}

Result<void> Match::setNote(const QString &key, const QByteArray &value)
{
    if (note(key) == value)
        return {};
    return m_archive.setNote(id(), key, value).map([&] {
        if (value.isEmpty())
            m_notes.remove(key);
        else
            m_notes.insert(key, value);
        emit notesChanged();
        if (key == QLatin1String(untoldNote))
            emit summaryChanged();
    });
}

Result<void> Match::reload()
{
    const auto notes = m_archive.notes(id());
    Result<Replay> stored = m_archive.load(id());
    if (!stored || !notes)
        return failure(stored ? notes.error() : stored.error());
    if (isAheadOf(stored)) {
        storeAgain();
        return {};
    }
    const bool moved = stored->file.moves.size() != m_file.moves.size();
    const bool noted = std::exchange(m_notes, *notes) != *notes;
    m_file = std::move(stored->file);
    m_game = std::move(stored->game);
    if (moved)
        announce(m_game.summary());
    if (noted)
        emit notesChanged();
    return {};
}

bool Match::storeAgain()
{
    const Result<Replay> stored = m_archive.load(id());
    const auto import = [this](const Replay &whole) { return m_archive.import({whole}, m_clock.now()); };
    const bool gained = (!stored || isAheadOf(stored)) && replay(m_file).and_then(import);
    for (auto note = m_notes.cbegin(); note != m_notes.cend(); ++note)
        std::ignore = m_archive.setNote(id(), note.key(), note.value()); // As much as can be saved.
    return gained;
}

void Match::announce(const Summary &summary)
{
    const bool summaryDiffers = std::exchange(m_summary, summary) != summary;
    const PublicView before = std::exchange(m_publicView, m_game.publicView());
    if (before != m_publicView)
        emit publicViewChanged();
    if (summaryDiffers)
        emit summaryChanged();
    emit changed();
}

} // namespace goodcard
