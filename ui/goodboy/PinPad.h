#pragma once

#include "ui/goodboy/Board.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace goodcard::goodboy {

/// Asks a player for their PIN or, if they have none, has them choose one. The fourth digit submits it.
class PinPad : public QWidget {
    Q_OBJECT
public:
    PinPad(Table &table, Seat seat);

signals:
    void unlocked();
    void closed();

private:
    void submit();
    Attempt choose(const QString &pin);

    Table &m_table;
    Seat m_seat;
    bool m_choosing;
    QString m_firstTry;
    QLabel *m_prompt;
    QLineEdit *m_pin;
    QLabel *m_error;
};

} // namespace goodcard::goodboy
