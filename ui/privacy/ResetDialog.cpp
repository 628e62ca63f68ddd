#include "ui/privacy/ResetDialog.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Words.h"
#include "ui/privacy/SeatLocks.h"

#include <QComboBox>
#include <QLineEdit>

namespace goodcard {

void askToResetSeat(Desk &desk, const std::shared_ptr<Match> &match, Seat seat)
{
    const QStringList names = namesOf(match->publicView());
    QList<bool> others = seatedOf(match->publicView());
    others[seat] = false;
    auto *dialog = new FormDialog(desk.window(), Text::tr("Reset a seat"),
                                  Text::tr("Two other players vouch for %1 with their own PINs. The seat loses its PIN "
                                           "and its phone, and the table is told.")
                                      .arg(words::isolated(names.value(seat))),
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
    dialog->ask([=, &desk] {
        return SeatLocks(*match, desk.clock())
            .reset(
                seat,
                {{first->currentData().toInt(), firstPin->text()}, {second->currentData().toInt(), secondPin->text()}});
    });
}

} // namespace goodcard
