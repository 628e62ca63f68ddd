#pragma once

#include <QDateTimeEdit>

namespace goodcard::goodboy {

/// Edits an instant as a local date and time. Until the user types, it keeps the very instant that it was given:
/// its seconds, and which of the two it is in the hour that daylight saving repeats.
class TimeField : public QDateTimeEdit {
    Q_OBJECT
public:
    /// A time typed in the minute of `start` is not put before it.
    explicit TimeField(const QDateTime &instant, QDateTime start = {});

    QDateTime instant() const;
    void setInstant(const QDateTime &instant);
    /// Empty unless daylight saving skips the typed time. Then it says which one `instant` is.
    QString remark() const;

protected:
    void focusInEvent(QFocusEvent *event) override;

private:
    QDateTime m_start;
    QDateTime m_given;
    QString m_givenText;
};

} // namespace goodcard::goodboy
