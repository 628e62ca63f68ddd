#include "ui/common/FormDialog.h"

#include "core/common/Roster.h"
#include "core/common/Text.h"
#include "ui/common/Widgets.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace goodcard {

FormDialog::FormDialog(QWidget *parent, const QString &title, const QString &text, const QString &acceptLabel)
    : QDialog(parent ? parent->window() : nullptr)
    , m_form(new QFormLayout)
    , m_error(makeText({}, "error"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_WindowPropagation);
    setWindowTitle(title);
    m_error->setForegroundRole(QPalette::BrightText);
    m_error->hide();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setObjectName("cancel");
    QPushButton *accept = buttons->addButton(acceptLabel, QDialogButtonBox::AcceptRole);
    accept->setObjectName("accept");
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);

    QLabel *heading = makeHeading(title, Face::Display, 1.3);
    heading->setMinimumWidth(em(24));
    QBoxLayout *layout = makeColumn({heading, makeText(text, "question"), m_error, buttons});
    layout->insertLayout(2, m_form);
    layout->setContentsMargins(em(), em(), em(), em());
    layout->setSpacing(em(0.7));
    layout->setSizeConstraint(QLayout::SetFixedSize);
    setLayout(layout);
    accept->setDefault(true);
    accept->setFocus();
    qApp->installEventFilter(this);
}

FormDialog *FormDialog::notice(QWidget *parent, const QString &title, const QString &text)
{
    auto *dialog = new FormDialog(parent, title, text, Text::tr("&OK"));
    dialog->findChild<QWidget *>("cancel")->hide();
    return dialog;
}

bool FormDialog::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride;
    if (!isKey || !watched->isWidgetType() || static_cast<QWidget *>(watched)->window() != this)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    const bool isOurs = m_pressedHere.contains(key.key());
    if (type == QEvent::KeyRelease) {
        m_earlierKeyUpAt = isOurs ? std::nullopt : std::optional<quint64>(key.timestamp());
        return false;
    }
    // X11 repeats a key as a release and a press at one instant, and Qt marks only most of those pairs.
    if (!key.isAutoRepeat() && key.timestamp() != m_earlierKeyUpAt) {
        if (!isOurs)
            m_pressedHere.append(key.key());
        return false;
    }
    const bool answers = key.key() == Qt::Key_Space || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter
        || key.key() == Qt::Key_Escape;
    if (isOurs && !answers)
        return false;
    event->accept();
    return true;
}

QComboBox *FormDialog::addPlayers(const QString &name, const QString &label, const QStringList &names,
                                  const QList<bool> &seated)
{
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(20);
    for (const Seat seat : seatsOf(seated))
        box->addItem(names.value(seat), seat);
    return add(name, label, box);
}

void FormDialog::addField(const QString &name, const QString &label, QWidget *field)
{
    field->setObjectName(name);
    if (label.isEmpty()) {
        m_form->addRow(field);
    } else {
        QLabel *caption = makeText(label);
        caption->setMinimumWidth(std::min(caption->fontMetrics().horizontalAdvance(label), em(14)));
        caption->setBuddy(field);
        m_form->addRow(caption, field);
    }
    if (m_form->rowCount() == 1)
        field->setFocus();
}

void FormDialog::ask(std::function<Attempt()> onAccept)
{
    m_onAccept = std::move(onAccept);
    open();
    activateWindow();
}

void FormDialog::askCautiously(std::function<Attempt()> onAccept)
{
    findChild<QWidget *>("cancel")->setFocus();
    ask(std::move(onAccept));
}

void FormDialog::accept()
{
    const Attempt result = m_onAccept ? m_onAccept() : Attempt();
    if (result) {
        QDialog::accept();
        return;
    }
    m_error->setText(result.error());
    m_error->show();
    announce(m_error);
}

} // namespace goodcard
