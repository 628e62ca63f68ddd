#pragma once

#include "core/common/Refusal.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;

namespace goodcard {

/// A question with a few fields, or none for a confirmation. It stays open and names the cause if its answer is
/// refused. It runs no event loop of its own, and deletes itself.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    /// `text` is plain. The buttons are called "accept" and "cancel". Before there is a window, `parent` is null.
    FormDialog(QWidget *parent, const QString &title, const QString &text, const QString &acceptLabel);

    /// With nothing to decide.
    static FormDialog *notice(QWidget *parent, const QString &title, const QString &text);

    /// `name` is the object name; `label` may have a mnemonic.
    template <class Field> Field *add(const QString &name, const QString &label, Field *field)
    {
        addField(name, label, field);
        return field;
    }
    /// The seated players, each with their seat as the item's data.
    QComboBox *addPlayers(const QString &name, const QString &label, const QStringList &names,
                          const QList<bool> &seated);

    void ask(std::function<Attempt()> onAccept);
    /// For what cannot be taken back: Enter cancels.
    void askCautiously(std::function<Attempt()> onAccept);
    void accept() override;

protected:
    /// Keeps out a key that repeats, or was down before the question came.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addField(const QString &name, const QString &label, QWidget *field);

    QFormLayout *m_form;
    QLabel *m_error;
    std::function<Attempt()> m_onAccept;
    QList<int> m_pressedHere;
    std::optional<quint64> m_earlierKeyUpAt;
};

} // namespace goodcard
