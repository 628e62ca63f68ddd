#include "ui/window/Actions.h"

#include "core/common/Text.h"
#include "ui/common/Button.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Keys.h"
#include "ui/common/Widgets.h"
#include "ui/window/LessonPage.h"

#include <QAction>
#include <QTreeWidget>

namespace goodcard {

namespace {

FormDialog *makeNotice(Desk &desk, const QString &title, const QString &text)
{
    auto *dialog = new FormDialog(desk.window(), title, text, WindowText::tr("&Close"));
    dialog->findChild<QWidget *>("cancel")->hide();
    return dialog;
}

void showShortcuts(Desk &desk)
{
    QList<KeyHint> hints = keyHints(desk.window());
    const QList<QAction *> actions = desk.window()->findChildren<QAction *>();
    for (const QAction *action : actions) {
        if (!action->shortcut().isEmpty() && std::ranges::count(hints, action->shortcut(), &KeyHint::key) == 0)
            hints.append({action->shortcut(), withoutAltKey(action->toolTip())});
    }
    auto *sheet = new QTreeWidget;
    sheet->setAccessibleName(WindowText::tr("Keyboard shortcuts"));
    sheet->setHeaderLabels({WindowText::tr("Key"), WindowText::tr("What it does")});
    sheet->setRootIsDecorated(false);
    sheet->setAlternatingRowColors(true);
    sheet->setMinimumSize(em(28), std::min(em(22), desk.window()->height() / 2));
    for (const KeyHint &hint : std::as_const(hints))
        sheet->addTopLevelItem(new QTreeWidgetItem({keyName(hint.key), hint.label}));
    sheet->resizeColumnToContents(0);
    FormDialog *dialog =
        makeNotice(desk, WindowText::tr("Keyboard shortcuts"),
                   WindowText::tr("This page’s keys come first. Tab moves the focus, and Space presses what has it."));
    dialog->add("shortcuts", {}, sheet);
    dialog->ask({});
}

} // namespace

QList<QAction *> addHelpActions(Desk &desk, Room &room)
{
    return {desk.addAction("lesson", WindowText::tr("&How to play"), Qt::Key_F1, {Place::Home},
                           [&] { desk.showPage(new LessonPage(desk, room, room.game())); }),
            desk.addAction("shortcuts", WindowText::tr("&Keyboard shortcuts"), Qt::CTRL | Qt::Key_Slash, {},
                           [&] { showShortcuts(desk); }),
            desk.addAction("about", WindowText::tr("&About Good Card"), {}, {}, [&] {
                makeNotice(
                    desk, QStringLiteral("Good Card ") + QCoreApplication::applicationVersion(),
                    WindowText::tr(
                        "An unofficial companion for Good Boy! and best card!, two print-and-play games by other "
                        "people. It is free software under the MIT licence, made with Qt. Its translations are "
                        "model-translated."))
                    ->ask({});
            })};
}

} // namespace goodcard
