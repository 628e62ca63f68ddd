#include "ui/setup/Options.h"

#include "ui/common/Button.h"
#include "ui/common/Widgets.h"

#include <QFormLayout>
#include <QRadioButton>

namespace goodcard {

Options::Options()
    : m_column(makeColumn({}))
{
    m_column->setSpacing(em(0.3));
    setLayout(m_column);
}

QRadioButton *Options::addWay(const QString &name, const QString &title, const QString &sentence)
{
    auto *way = new QRadioButton(title);
    way->setObjectName(name);
    way->setFont(scaledFont(Face::Display, 1.15));
    way->setAccessibleDescription(sentence);
    QLabel *note = makeNote(sentence, name + "Note");
    note->setIndent(em(1.5));
    m_column->addWidget(way);
    m_column->addWidget(note);
    return way;
}

QFormLayout *Options::addHouseRules(const QList<QAction *> &beside)
{
    auto *fold = new Button("houseRules", tr("House rules"), Qt::CTRL | Qt::Key_E);
    fold->setCheckable(true);
    auto *rules = new QWidget;
    auto *form = new QFormLayout(rules);
    form->setContentsMargins({});
    m_column->addSpacing(em(0.3));
    QBoxLayout *row = makeRow({fold, nullptr});
    for (QAction *action : beside)
        row->addWidget(new Button(action));
    m_column->addLayout(row);
    m_column->addWidget(rules);
    m_column->addStretch(1);
    rules->hide();
    connect(fold, &Button::toggled, rules, &QWidget::setVisible);
    return form;
}

} // namespace goodcard
