#include "ui/window/Header.h"

#include "core/common/Text.h"
#include "ui/common/Button.h"
#include "ui/common/Widgets.h"

#include <QAction>
#include <QBoxLayout>

namespace goodcard {

Header::Header(Desk &desk)
    : m_back(new Button("backButton", {}))
    , m_title(makeHeading({}, Face::Display, 1.25))
    , m_steps(new QWidget)
    , m_more(new Button("more", tr("More")))
{
    m_title->setObjectName("title");
    m_title->setWordWrap(false);
    QAction *redo = desk.action("redo");
    auto *redoButton = new QWidget;
    redoButton->setLayout(makeRow({new Button(redo)}));
    // Redo comes and goes on the far side, so that Undo stays under the pointer.
    m_steps->setLayout(makeRow({redoButton, new Button(desk.action("undo"))}));
    redoButton->setVisible(redo->isEnabled());
    connect(redo, &QAction::enabledChanged, redoButton, &QWidget::setVisible);

    QBoxLayout *row = makeRow({m_back, m_title, nullptr, m_steps});
    const QList<QAction *> actions = desk.actions(Place::Header);
    for (QAction *action : actions)
        row->addWidget(new Button(action));
    row->addWidget(m_more);
    row->setContentsMargins(em(), em(0.5), em(), 0);
    setLayout(row);
    setObjectName("header");
    setMinimumWidth(em(20)); // With large text its buttons shorten, rather than widen the window.
    // A click leaves Enter to the page's primary button.
    for (Button *button : findChildren<Button *>())
        button->setFocusPolicy(Qt::TabFocus);

    connect(m_back, &Button::clicked, this, &Header::backAsked);
    connect(m_more, &Button::clicked, this,
            [this] { emit moreAsked(m_more->mapToGlobal(m_more->rect().bottomLeft())); });
}

void Header::setPage(const QString &title, Kind kind)
{
    m_title->setText(title);
    m_back->setLabel(kind == Match ? tr("Home") : Text::tr("Back"));
    m_back->setVisible(kind != Home);
    m_steps->setVisible(kind == Match);
    m_more->setVisible(kind == Match);
}

QWidget *makeMessageBar(Desk &desk, Room &room)
{
    QLabel *text = makeText({}, "message");
    text->setFont(scaledFont(Face::Body, 1.1));
    auto *dismiss = new Button("dismiss", Header::tr("Dismiss"), Qt::CTRL | Qt::Key_Period);
    QBoxLayout *row = makeRow({text, dismiss});
    row->setStretch(0, 1);
    auto *bar = new QWidget;
    bar->setLayout(makeColumn({new Panel(row)}));
    row->setContentsMargins(em(0.9), em(0.25), em(0.3), em(0.25));
    bar->layout()->setContentsMargins(em(), em(0.4), em(), 0);
    bar->hide();
    auto *expiry = new Alarm(room.clock(), bar);
    QObject::connect(dismiss, &Button::clicked, bar, &QWidget::hide);
    QObject::connect(expiry, &Alarm::rang, bar, &QWidget::hide);
    // A reminder is no longer true once the clock is set back to before it.
    const Clock *clock = &room.clock();
    const auto remindedAt = std::make_shared<QDateTime>();
    QObject::connect(clock, &Clock::jumped, bar, [=] {
        if (clock->now() < *remindedAt)
            bar->hide();
    });
    QObject::connect(&room, &Room::tableChanged, bar, &QWidget::hide);
    QObject::connect(&room, &Room::viewChanged, bar, &QWidget::hide);
    QObject::connect(&desk, &Desk::said, bar, [=](const QString &message, bool isError) {
        text->setText(message);
        text->setForegroundRole(isError ? QPalette::BrightText : QPalette::WindowText);
        if (isError)
            expiry->stop();
        else
            expiry->setIn(std::chrono::minutes(1));
        *remindedAt = isError ? QDateTime() : clock->now();
        bar->setVisible(!message.isEmpty());
        announce(text);
    });
    return bar;
}

} // namespace goodcard
