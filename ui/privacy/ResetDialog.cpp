#include "ui/privacy/ResetDialog.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"

#include <QComboBox>
#include <QLineEdit>

namespace goodcard {

void askToResetSeat(QWidget *parent, Table &table, Seat seat)
{
    const QStringList names = namesOf(table.state().view);
    QList<bool> others = seatedOf(table.state().view);
    others[seat] = false;
    auto *dialog = new FormDialog(parent, Text::tr("Reset a seat"),
                                  Text::tr("Two other players vouch for %1 with their own PINs. The seat loses its PIN "
                                           "and its phone, and the table is told.")
                                      .arg(table.nameOf(seat)),
                                  Text::tr("&Reset"));
    const auto addPin = [dialog](const QString &name, const QString &label) {
        QLineEdit *field = dialog->add(name, label, new QLineEdit);
        field->setEchoMode(QLineEdit::Password);
        field->setMaxLength(SeatLocks::pinLength);
        return field;
    };
    const QComboBox *first = dialog->addPlayers("firstWitness", Text::tr("&First player"), names, others);
    const QLineEdit *firstPin = addPin("firstPin", Text::tr("First &PIN"));
    QComboBox *second = dialog->addPlayers("secondWitness", Text::tr("&Second player"), names, others);
    const QLineEdit *secondPin = addPin("secondPin", Text::tr("Second P&IN"));
    second->setCurrentIndex(std::min(1, second->count() - 1));
    dialog->ask([=, &table] {
        return table.locks().reset(
            seat,
            {{first->currentData().toInt(), firstPin->text()}, {second->currentData().toInt(), secondPin->text()}});
    });
}

} // namespace goodcard
