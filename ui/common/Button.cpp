#include "ui/common/Button.h"

#include "ui/common/Art.h"
#include "ui/common/Keys.h"
#include "ui/common/Words.h"
#include "ui/platform/SystemKeys.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QShortcut>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace goodcard {

namespace {

QFont keyCapFont()
{
    return scaledFont(Face::Body, 0.8);
}

QFont detailFont()
{
    return scaledFont(Face::Body, 0.92);
}

/// Empty for a chord, which the menus show.
QString keyCapText(const QKeySequence &key)
{
    if (key.isEmpty() || key[0].keyboardModifiers() != Qt::NoModifier)
        return {};
    return keyName(key);
}

bool isEnter(const QKeyEvent &event)
{
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        && !event.modifiers().testFlag(Qt::ControlModifier);
}

} // namespace

Button::Button(const QString &name, const QString &label, const QKeySequence &key, QWidget *parent)
    : QPushButton(parent)
{
    setObjectName(name);
    setLabel(label);
    setKey(desktop::freeKey(key));
    setAutoDefault(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

Button::Button(QAction *action, QWidget *parent)
    : Button(action->objectName() + "Button", {}, {}, parent)
{
    const auto follow = [this, action] {
        m_key = action->shortcut();
        setLabel(withoutAltKey(action->iconText()));
        setEnabled(action->isEnabled());
        setCheckable(action->isCheckable());
        setChecked(action->isChecked());
        // Showing a button that has no parent yet would open it as a window.
        if (!action->isVisible() || parentWidget())
            setVisible(action->isVisible());
    };
    follow();
    connect(action, &QAction::changed, this, follow);
    connect(this, &Button::clicked, action, &QAction::trigger);
}

void Button::setLabel(const QString &label)
{
    m_label = label;
    setText(words::escapeMnemonics(label));
    setAccessibleName(label);
}

void Button::setDetail(const QString &detail)
{
    if (m_detail == detail)
        return;
    m_detail = detail;
    setAccessibleDescription(detail);
    updateGeometry();
    update();
}

void Button::setKey(const QKeySequence &key)
{
    if (m_key == key)
        return;
    m_key = key;
    // The window hands Esc to a page's button before it leaves the page.
    const QKeySequence own = key == QKeySequence(Qt::Key_Escape) ? QKeySequence() : key;
    if (m_shortcut)
        m_shortcut->setKey(own);
    else
        m_shortcut = listenFor(own);
    updateGeometry();
    update();
}

Button *Button::makePrimary()
{
    m_primary = true;
    setFont(scaledFont(Face::Display, 1.15));
    if (m_key.isEmpty()) {
        setKey(Qt::Key_Return);
        listenFor(Qt::Key_Enter);
    }
    return this;
}

Button *Button::alsoOnClicker(Qt::Key key)
{
    m_clickerKey = key;
    listenFor(key);
    return this;
}

/// QAbstractButton's own shortcut would wait 100 ms, and repeat the move for as long as the key is held.
QShortcut *Button::listenFor(const QKeySequence &key)
{
    auto *shortcut = new QShortcut(key, this, this, &Button::click, &Button::click);
    shortcut->setAutoRepeat(false);
    return shortcut;
}

int Button::keyCapWidth() const
{
    if (keyCapText(m_key).isEmpty())
        return 0;
    return std::max(em(1.1), QFontMetrics(keyCapFont()).horizontalAdvance(keyCapText(m_key)) + em(0.55));
}

QSize Button::sizeHint() const
{
    const QFontMetrics detail(m_detail.isEmpty() ? font() : detailFont()); // Each size of a font is loaded anew.
    const int text = std::max(qCeil(art::widthOf(font(), m_label)), detail.horizontalAdvance(m_detail)) + 2;
    const int cap = keyCapWidth() == 0 ? 0 : keyCapWidth() + em(0.45);
    const int lines = fontMetrics().height() + (m_detail.isEmpty() ? 0 : detail.height());
    return {text + cap + (2 * em(0.6)), lines + em(m_primary ? 1.2 : 0.8)};
}

QSize Button::minimumSizeHint() const
{
    return sizeHint().boundedTo({em(3.5) + keyCapWidth(), QWIDGETSIZE_MAX});
}

bool Button::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    // Enter belongs to the button that has the focus before it belongs to the primary one.
    if ((type == QEvent::ShortcutOverride || type == QEvent::KeyPress) && isEnter(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        if (type == QEvent::KeyPress && !static_cast<QKeyEvent *>(event)->isAutoRepeat())
            click();
        return true;
    }
    // The second half of a double click would land on whatever the first half brought up.
    if (type == QEvent::MouseButtonDblClick && !m_repeatable)
        return true;
    return QPushButton::event(event);
}

void Button::paintEvent(QPaintEvent *)
{
    QStyleOptionButton option;
    initStyleOption(&option);
    QColor ink = palette().color(QPalette::ButtonText);
    QColor quiet = palette().color(QPalette::PlaceholderText);
    if (isEnabled() && (m_primary || isChecked())) {
        const Theme &theme = Theme::of(palette());
        option.palette.setBrush(QPalette::Button, m_primary ? palette().highlight() : theme.tag);
        ink = m_primary ? palette().color(QPalette::HighlightedText) : theme.onTag;
        quiet = ink;
    }
    QStylePainter painter(this);
    painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.5);

    const auto placed = [this](const QRect &box) { return QStyle::visualRect(layoutDirection(), rect(), box); };
    QRect box = rect().adjusted(em(0.6), 0, -em(0.6), 0);
    if (keyCapWidth() > 0) {
        const QRect cap(box.left(), (height() - em(1.1)) / 2, keyCapWidth(), em(1.1));
        painter.setPen(quiet);
        drawKeyCap(painter, placed(cap), m_key);
        box.setLeft(cap.right() + em(0.45));
    }
    const Qt::Alignment alignment =
        Qt::AlignVCenter | (m_primary || keyCapWidth() == 0 ? Qt::AlignHCenter : Qt::AlignLeading);
    if (!m_detail.isEmpty()) {
        painter.setPen(quiet);
        painter.setFont(detailFont());
        const int detailHeight = painter.fontMetrics().height();
        const int top = (height() + fontMetrics().height() - detailHeight) / 2;
        art::drawLine(painter, placed({box.left(), top, box.width(), detailHeight}), alignment, m_detail);
        box.setBottom(height() - detailHeight);
    }
    painter.setPen(ink);
    painter.setFont(font());
    art::drawLine(painter, placed(box), alignment, m_label);
}

QWidget *makeResultBar(const QList<QAction *> &actions)
{
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    for (QAction *action : actions) {
        auto *button = new Button(action);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
        if (action == actions.first())
            row->addWidget(button->makePrimary(), 1);
        else
            row->addWidget(button);
    }
    return bar;
}

void drawKeyCap(QPainter &painter, const QRectF &box, const QKeySequence &key)
{
    painter.setBrush(Qt::NoBrush);
    painter.setFont(keyCapFont());
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.drawText(box, Qt::AlignCenter, keyCapText(key));
}

QString keyName(const QKeySequence &key)
{
    const bool isReturn = key[0].key() == Qt::Key_Return;
    return (isReturn ? QKeySequence(key[0].keyboardModifiers() | Qt::Key_Enter) : key)
        .toString(QKeySequence::NativeText);
}

QKeySequence numberKey(qsizetype index)
{
    return index < 9 ? QKeySequence(Qt::Key_1 + int(index)) : QKeySequence();
}

} // namespace goodcard
