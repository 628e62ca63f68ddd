#pragma once

#include <QPushButton>

class QShortcut;

namespace goodcard {

/// A button that shows a single key, acts the moment the key goes down, and shortens a long label. Only the primary
/// one takes the accent colour.
class Button : public QPushButton {
    Q_OBJECT
    Q_PROPERTY(bool primary READ isPrimary)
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
    void setKey(const QKeySequence &key);
    /// The screen's one obvious next action. Without another key it takes Enter.
    Button *makePrimary();
    bool isPrimary() const { return m_primary; }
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
    QShortcut *listenFor(const QKeySequence &key);
    int keyCapWidth() const;

    QString m_label;
    QString m_detail;
    QKeySequence m_key;
    QShortcut *m_shortcut = nullptr;
    QKeySequence m_clickerKey;
    bool m_primary = false;
    bool m_repeatable = false;
};

/// What can be done with a finished match. The first action is the primary one.
QWidget *makeResultBar(const QList<QAction *> &actions);

/// As keyboards have it printed.
QString keyName(const QKeySequence &key);
/// A key's badge, in the painter's pen.
void drawKeyCap(QPainter &painter, const QRectF &box, const QKeySequence &key);

/// The key of the seat or line at `index`: 1 to 9, then none.
QKeySequence numberKey(qsizetype index);

} // namespace goodcard
