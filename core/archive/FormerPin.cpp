#include "core/archive/FormerPin.h"

namespace goodcard {

Result<QByteArray> formerPinOf(Archive &archive, const QString &playerId)
{
    QByteArray pin;
    const auto readRow = [&](const QSqlQuery &row) {
        if (pin.isEmpty())
            pin = Annex::from({{row.value(1).toString(), row.value(2).toByteArray()}})
                      .seats.value(row.value(0).toInt())
                      .pin;
    };
    const auto query = [&] {
        archive.database().each("SELECT seat, key, value FROM seats JOIN notes USING (match) "
                                "WHERE player IN (SELECT id FROM players WHERE ? IN (id, merged_into)) "
                                "AND key GLOB '*/' || (seat + 1) ORDER BY match DESC",
                                {playerId}, readRow);
    };
    return archive.database().read(query).map([&] { return pin; });
}

} // namespace goodcard
