#include "ui/common/Keys.h"

#include "ui/common/Button.h"

#include <QAction>
#include <QRegularExpression>

namespace goodcard {

QString withoutAltKey(QString label)
{
    static const QRegularExpression altKey(R"((?<! )\([A-Z0-9]\))");
    return label.remove(altKey);
}

namespace {

QList<Button *> keyedButtons(const QWidget *root)
{
    QList<Button *> buttons = root->findChildren<Button *>();
    buttons.removeIf([root](const Button *button) {
        return button->key().isEmpty() || !button->isEnabled() || !button->isVisibleTo(root)
            || button->window() != root->window();
    });
    return buttons;
}

} // namespace

QList<KeyHint> keyHints(const QWidget *root)
{
    QList<KeyHint> hints;
    for (const Button *button : keyedButtons(root))
        hints.append({button->key(), button->label()});
    return hints;
}

QString spoken(const QList<KeyHint> &hints)
{
    QStringList lines;
    for (const KeyHint &hint : hints)
        lines.append(hint.key.toString(QKeySequence::NativeText) + ": " + hint.label);
    return lines.join("; ");
}

bool pressKey(const QWidget *root, QKeySequence key)
{
    if (key == QKeySequence(Qt::Key_Enter))
        key = Qt::Key_Return;
    for (Button *button : keyedButtons(root)) {
        if (button->answersTo(key)) {
            button->click();
            return true;
        }
    }
    const QList<QAction *> actions = root->findChildren<QAction *>();
    for (QAction *action : actions) {
        if (action->isEnabled() && action->shortcuts().contains(key)) {
            action->trigger();
            return true;
        }
    }
    return false;
}

} // namespace goodcard
