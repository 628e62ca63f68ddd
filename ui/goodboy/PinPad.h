#pragma once

#include "ui/goodboy/Board.h"

class QLabel;

namespace goodcard {
class PinField;
}

namespace goodcard::goodboy {

/// Asks a player for their PIN or, if they have none, has them choose one. The fourth digit submits it.
class PinPad : public QWidget {
    Q_OBJECT
public:
    PinPad(Table &table, Seat seat);

    /// Drops the digits typed so far.
    void clear();

signals:
    /// `chosenPin` is empty unless they have just chosen it.
    void unlocked(const QString &chosenPin);
    void closed();

private:
    void setChoosing(bool choosing);
    void submit();

    Table &m_table;
    Seat m_seat;
    bool m_choosing = false;
    QLabel *m_prompt;
    PinField *m_pin;
    QLabel *m_error;
};

} // namespace goodcard::goodboy
