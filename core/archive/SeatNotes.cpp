#include "core/archive/SeatNotes.h"

namespace goodcard {

Result<QByteArray> latestSeatNote(Archive &archive, const QString &playerId, const QString &kind)
{
    QByteArray note;
    const auto query = [&] {
        note = archive.database()
                   .value("SELECT value FROM seats JOIN notes USING (match) "
                          "WHERE player IN (SELECT id FROM players WHERE ? IN (id, merged_into)) "
                          "AND key = ? || '/' || (seat + 1) ORDER BY match DESC LIMIT 1",
                          {playerId, kind})
                   .toByteArray();
    };
    return archive.database().read(query).map([&] { return note; });
}

} // namespace goodcard
