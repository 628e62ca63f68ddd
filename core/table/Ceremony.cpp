#include "core/table/Ceremony.h"

namespace goodcard {

QList<Ceremony::Step> Ceremony::steps() const
{
    QList<Step> all{{Opening}};
    for (int index = 0; index < recap->moments.size(); ++index)
        all.append({Remembering, index});
    for (int index = 0; index < recap->awards.size(); ++index)
        all.append({Awarding, index});
    if (!recap->champions().isEmpty())
        all << Step{Suspense} << Step{Crowning};
    return all << Step{Closing};
}

} // namespace goodcard
