#include "core/archive/Merging.h"

#include "core/common/Text.h"

namespace goodcard {

Result<void> mergePlayers(Archive &archive, const QString &merged, const QString &kept)
{
    Database &database = archive.database();
    const auto entryOf = [&](const QString &id) {
        return database.value("SELECT coalesce(merged_into, id) FROM players WHERE id = ?", {id}).toString();
    };
    return database.write([&] {
        const QString from = entryOf(merged);
        const QString to = entryOf(kept);
        if (from.isEmpty() || to.isEmpty() || from == to)
            database.fail(Text::tr("Choose two different players."));
        // Links stay one step long, so that no query has to follow a chain.
        database.run("UPDATE players SET merged_into = ? WHERE id = ? OR merged_into = ?", {to, from, from});
    });
}

Result<void> separatePlayer(Archive &archive, const QString &id)
{
    Database &database = archive.database();
    return database.write([&] { database.run("UPDATE players SET merged_into = NULL WHERE id = ?", {id}); });
}

} // namespace goodcard
