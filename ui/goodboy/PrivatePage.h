#pragma once

#include "ui/common/Button.h"
#include "ui/goodboy/Board.h"

#include <QWidget>

class QLabel;

namespace goodcard::goodboy {

class CardSheet;
class EventList;
class KindSwitch;
class SeatPicker;
class TimeField;

/// One player's page in a secret match. Whoever it is, everything is in the same place and takes the same ink.
/// It opens no dialog, since that would count as leaving it, and its errors stay on it.
class PrivatePage : public QWidget {
    Q_OBJECT
public:
    /// The look must be in the log already.
    PrivatePage(Table &table, Seat seat);

signals:
    void closed();

private:
    QWidget *makeEntryForm();
    QWidget *makeOwnEntries();
    void follow();
    void showView();
    QString standing() const;
    QDateTime entryTime() const { return withinMatch(m_view.table, m_table.clock().now()); }

    void confirm();
    void pick(Seat other);
    void shiftTime(qint64 seconds);
    void showDraft();
    void dropDraft();
    void save();
    void correct();
    void withdraw();
    void report(const Attempt &result, const QString &success);

    Table &m_table;
    QDateTime m_openedAt;
    SeatView m_view;
    std::optional<Seat> m_other; ///< There is a draft once they have chosen someone.
    std::optional<Fact> m_correcting;
    QDateTime m_usualTime;

    QLabel *m_marks;
    QLabel *m_standing;
    CardSheet *m_card;
    KindSwitch *m_kind;
    SeatPicker *m_picker;
    TimeField *m_time;
    QLabel *m_draft;
    EventList *m_entries;
    Button *m_confirm;
};

} // namespace goodcard::goodboy
