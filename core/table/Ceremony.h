#pragma once

#include "core/stats/Recap.h"

namespace goodcard {

/// A party's closing ceremony, and how far it has come.
struct Ceremony {
    enum Part { Opening, Remembering, Awarding, Suspense, Crowning, Closing };
    struct Step {
        Part part = Opening;
        int index = 0; ///< Of the moment or the award.
    };

    std::shared_ptr<const Recap> recap;
    int position = 0;

    QList<Step> steps() const;
    Step step() const { return steps().at(position); }
    bool operator==(const Ceremony &) const = default;
};

} // namespace goodcard
