#include "ui/window/MessageBar.h"

#include "ui/common/Button.h"
#include "ui/common/Widgets.h"

#include <QAccessible>
#include <QBoxLayout>

namespace goodcard {

MessageBar::MessageBar(Desk &desk)
    : m_desk(desk)
    , m_text(makeText({}, "message"))
    , m_expiry(desk.clock())
{
    m_text->setFont(scaledFont(Face::Body, 1.1));
    auto *dismiss = new Button("dismiss", tr("Dismiss"), Qt::CTRL | Qt::Key_Period);
    QBoxLayout *row = makeRow({m_text, dismiss});
    row->setStretch(0, 1);
    auto *panel = new Panel(row);
    row->setContentsMargins(em(0.9), em(0.25), em(0.3), em(0.25));
    setLayout(makeColumn({panel}));
    layout()->setContentsMargins(em(), em(0.4), em(), 0);
    hide();

    connect(dismiss, &Button::clicked, this, &MessageBar::hide);
    connect(&m_expiry, &Alarm::rang, this, &MessageBar::hide);
    connect(&desk, &Desk::matchChanged, this, &MessageBar::hide);
    connect(&desk, &Desk::said, this, &MessageBar::showMessage);
}

void MessageBar::showMessage(const QString &message, bool isError)
{
    m_text->setText(message);
    m_text->setForegroundRole(isError ? QPalette::BrightText : QPalette::WindowText);
    m_expiry.setFor(isError ? QDateTime() : m_desk.clock().now().addSecs(60));
    disconnect(m_nextMove);
    if (m_desk.match())
        m_nextMove = connect(m_desk.match().get(), &Match::publicViewChanged, this, &MessageBar::hide);
    show();
    QAccessibleEvent alert(m_text, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace goodcard
