#include "ui/privacy/ResetDialog.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/privacy/PinField.h"

#include <QComboBox>

namespace goodcard {

std::function<Witnesses()> addWitnesses(FormDialog *dialog, const Table &table, Seat seat)
{
    const goodboy::PublicView &view = *table.state().goodBoy();
    QList<bool> eligible(view.names.size(), false);
    bool asksForPins = false;
    for (const Seat witness : table.locks().witnessesFor(seat)) {
        eligible[witness] = true;
        asksForPins |= table.locks().hasPin(witness);
    }

    const auto add = [&](const QString &name, int index, const QString &playerLabel, const QString &pinLabel) {
        QComboBox *player = dialog->addPlayers(name + "Witness", playerLabel, view.names, eligible);
        // Where no PIN will be asked for, choosing the name is all that there is to do, so it is left to them.
        player->setCurrentIndex(std::min(index, player->count() - 1));
        if (!table.state().seats.value(player->currentData().toInt()).hasPin)
            player->setCurrentIndex(-1);
        PinField *pin = asksForPins ? dialog->add(name + "Pin", pinLabel, new PinField) : nullptr;
        return [player, pin] {
            return std::pair(player->currentIndex() < 0 ? -1 : player->currentData().toInt(),
                             pin ? pin->pin() : QString());
        };
    };
    const auto first = add("first", 0, WindowText::tr("&First player"), WindowText::tr("First &PIN"));
    const auto second = add("second", 1, WindowText::tr("Sec&ond player"), WindowText::tr("Second P&IN"));
    return [first, second] { return QList{first(), second()}; };
}

void askToResetSeat(QWidget *parent, Table &table, Seat seat)
{
    auto *dialog = new FormDialog(parent, WindowText::tr("Reset a seat"),
                                  WindowText::tr("Two other players vouch for %1. The seat loses its PIN "
                                                 "and its phone, and the table is told.")
                                      .arg(table.nameOf(seat)),
                                  WindowText::tr("&Reset"));
    QObject::connect(&table, &QObject::destroyed, dialog, &QDialog::reject);
    const auto witnesses = addWitnesses(dialog, table, seat);
    dialog->ask([=, &table] { return table.locks().reset(seat, witnesses()); });
}

} // namespace goodcard
