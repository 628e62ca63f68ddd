#pragma once

#include "ui/goodboy/Board.h"

namespace goodcard::goodboy {

class Banner;

/// A match on the printed card: the laptop keeps the clock and the commands, and waits for the totals.
class PaperBoard : public Board {
    Q_OBJECT
public:
    PaperBoard(Table &table, const HostActions &actions);
    void refresh() override;

private:
    Banner *m_banner;
};

} // namespace goodcard::goodboy
