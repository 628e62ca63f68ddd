#pragma once

#include <QLineEdit>

namespace goodcard {

/// Takes a PIN, and keeps it out of its own text: Qt sends what is typed into a password field to screen readers,
/// and Orca reads it to the room.
class PinField : public QLineEdit {
    Q_OBJECT
public:
    PinField();

    QString pin() const { return m_pin; }
    void forget() { setPin({}); }

signals:
    void pinEdited();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void setPin(const QString &pin);

    QString m_pin;
};

} // namespace goodcard
