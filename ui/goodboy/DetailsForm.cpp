#include "ui/goodboy/DetailsForm.h"

#include "ui/common/Words.h"
#include "ui/goodboy/Controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace goodcard::goodboy {

DetailsForm::DetailsForm(Table &table)
    : m_table(table)
    , m_command(new QComboBox)
    , m_quote(new QLineEdit)
    , m_time(new QComboBox)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(em(0.2));
    grid->setColumnStretch(1, 1);
    const auto add = [&](QWidget *field, const QString &name, const QString &label, Qt::Key key) {
        const int row = grid->count() / 2;
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(makeButton(name + "Key", label, key, field,
                                   [field] {
                                       field->setFocus();
                                       if (auto *list = qobject_cast<QComboBox *>(field))
                                           list->showPopup();
                                   }),
                        row, 0);
        grid->addWidget(field, row, 1);
    };
    add(m_command, "command", tr("Command"), Qt::Key_M);
    add(m_quote, "quote", tr("Your words"), Qt::Key_Q);
    add(m_time, "when", tr("When"), Qt::Key_I);
    m_quote->setMaxLength(maxCommandLength);
    m_quote->setPlaceholderText(tr("Could you grab my towel?"));

    const auto finish = [this] {
        commit();
        emit left();
    };
    connect(m_command, &QComboBox::activated, this, finish);
    connect(m_time, &QComboBox::activated, this, finish);
    connect(m_quote, &QLineEdit::returnPressed, this, finish);
    connect(m_quote, &QLineEdit::editingFinished, this, &DetailsForm::commit);
}

void DetailsForm::edit(const std::optional<Fact> &entry)
{
    const auto keyOf = [](const std::optional<Fact> &fact) { return fact ? fact->entry : 0; };
    // What someone else's move changes must not take away half-typed words.
    const bool same = m_command->count() > 0 && keyOf(entry) == keyOf(m_entry);
    m_entry = entry;
    if (same)
        return;
    const Details details = entry.value_or(Fact()).details;
    m_command->clear();
    m_command->addItem(tr("Not given"), QString());
    QStringList commands = viewOf(m_table).commands + QStringList(details.command);
    commands.removeAll(QString());
    commands.removeDuplicates();
    for (const QString &command : entry ? commands : QStringList())
        m_command->addItem(command, command);
    m_command->setCurrentIndex(std::max(0, m_command->findData(details.command)));
    m_quote->setText(details.quote);
    m_quote->setReadOnly(!entry);
    offerTimes(viewOf(m_table).rules.followCard || !entry ? details.happenedAt : entry->at);
}

/// Only times that the rules take: quarters of an hour, from now back to the start or for a week.
void DetailsForm::offerTimes(const QDateTime &chosen)
{
    constexpr qint64 quarter = 900;
    constexpr qsizetype most = 672;
    const PublicView &view = viewOf(m_table);
    QList<QDateTime> times;
    QDateTime time = withinMatch(view, m_table.clock().now());
    for (; m_entry && time >= view.startsAt && times.size() < most;
         time = time.addMSecs(-1 - ((time.toMSecsSinceEpoch() - 1) % (quarter * 1000))))
        times.append(time);
    if (chosen.isValid() && !times.contains(chosen))
        times.insert(std::ranges::lower_bound(times, chosen, std::greater()) - times.begin(), chosen);
    m_time->clear();
    m_time->addItem(tr("Not given"), QDateTime());
    for (const QDateTime &offered : std::as_const(times))
        m_time->addItem(words::dayAndTime(offered), offered);
    m_time->setCurrentIndex(int(times.indexOf(chosen)) + 1);
}

void DetailsForm::commit()
{
    if (const std::optional<Fact> entry = m_entry)
        emit edited(
            *entry,
            {m_command->currentData().toString(), m_quote->text().simplified(), m_time->currentData().toDateTime()});
}

} // namespace goodcard::goodboy
