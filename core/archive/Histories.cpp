#include "core/archive/Histories.h"

#include "core/archive/Archive.h"
#include "core/archive/Storage.h"
#include "core/common/MoveJson.h"

#include <QSet>

namespace goodcard {

namespace {

/// Whether `damaged` may once have been `move`.
bool mayHaveBeen(const StoredMove &damaged, const StoredMove &move)
{
    return !damaged.trusted
        && (!move.trusted || damaged.checksum == StoredMove::noChecksum
            || damaged.checksum == storage::checksumOf(move.json));
}

/// How many moves the two have in common.
qsizetype sharedLength(const MatchCopy &one, const MatchCopy &other)
{
    const auto same = [](const StoredMove &a, const StoredMove &b) {
        return a.json == b.json || mayHaveBeen(a, b) || mayHaveBeen(b, a);
    };
    return std::ranges::mismatch(one.moves, other.moves, same).in1 - one.moves.begin();
}

bool logsDiffer(const MatchCopy &one, const MatchCopy &other)
{
    return sharedLength(one, other) < std::min(one.moves.size(), other.moves.size());
}

bool setupsDiffer(const MatchCopy &one, const MatchCopy &other)
{
    return one.setup != other.setup
        && readSetup(storage::jsonObject(one.setup)) != readSetup(storage::jsonObject(other.setup));
}

/// The damage may be in anything that has no checksum.
void distrust(MatchCopy &damaged, const MatchCopy &other)
{
    for (StoredMove &move : damaged.moves) {
        if (move.checksum == StoredMove::noChecksum)
            move.trusted = false;
    }
    if (readSetup(storage::jsonObject(other.setup)))
        damaged.setup = other.setup;
}

void mend(StoredMove &move, const StoredMove &other)
{
    if (!move.trusted && (other.trusted || storage::jsonObject(move.json).isEmpty()) && !other.json.isEmpty())
        move = other;
}

/// The seat, counted from 1, to which a row belongs. Zero for a row of the whole match.
int seatNumberOf(const QString &key)
{
    return key.section('/', 1).toInt();
}

QSet<int> seatsResetAfter(const MatchCopy &match, qsizetype shared)
{
    QSet<int> numbers;
    const QLatin1String type(goodboy::PinReset::type);
    for (const StoredMove &move : match.moves.mid(shared)) {
        const QJsonObject json = move.json.contains(type.data()) ? storage::jsonObject(move.json) : QJsonObject();
        if (json[u"type"] == type)
            numbers.insert(json[u"seat"].toInt());
    }
    return numbers;
}

Annex annexOf(const MatchCopy &match)
{
    AnnexRows rows;
    for (auto row = match.rows.begin(); row != match.rows.end(); ++row) {
        if (!row->value.isEmpty())
            rows.insert(row.key(), row->value);
    }
    return Annex::from(rows);
}

/// `row`, stamped so that it is later than `other` whenever they meet again.
StoredRow overruling(StoredRow row, const StoredRow &other)
{
    if (row.value != other.value && other.changed > 0)
        row.changed = std::max(row.changed, other.changed + 1);
    return row;
}

/// `lead` is the copy whose log counts.
QMap<QString, StoredRow> joinRows(const MatchCopy &lead, const MatchCopy &other, bool forked)
{
    const qsizetype shared = sharedLength(lead, other);
    const bool wentOn = lead.moves.size() > shared;
    const QSet<int> reset = seatsResetAfter(lead, shared);
    const auto goesWithTheLog = [&](const QString &key) {
        const int seat = seatNumberOf(key);
        const bool isVacant = lead.complete && seat > lead.players.size();
        return key != QLatin1String(partyRow)
            && (forked || (wentOn && (seat == 0 || isVacant || reset.contains(seat))));
    };

    QMap<QString, StoredRow> rows = lead.rows;
    for (auto theirs = other.rows.begin(); theirs != other.rows.end(); ++theirs) {
        const QString &key = theirs.key();
        const StoredRow ours = lead.rows.value(key);
        const bool wasLost = ours.value.isEmpty() && (!lead.complete || ours.changed > 0);
        // Version 1 kept no trace of a removal, so there a row that the lead lacks may have been removed.
        const bool neverHad =
            ours == StoredRow() && (key == QLatin1String(partyRow) || (lead.rows.isEmpty() && !wentOn));
        const bool fillsAGap =
            theirs->changed == ours.changed && !reset.contains(seatNumberOf(key)) && (wasLost || neverHad);
        StoredRow kept = ours;
        if (!fillsAGap && goesWithTheLog(key) && (lead.complete || !wasLost))
            kept = overruling(ours, *theirs);
        else if (fillsAGap || theirs->changed > ours.changed)
            kept = *theirs;
        if (kept != StoredRow())
            rows.insert(key, kept);
    }
    return rows;
}

/// A phone that was taken off its seat stays off, also if that happened in the history that does not count.
void keepResets(MatchCopy &match, const MatchCopy &other)
{
    const QSet<int> reset = seatsResetAfter(other, sharedLength(match, other));
    for (const int number : reset) {
        const QString key = Annex::rowOfSeat(number - 1);
        if (annexOf(other).lostPhones.contains(annexOf(match).seats.value(number - 1).phone))
            match.rows[key] = overruling(other.rows.value(key), match.rows.value(key));
    }
}

} // namespace

Joined join(MatchCopy first, MatchCopy second)
{
    if (setupsDiffer(first, second) || logsDiffer(first, second)) {
        const bool firstIsSound = first.isSound();
        const bool secondIsSound = second.isSound();
        if (!secondIsSound)
            distrust(second, first);
        if (!firstIsSound)
            distrust(first, second);
        if (setupsDiffer(first, second) || logsDiffer(first, second)) {
            if (!firstIsSound && secondIsSound)
                std::swap(first, second);
            first.rows = joinRows(first, second, true);
            keepResets(first, second);
            first.added = std::max(first.added, second.added + 1);
            return {first, second};
        }
    }

    const bool secondLeads = second.moves.size() > first.moves.size();
    const MatchCopy &other = secondLeads ? first : second;
    MatchCopy match = secondLeads ? second : first;
    match.rows = joinRows(match, other, false);
    for (qsizetype index = 0; index < other.moves.size(); ++index)
        mend(match.moves[index], other.moves[index]);
    if (!match.complete && match.players.size() < other.players.size())
        match.players = other.players;
    match.addedAt = first.addedAt;
    match.added = std::max(first.added, second.added);
    match.digests.insert(other.digests.begin(), other.digests.end());
    return {match};
}

} // namespace goodcard
