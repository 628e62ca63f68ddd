#pragma once

#include "ui/goodboy/Board.h"

class QLabel;

namespace goodcard::goodboy {

class Banner;

/// A secret match while it is played: the clock, the commands, and the ways to a check-in and to the end.
class SecretBoard : public Board {
    Q_OBJECT
public:
    SecretBoard(Table &table, const HostActions &actions);
    void refresh() override;

private:
    void advise();

    Banner *m_banner;
    QLabel *m_resets;
    QWidget *m_checkIn;
};

} // namespace goodcard::goodboy
