#include "ui/goodboy/Forms.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/goodboy/Controls.h"

#include <QComboBox>
#include <QLineEdit>

namespace goodcard::goodboy {

namespace {

void addRemoval(FormDialog *dialog, Table &table, const std::function<Attempt()> &remove)
{
    dialog->add("removeLine", {}, makeButton({}, GoodBoyText::tr("It did not happen"), {}, dialog, [=, &table] {
                    dialog->reject();
                    table.check(remove());
                }));
}

Attempt rewrite(Table &table, const Fact &former, Seat author, EntryKind kind, Seat other)
{
    Amend amend = amendOf(former);
    amend.kind = kind;
    amend.other = other;
    if (author == former.author)
        return table.attempt(amend);
    // An entry belongs to its author. The new one goes first, since it is the one that may be refused.
    amend.author = author;
    amend.entry.reset();
    return table.attempt(amend).then([&] { return table.attempt(Withdraw{former.author, former.entry}); });
}

} // namespace

void askAboutEntry(QWidget *parent, Table &table, const Fact &entry)
{
    const QStringList &names = viewOf(table).names;
    const QList<bool> everyone(names.size(), true);
    auto *dialog = new FormDialog(parent, GoodBoyText::tr("Correct this line"), words::event({entry}, names),
                                  GoodBoyText::tr("&Correct"));
    QComboBox *author = dialog->addPlayers("author", GoodBoyText::tr("&Who had the card"), names, everyone);
    QComboBox *kind = dialog->add("kind", GoodBoyText::tr("What &happened"), new QComboBox);
    //: The middle of "Ana caught Ben" and of "Ana lost it in a challenge to Ben".
    kind->addItems({GoodBoyText::tr("caught"), GoodBoyText::tr("lost it in a challenge to")});
    QComboBox *other = dialog->addPlayers("other", GoodBoyText::tr("The &other player"), names, everyone);
    author->setCurrentIndex(entry.author);
    kind->setCurrentIndex(int(entryKindOf(entry)));
    other->setCurrentIndex(entry.other);

    addRemoval(dialog, table, [entry, &table] { return table.attempt(Withdraw{entry.author, entry.entry}); });
    dialog->ask([=, &table] {
        return rewrite(table, entry, author->currentIndex(), EntryKind(kind->currentIndex()), other->currentIndex());
    });
}

void askAboutStep(QWidget *parent, Table &table, const Fact &step)
{
    auto *dialog = new FormDialog(parent, words::event({step}, viewOf(table).names),
                                  step.kind == Fact::Catch ? GoodBoyText::tr("What were the words?") : QString(),
                                  Text::tr("&Save"));
    QLineEdit *quote = dialog->add("quote", {}, new QLineEdit(step.details.quote));
    quote->setVisible(step.kind == Fact::Catch);
    quote->setAccessibleName(GoodBoyText::tr("What were the words?"));
    quote->setPlaceholderText(Text::tr("Could you grab my towel?"));
    quote->setMaxLength(maxCommandLength);

    addRemoval(dialog, table, [step, &table] { return table.attempt(Untell{step.entry}); });
    dialog->ask([=, &table] {
        const QString typed = quote->text().simplified();
        return typed == step.details.quote ? Attempt() : table.attempt(Retell{step.entry, step.details.command, typed});
    });
}

} // namespace goodcard::goodboy
