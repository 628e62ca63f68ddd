#pragma once

#include <QPushButton>

namespace goodcard {

/// A button that shows its key, acts the moment the key goes down, and shortens a long label. Checked or
/// primary, it takes the accent colour.
class Button : public QPushButton {
    Q_OBJECT
public:
    /// `name` is the object name. `label` is plain text, so it may hold a player's name.
    Button(const QString &name, const QString &label, const QKeySequence &key = {}, QWidget *parent = nullptr);
    /// Follows the action's text, key and state. The key stays the action's.
    explicit Button(QAction *action, QWidget *parent = nullptr);

    const QString &label() const { return m_label; }
    void setLabel(const QString &label);
    /// A second, smaller line.
    void setDetail(const QString &detail);
    const QKeySequence &key() const { return m_key; }
    /// The screen's one obvious next action. Without another key it takes Enter.
    Button *makePrimary();
    /// A presenter's clicker works it too: `key` is Page Down or Page Up.
    Button *alsoOnClicker(Qt::Key key);
    bool answersTo(const QKeySequence &key) const { return !key.isEmpty() && (key == m_key || key == m_clickerKey); }
    /// For a button that is meant to be clicked several times running.
    void makeRepeatable() { m_repeatable = true; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void listenFor(const QKeySequence &key);
    int keyCapWidth() const;

    QString m_label;
    QString m_detail;
    QKeySequence m_key;
    QKeySequence m_clickerKey;
    bool m_primary = false;
    bool m_repeatable = false;
};

/// What can be done with a finished match. The first action is the primary one.
QWidget *makeResultBar(const QList<QAction *> &actions);

/// The key of the seat or line at `index`: 1 to 9, then none.
QKeySequence numberKey(qsizetype index);

} // namespace goodcard
