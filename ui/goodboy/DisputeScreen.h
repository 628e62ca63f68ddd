#pragma once

#include "ui/goodboy/Board.h"

namespace goodcard::goodboy {

class Banner;

/// Before the finale: one disputed entry at a time, with nothing of what came of it.
class DisputeScreen : public Board {
    Q_OBJECT
public:
    explicit DisputeScreen(Table &table);

    void refresh() override;

private:
    Banner *m_banner;
};

} // namespace goodcard::goodboy
