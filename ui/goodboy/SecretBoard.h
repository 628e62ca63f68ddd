#pragma once

#include "ui/common/Button.h"
#include "ui/goodboy/Board.h"

class QLabel;
class QSettings;

namespace goodcard::goodboy {

class Banner;
class PrivatePage;

/// A secret match: the names, the commands and the clock for the table, and the way to each player's own page.
/// It reads the public state alone, and nothing that it does follows from a secret move.
class SecretBoard : public Board {
    Q_OBJECT
public:
    SecretBoard(Table &table, QSettings &settings, const HostActions &actions);
    void refresh() override;

private:
    QLayout *makeCheckInButtons();
    void advise();
    void showResets();

    void beginVisit(Seat seat);
    void askForPin(Seat seat);
    void openPage(Seat seat, const QString &chosenPin);
    void callNext();
    void showInBooth(QWidget *widget);
    void silenceBooth();
    void endVisit();

    QSettings &m_settings;
    bool m_answersCall = false; ///< The visit is the check-in's next.
    PrivatePage *m_page = nullptr; ///< The one that is open.

    QWidget *m_board; ///< What the table sees.
    QWidget *m_booth; ///< What one player sees. It is empty between visits.
    Banner *m_banner;
    QLabel *m_resets;
    Button *m_answer = nullptr;
    Button *m_skip = nullptr;
    Button *m_stop = nullptr;
    Button *m_call = nullptr;
};

} // namespace goodcard::goodboy
