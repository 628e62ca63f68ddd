#include "ui/common/Keys.h"

#include "ui/common/Button.h"
#include "ui/common/PlayerTile.h"
#include "ui/platform/SystemKeys.h"

#include <QAction>
#include <QKeyEvent>
#include <QRegularExpression>

namespace goodcard {

QString withoutAltKey(QString label)
{
    static const QRegularExpression altKey(R"((?<! )\([A-Z0-9]\))");
    return label.contains('(') ? label.remove(altKey) : label; // Most starts then need not compile it.
}

namespace {

QList<Button *> liveButtons(const QWidget *root)
{
    QList<Button *> buttons = root->findChildren<Button *>();
    buttons.removeIf([root](const Button *button) {
        return !button->isEnabled() || !button->isVisibleTo(root) || button->window() != root->window();
    });
    return buttons;
}

QList<Button *> keyedButtons(const QWidget *root)
{
    QList<Button *> buttons = liveButtons(root);
    buttons.removeIf([](const Button *button) { return button->key().isEmpty(); });
    return buttons;
}

KeyHint hintOf(const Button *button)
{
    return {button->key(), button->label(), button->objectName(), button->isPrimary()};
}

enum class Likelihood { Primary, Guest, Answer, Undo, Finish, None };

Likelihood likelihoodOf(const Button *button, const Button *primary)
{
    if (button == primary)
        return Likelihood::Primary;
    if (button->objectName() == u"letIn")
        return Likelihood::Guest;
    if (button->objectName() == u"undoButton")
        return Likelihood::Undo;
    if (button->objectName() == u"finishButton")
        return Likelihood::Finish;
    if (button->objectName() == u"stepBack")
        return Likelihood::Answer;
    // The other answers to the page's question stand beside the primary one, and have a key like a letter.
    const int key = button->key().isEmpty() ? 0 : button->key()[0].toCombined();
    const bool isPlain = (key >= Qt::Key_A && key <= Qt::Key_Z) || key == Qt::Key_Backspace || key == Qt::Key_Left
        || key == Qt::Key_Right;
    const bool isBeside = !primary || primary->parent() == button->parent();
    const bool opensDialog = button->label().endsWith(u'…');
    const bool isAnswer =
        isPlain && isBeside && !opensDialog && !button->isChecked() && !qobject_cast<const PlayerTile *>(button);
    return isAnswer ? Likelihood::Answer : Likelihood::None;
}

} // namespace

QList<KeyHint> keyHints(const QWidget *root)
{
    QList<KeyHint> hints;
    for (const Button *button : keyedButtons(root))
        hints.append(hintOf(button));
    return hints;
}

QList<KeyHint> placeHints(const QWidget *root)
{
    QList<KeyHint> hints;
    for (const Button *button : liveButtons(root)) {
        if (const auto *tile = qobject_cast<const PlayerTile *>(button); tile && tile->isChoice())
            hints.append(hintOf(tile));
    }
    return hints;
}

QList<KeyHint> stepHints(const QWidget *root)
{
    QList<Button *> buttons = liveButtons(root);
    const auto found = std::ranges::find_if(buttons, &Button::isPrimary);
    const Button *primary = found == buttons.end() ? nullptr : *found;
    const auto likelihood = [primary](const Button *button) { return likelihoodOf(button, primary); };
    buttons.removeIf([&](const Button *button) { return likelihood(button) == Likelihood::None; });
    std::ranges::stable_sort(buttons, {}, likelihood);
    QList<KeyHint> hints;
    for (const Button *button : std::as_const(buttons))
        hints.append(hintOf(button));
    return hints;
}

QString seatButton(int seat)
{
    return QStringLiteral("seat%1").arg(seat + 1);
}

QString spoken(const QList<KeyHint> &hints)
{
    QStringList lines;
    for (const KeyHint &hint : hints)
        lines.append(keyName(hint.key) + ": " + hint.label);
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

std::optional<QKeyCombination> keyByPlace(const QKeyEvent &event)
{
    const int key = event.key();
    const bool isLetterOrDigit = (key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9);
    const bool isChordOfSign = key > 0 && key <= Qt::Key_AsciiTilde && event.modifiers().testFlag(Qt::ControlModifier);
    const Qt::Key place = desktop::keyAtPlace(event.nativeScanCode());
    if (isLetterOrDigit || isChordOfSign || place == Qt::Key_unknown)
        return {};
    return QKeyCombination(event.modifiers() & ~Qt::GroupSwitchModifier, place);
}

bool pressButton(const QWidget *root, const QString &name)
{
    for (Button *button : liveButtons(root)) {
        // A seat that is no choice would open its menu.
        const auto *tile = qobject_cast<const PlayerTile *>(button);
        if (button->objectName() == name && (!tile || tile->isChoice())) {
            button->click();
            return true;
        }
    }
    return false;
}

} // namespace goodcard
