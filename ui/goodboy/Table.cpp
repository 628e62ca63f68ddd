#include "ui/goodboy/Table.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"

namespace goodcard::goodboy {

QDateTime Table::entryTime() const
{
    return isTimeUp() ? view().endsAt : std::max(now(), view().startsAt);
}

QString Table::nameOf(Seat seat) const
{
    return words::isolated(view().names.value(seat));
}

Result<void> Table::enter(EntryKind kind, Seat author, Seat other, const QDateTime &at) const
{
    return kind == EntryKind::Catch ? match->submit(Catch{author, other}, at)
                                    : match->submit(Challenge{author, other}, at);
}

Result<void> Table::checkHasHappened(const QDateTime &at) const
{
    if (at > std::max(now(), view().startsAt))
        return failure(Text::tr("That time is still to come."));
    return {};
}

} // namespace goodcard::goodboy
