#pragma once

#include "ui/goodboy/Board.h"
#include "ui/goodboy/CheckIn.h"

class QLabel;

namespace goodcard {
class Button;
}

namespace goodcard::goodboy {

class Banner;
class CardSheet;
class SeatPicker;

/// A secret match: the names, the commands and the clock for the table, and the way to each player's own page.
/// It reads the public view and the notes, and nothing that it does follows from a secret move.
class SecretBoard : public Board {
    Q_OBJECT
public:
    SecretBoard(const Table &table, const HostActions &actions);
    void refresh() override;

signals:
    /// A PIN pad or a private page came up, or went.
    void visitChanged(bool visiting);

private:
    QLayout *makeCheckInButtons();
    void advise(const QList<Seat> &waiting);
    void showResets();

    void beginVisit(Seat seat);
    void askForPin(Seat seat);
    void openPage();
    void showInBooth(QWidget *widget);
    void endVisit();

    CheckIn m_checkIn;
    std::optional<Seat> m_visitor;
    bool m_unlocked = false;

    QWidget *m_room; ///< What the table sees.
    QWidget *m_booth; ///< What one player sees. It is empty between visits.
    Banner *m_banner;
    CardSheet *m_card;
    SeatPicker *m_picker;
    QLabel *m_resets;
    Button *m_answer = nullptr;
    Button *m_skip = nullptr;
    Button *m_stop = nullptr;
    Button *m_call = nullptr;
};

} // namespace goodcard::goodboy
