#pragma once

#include "core/match/Library.h"
#include "core/stats/LookAlikes.h"
#include "ui/common/Button.h"

namespace goodcard {

/// Shows while two of a party's people may be one, and offers to merge them.
class LookAlikeButton : public Button {
    Q_OBJECT
public:
    explicit LookAlikeButton(Library &library);

    void follow(const Recap &recap);

private:
    void ask();

    Library &m_library;
    QList<std::pair<Player, Player>> m_pairs;
};

} // namespace goodcard
