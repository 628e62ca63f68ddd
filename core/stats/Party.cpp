#include "core/stats/Party.h"

#include "core/archive/Storage.h"
#include "core/common/Text.h"
#include "core/stats/Breaks.h"

#include <QJsonDocument>
#include <QUuid>

namespace goodcard {

namespace {

struct Played {
    qint64 row = 0;
    QDateTime start;
    QDateTime end;
};

struct Kept {
    Party party;
    int revision = 0; ///< A restored match may bring an older note of the same party.
};

/// Newest first.
QList<Played> toldMatches(Database &database)
{
    QList<Played> matches;
    database.each("SELECT number, setup, played_at FROM matches WHERE over = 1 AND NOT EXISTS "
                  "(SELECT 1 FROM notes WHERE match = number AND key = ?) ORDER BY played_at DESC, number DESC",
                  {Annex::untoldRow}, [&](const QSqlQuery &row) {
                      const QDateTime end = storage::timeIn(row.value(2));
                      const qint64 match = row.value(0).toLongLong();
                      matches.append(
                          {match, unbrokenSince(database, match, storage::jsonObject(row.value(1)), end), end});
                  });
    return matches;
}

QMap<QString, Kept> keptParties(Database &database)
{
    QMap<QString, Kept> kept;
    database.each("SELECT DISTINCT value FROM notes WHERE key = ?", {partyRow}, [&](const QSqlQuery &row) {
        const QJsonObject note = QJsonDocument::fromJson(row.value(0).toByteArray()).object();
        const Kept found{{.name = note[u"name"].toString(),
                          .from = storage::timeIn(note[u"from"].toInteger()),
                          .to = storage::timeIn(note[u"to"].toInteger()),
                          .grows = note[u"grows"].toBool(),
                          .id = note[u"id"].toString()},
                         note[u"revision"].toInt()};
        if (found.revision > kept.value(found.party.id).revision)
            kept.insert(found.party.id, found);
    });
    return kept;
}

QByteArray noteOf(const Kept &kept)
{
    const Party &party = kept.party;
    return QJsonDocument(QJsonObject{{"id", party.id},
                                     {"revision", kept.revision},
                                     {"name", party.name},
                                     {"from", party.from.toMSecsSinceEpoch()},
                                     {"to", party.to.toMSecsSinceEpoch()},
                                     {"grows", party.grows}})
        .toJson(QJsonDocument::Compact);
}

const Party *keptAt(const QMap<QString, Kept> &kept, const QDateTime &time)
{
    const auto found = std::ranges::find_if(kept, [&](const Kept &one) { return one.party.contains(time); });
    return found == kept.end() ? nullptr : &found->party;
}

QList<Party> grouped(const QList<Played> &matches, const QMap<QString, Kept> &kept, const Breaks &breaks)
{
    QList<Party> found;
    for (const Played &match : matches) {
        const Party *owner = keptAt(kept, match.end);
        Party *later = found.isEmpty() ? nullptr : &found.last();
        if (later && owner && later->id == owner->id)
            continue;
        const bool proposed = later && later->id.isEmpty();
        const bool runsOn = proposed && !breaks.liesBetween(match.end, later->from);
        if (runsOn && !owner) {
            later->from = std::min(later->from, match.start);
        } else if (runsOn && owner->grows) {
            const QDateTime to = later->to;
            *later = *owner;
            later->to = to;
        } else {
            // A long match may have begun during the party before its own.
            if (proposed)
                later->from = std::max(later->from, (owner ? owner->to : match.end).addMSecs(1));
            found.append(owner ? *owner : Party{.from = match.start, .to = match.end});
        }
    }
    return found;
}

/// One that was played under a clock set ahead has not. A day allows for a file from a laptop in the wrong zone.
bool hasBegun(const Party &party, const QDateTime &now)
{
    return now.secsTo(party.from) <= longestBreakSeconds;
}

} // namespace

Result<QList<Party>> parties(Archive &archive)
{
    Database &database = archive.database();
    QList<Party> found;
    return database.read([&] { found = grouped(toldMatches(database), keptParties(database), Breaks(database)); })
        .map([&] { return found; });
}

Result<std::optional<Party>> latestParty(Archive &archive, const QDateTime &now)
{
    return parties(archive).map([&](const QList<Party> &all) -> std::optional<Party> {
        if (all.isEmpty())
            return {};
        const auto begun = std::ranges::find_if(all, [&](const Party &party) { return hasBegun(party, now); });
        return begun == all.end() ? all.first() : *begun;
    });
}

Result<std::optional<Party>> presentParty(Archive &archive, const QDateTime &now)
{
    return latestParty(archive, now).and_then([&](std::optional<Party> party) {
        const auto dropIfOver = [&] {
            if (party && (!hasBegun(*party, now) || Breaks(archive.database()).liesBetween(party->to, now)))
                party.reset();
        };
        return archive.database().read(dropIfOver).map([&] { return party; });
    });
}

Result<std::optional<Party>> partyAsItIsNow(Archive &archive, const Party &former)
{
    return parties(archive).map([&](const QList<Party> &all) {
        const auto same = std::ranges::find_if(all, [&](const Party &party) {
            return former.id.isEmpty() ? party.from <= former.to && former.from <= party.to : party.id == former.id;
        });
        return same == all.end() ? std::nullopt : std::optional(*same);
    });
}

Result<Party> keepParty(Archive &archive, Party party)
{
    party.name = party.name.simplified();
    if (!party.name.isEmpty() && !isValidName(party.name))
        return failure(Text::tr("A party’s name has at most %n character(s).", nullptr, maxNameLength));
    if (!party.from.isValid() || party.to < party.from)
        return failure(Text::tr("A party cannot end before it begins."));
    if (party.id.isEmpty())
        party.id = QUuid::createUuid().toString(QUuid::WithoutBraces);

    Database &database = archive.database();
    const auto forget = [&](const Party &former) {
        database.run("DELETE FROM notes WHERE key = ? AND instr(value, ?) > 0", {partyRow, former.id.toUtf8()});
    };
    const auto store = [&] {
        QMap<QString, Kept> others = keptParties(database);
        const QByteArray note = noteOf({party, others.take(party.id).revision + 1});
        QList<Played> matches = toldMatches(database);
        matches.removeIf([&](const Played &match) { return !party.contains(match.end); });
        if (matches.isEmpty())
            database.fail(PartyText::tr("No match ended between those times."));
        forget(party);
        for (const Played &match : std::as_const(matches)) {
            if (const Party *other = keptAt(others, match.end); other && !other->name.isEmpty()) {
                database.fail(
                    PartyText::tr("A match in that time belongs to %1. Shorten that party, or clear its name.")
                        .arg(isolated(other->name)));
            } else if (other) {
                forget(*other);
            }
            database.run("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", {match.row, partyRow, note});
        }
    };
    return database.write(store).map([&] { return party; });
}

} // namespace goodcard
