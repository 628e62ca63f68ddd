#pragma once

#include <QDateTimeEdit>

namespace goodcard::goodboy {

/// Edits an instant as a local date and time. Until the user types, it keeps the very instant that it was given:
/// its seconds, and which of the two it is in the hour that daylight saving repeats.
class TimeField : public QDateTimeEdit {
    Q_OBJECT
public:
    explicit TimeField(const QDateTime &instant);

    QDateTime instant() const;
    void setInstant(const QDateTime &instant);
    /// Empty unless daylight saving skips the typed time. Then it says which one `instant` is.
    QString remark() const;

protected:
    void focusInEvent(QFocusEvent *event) override;

private:
    QDateTime m_given;
    QString m_givenText;
};

} // namespace goodcard::goodboy
