#pragma once

#include "ui/common/Button.h"
#include "ui/goodboy/Board.h"

class QBoxLayout;
class QLabel;

namespace goodcard::goodboy {

class DetailsForm;
class EventList;

/// One player's interview in a secret match. Whoever it is and whatever is asked, everything is in the same place
/// and takes the same ink. It opens no dialog, since that would count as leaving it, and its errors stay on it.
class PrivatePage : public QWidget {
    Q_OBJECT
public:
    /// A PIN that was just chosen is shown until the first answer, in place of typing it twice.
    PrivatePage(Table &table, Seat seat, QString chosenPin);

    /// Before the page covers itself for want of a key.
    void askIfStillThere(bool asking);
    /// Keeps what is half typed, and closes the card.
    void leave();

private:
    QWidget *makeOwnEntries();
    QWidget *makeMentions();
    void follow();
    void showQuestion();
    QString question() const;
    QString remark() const;
    void withOwnEntry(const std::function<Attempt(const Fact &)> &act, const QString &success);
    void dispute();
    void report(const Attempt &attempt, const QString &success = {});

    Table &m_table;
    Interview &m_interview;
    SeatView m_view;
    QString m_chosenPin;
    std::optional<Interview::Question> m_asked;
    QLabel *m_owner;
    QLabel *m_question;
    QLabel *m_remark;
    QLabel *m_marks;
    QBoxLayout *m_answers;
    EventList *m_entries;
    EventList *m_mentions;
    DetailsForm *m_details;
};

} // namespace goodcard::goodboy
