#include "ui/window/WhoDialog.h"

#include "core/common/Text.h"
#include "core/table/Renaming.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Words.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace goodcard {

namespace {

QString wording(const Renaming::Answer &answer, const QString &newName)
{
    const QString name = isolated(answer.person.name.simplified());
    const QString played = words::dateAndTime(answer.playedAt);
    switch (answer.kind) {
    case Renaming::Answer::Former:
    case Renaming::Answer::Known: return WindowText::tr("The %1 who played on %2").arg(name, played);
    case Renaming::Answer::FormerAtThisParty:
        return WindowText::tr("The %1 of this party, but not the one of %2").arg(name, played);
    case Renaming::Answer::Both: return WindowText::tr("Both: %1 and %2 are one person").arg(name, newName);
    case Renaming::Answer::Newcomer: return WindowText::tr("Someone new");
    }
    return {};
}

} // namespace

void askWhoItIs(Desk &desk, Room &room, Library &library, Seat seat, const Player &former)
{
    if (!room.table())
        return;
    const auto renaming = std::make_shared<Renaming>(room, seat, former);
    if (renaming->answers().isEmpty())
        return;

    const QString name = room.table()->nameOf(seat);
    auto *dialog = new FormDialog(desk.window(), WindowText::tr("Who is %1?").arg(name),
                                  WindowText::tr("This match will count for that person."), Text::tr("&OK"));
    auto *group = new QButtonGroup(dialog);
    for (int index = 0; index < renaming->answers().size(); ++index) {
        auto *choice = new QRadioButton(words::escapeMnemonics(wording(renaming->answers().at(index), name)));
        group->addButton(dialog->add(QStringLiteral("who%1").arg(index + 1), {}, choice), index);
    }
    group->button(renaming->suggestion())->setChecked(true);
    group->checkedButton()->setFocus();
    dialog->ask([renaming, group, &library] {
        const Attempt settled = renaming->settle(renaming->answers().at(group->checkedId()));
        library.reloadAll();
        return settled;
    });
}

} // namespace goodcard
