#pragma once

#include "core/common/Settings.h"
#include "ui/goodboy/Board.h"

namespace goodcard {
class Button;
}

namespace goodcard::goodboy {

class Banner;

/// Calls the players of a check-in in turn, and gives each their PIN pad and then their page. What the table sees of
/// it follows from the public state alone.
class CheckInBoard : public Board {
    Q_OBJECT
public:
    CheckInBoard(Table &table, Settings &settings);
    void refresh() override;

protected:
    /// Esc covers a page, and leaves the match on the laptop.
    bool event(QEvent *event) override;

private:
    void stepUp(Seat seat);
    void showPad(Seat seat);
    void showPage(Seat seat, const QString &chosenPin);
    void showInBooth(QWidget *widget);
    void cover();

    Settings &m_settings;
    QWidget *m_call; ///< What the table sees.
    QWidget *m_booth; ///< What one player sees. It is empty between visits.
    Banner *m_banner;
    Button *m_answer;
    bool m_isPageOpen = false;
};

} // namespace goodcard::goodboy
