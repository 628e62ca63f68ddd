#include "ui/goodboy/Controls.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

Button *makeButton(const QString &name, const QString &label, const QKeySequence &key, QObject *context,
                   const std::function<void()> &onClick)
{
    auto *button = new Button(name, label, key);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &Button::clicked, context, onClick);
    return button;
}

QBoxLayout *makeAnswerRow(const QList<QWidget *> &buttons)
{
    QBoxLayout *row = makeRow({});
    for (QWidget *button : buttons) {
        button->setFont(scaledFont(Face::Display, 1.15));
        button->setFixedHeight(em(3));
        row->addWidget(button, 1);
    }
    return row;
}

void replaceContent(QWidget *holder, QWidget *next)
{
    // Otherwise the focus would pass to some button, and Enter with it.
    holder->setFocus();
    if (holder->layout())
        clearLayout(holder->layout());
    else
        holder->setLayout(makeColumn({}));
    holder->layout()->addWidget(next);
    next->show();
    next->setFocus();
}

Banner::Banner()
    : m_dog(new Picture({}, 5.6))
    , m_headline(makeHeading({}, Face::Display, 2.1))
    , m_advice(makeText({}, "advice"))
{
    m_headline->setObjectName("headline");
    m_advice->setFont(scaledFont(Face::Body, 1.15));
    QBoxLayout *lines = makeColumn({nullptr, m_headline, m_advice, nullptr});
    lines->setSpacing(em(0.1));
    QBoxLayout *row = makeRow({m_dog});
    row->setSpacing(em(0.8));
    row->addLayout(lines, 1);
    setLayout(row);
}

void Banner::tell(art::Mood mood, const QString &headline, const QString &advice)
{
    m_dog->setDrawing(art::dog(mood));
    m_advice->setText(advice);
    if (m_headline->text() == headline)
        return;
    m_headline->setText(headline);
    announce(m_headline);
    announce(m_advice);
}

} // namespace goodcard::goodboy
