#include "core/archive/Union.h"

#include "core/archive/Folder.h"
#include "core/archive/Histories.h"
#include "core/archive/Output.h"
#include "core/archive/Stamps.h"
#include "core/archive/Storage.h"
#include "core/archive/Storing.h"
#include "core/common/Text.h"

#include <QRegularExpression>

namespace goodcard {

namespace {

bool continues(const MatchFile &longer, const MatchFile &shorter)
{
    return longer.moves.size() >= shorter.moves.size() && storage::disagreement(longer, shorter).isEmpty();
}

bool showsTheSame(const MatchCopy &one, const MatchCopy &other)
{
    const auto values = [](QMap<QString, StoredRow> rows) {
        rows.removeIf([](const auto &row) { return row.value().value.isEmpty(); });
        for (StoredRow &row : rows)
            row.changed = 0;
        return rows;
    };
    return one.setup == other.setup && values(one.rows) == values(other.rows)
        && std::ranges::equal(one.moves, other.moves, {}, &StoredMove::json, &StoredMove::json);
}

bool isStoredAlike(const MatchCopy &one, const MatchCopy &other)
{
    return one.added == other.added && one.setup == other.setup && one.moves == other.moves && one.rows == other.rows
        && one.players == other.players && one.digests == other.digests;
}

/// One meeting. It runs twice: first to see whether there is anything to write, so that looking takes no write lock.
class Union {
public:
    enum Pass { Look, Write };
    Union(Database &into, const QList<Copy> &copies, const Meeting &meeting, Pass pass)
        : m_into(into)
        , m_copies(copies)
        , m_meeting(meeting)
        , m_pass(pass)
    {
    }

    void run();
    bool hasWork() const { return m_hasWork; }
    const United &united() const { return m_united; }

private:
    /// Whether to go on and write.
    bool mayWrite()
    {
        m_hasWork = true;
        return m_pass == Write;
    }
    QList<MatchCopy> copiesOf(const QString &id, const std::optional<MatchCopy> &own) const;
    Outcome meet(const QString &id);
    void keepAsFile(const QString &id, const MatchCopy &history, const MatchFile &counted, bool wasOwn);

    Database &m_into;
    const QList<Copy> &m_copies;
    const Meeting &m_meeting;
    Pass m_pass;
    QHash<QString, Stamp> m_deletions;
    bool m_hasWork = false;
    United m_united;
};

void Union::run()
{
    const QList<PlayerCopy> players = storing::newsAboutPlayers(m_into, m_copies);
    if (!players.isEmpty() && mayWrite())
        m_united.playersChanged = storing::storePlayers(m_into, players);

    const QHash<QString, Stamp> known = readDeletions(m_into);
    m_deletions = known;
    QStringList ids;
    for (const Copy &copy : m_copies) {
        ids += copy.ids;
        for (auto deletion = copy.deletions.begin(); deletion != copy.deletions.end(); ++deletion) {
            if (*deletion > m_deletions.value(deletion.key()) && m_meeting.deleted != Meeting::BringBack) {
                m_deletions.insert(deletion.key(), *deletion);
                ids.append(deletion.key());
            }
        }
    }
    ids.removeDuplicates();
    ids.removeAll(QString());
    for (const QString &id : std::as_const(ids)) {
        if (m_into.hasFailed() || (m_pass == Look && m_hasWork))
            return;
        m_united.matches.insert(id, meet(id));
        if (m_deletions.value(id) != known.value(id) && mayWrite())
            stamps::set(m_into, "deleted", id, m_deletions.value(id));
    }
}

/// Those that no deletion has removed. The one whose history counts is first.
QList<MatchCopy> Union::copiesOf(const QString &id, const std::optional<MatchCopy> &own) const
{
    const Stamp deleted = m_deletions.value(id, -1);
    QList<std::pair<Copy::Weight, MatchCopy>> found;
    if (own)
        found.append({m_meeting.weight, *own});
    for (const Copy &copy : m_copies) {
        if (!copy.matches.contains(id))
            continue;
        found.append({copy.weight, copy.matches.value(id)});
        if (m_meeting.deleted == Meeting::BringBack)
            found.last().second.added = own ? own->added : std::max(stamps::now(), deleted + 1);
    }
    const auto isDeleted = [&](const auto &entry) { return entry.second.added < deleted; };
    // A deletion that was undone in some copy costs the window nothing.
    const bool lives = !std::ranges::all_of(found, isDeleted);
    found.removeIf([&](const auto &entry) { return isDeleted(entry) && !(lives && entry.first == Copy::Shown); });
    // A history that has once been chosen has the later stamp, so it stays chosen.
    std::ranges::stable_sort(found, std::greater(), [](const auto &entry) {
        return std::tuple(entry.first == Copy::Shown, entry.second.added, entry.first);
    });
    QList<MatchCopy> matches;
    for (const auto &entry : std::as_const(found))
        matches.append(entry.second);
    return matches;
}

Outcome Union::meet(const QString &id)
{
    const std::optional<MatchCopy> own = readMatch(m_into, id);
    if (own && !own->complete)
        m_into.failAsDamaged();
    const QList<MatchCopy> copies = copiesOf(id, own);
    if (copies.isEmpty()) {
        if (!own || m_meeting.deleted == Meeting::KeepAside || !mayWrite())
            return {m_deletions.contains(id) ? Outcome::None : Outcome::Unreadable};
        m_into.run("DELETE FROM matches WHERE id = ?", {id});
        return {Outcome::Removed};
    }

    MatchCopy match = copies.first();
    QList<MatchCopy> otherHistories;
    for (const MatchCopy &copy : copies.sliced(1)) {
        Joined joined = join(std::move(match), copy);
        match = std::move(joined.match);
        if (joined.otherHistory)
            otherHistories.append(*joined.otherHistory);
    }
    Outcome outcome{.disagreed = !otherHistories.isEmpty()};
    if (own && isStoredAlike(*own, match) && !outcome.disagreed)
        return outcome;

    const std::optional<Replay> played = match.playable();
    const qsizetype length = played ? played->file.moves.size() : 0;
    outcome.cutShort = !played || length < match.moves.size() || (match.over && !played->game.isOver());
    // Only a recovery gives up the moves behind a damaged one, since it keeps the damaged file.
    const bool wouldShorten = own && !outcome.disagreed && length < own->moves.size();
    if (outcome.cutShort && (length == 0 || wouldShorten))
        return {own ? Outcome::None : Outcome::Unreadable, true};
    match.moves.resize(length);

    for (const MatchCopy &history : std::as_const(otherHistories))
        keepAsFile(id, history, played->file, own && history.moves == own->moves);
    if ((own && isStoredAlike(*own, match)) || !mayWrite())
        return outcome;
    storing::storeMatch(m_into, id, match, own, *played);
    if (!own)
        outcome.change = Outcome::Added;
    else if (!showsTheSame(*own, match))
        outcome.change = Outcome::Gained;
    return outcome;
}

/// The file has no id, so it opens as a match of its own.
void Union::keepAsFile(const QString &id, const MatchCopy &history, const MatchFile &counted, bool wasOwn)
{
    const std::optional<Replay> other = history.playable();
    if (!other || continues(counted, other->file))
        return;
    static const QRegularExpression unsafe(QStringLiteral("[^A-Za-z0-9-]"));
    const QDir kept(QDir(m_meeting.folder).absoluteFilePath(folder::otherHistoriesName));
    const QString stem = kept.filePath(id.left(36).replace(unsafe, "_"));
    for (int number = 1;; ++number) {
        const QString path = stem + '-' + QString::number(number) + ".goodcard";
        if (QFile::exists(path)) {
            const Result<Replay> earlier = loadMatchFile(path);
            if (!earlier || !continues(earlier->file, other->file))
                continue;
            if (wasOwn)
                m_united.otherHistories.append(path);
        } else if (mayWrite()) {
            kept.mkpath(".");
            if (const Result<void> written = writeWhole(path, writeMatchFile(other->file)); !written)
                m_into.fail(written.error());
            m_united.otherHistories.append(path);
        }
        return;
    }
}

} // namespace

bool United::gainedAnything() const
{
    return playersChanged || !otherHistories.isEmpty() || std::ranges::any_of(matches, [](const Outcome &outcome) {
               return outcome.change != Outcome::None && outcome.change != Outcome::Unreadable;
           });
}

Result<United> unite(Database &into, const QList<Copy> &copies, const Meeting &meeting)
{
    Union look(into, copies, meeting, Union::Look);
    const Result<void> looked = into.read([&] { look.run(); });
    if (!looked || !look.hasWork())
        return looked.map([&] { return look.united(); });
    Union write(into, copies, meeting, Union::Write);
    return into.write([&] { write.run(); }).map([&] { return write.united(); });
}

QStringList describeOtherHistories(const QStringList &paths)
{
    QStringList sentences;
    for (const QString &path : paths) {
        sentences.append(FileText::tr("A match went differently in another copy. That version is kept as %1.")
                             .arg(folder::shown(path)));
    }
    sentences.removeDuplicates();
    return sentences;
}

} // namespace goodcard
