#include "ui/party/PartyDialog.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Words.h"

#include <QDateTimeEdit>
#include <QLineEdit>

namespace goodcard {

namespace {

/// To the minute, which is all that a field shows.
QDateTime minuteOf(const QDateTime &time)
{
    return time.addMSecs(-(time.time().msecsSinceStartOfDay() % 60'000));
}

QDateTimeEdit *makeEndField(const QDateTime &time)
{
    auto *field = new QDateTimeEdit(minuteOf(time).toLocalTime());
    field->setCalendarPopup(true);
    field->setDisplayFormat(Text::tr("ddd d MMM yyyy") + "  " + words::clockFormat());
    return field;
}

} // namespace

void askAboutParty(QWidget *parent, Library &library, const Party &party,
                   const std::function<void(const Party &)> &kept)
{
    auto *dialog = new FormDialog(parent, PartyText::tr("Name and dates"),
                                  PartyText::tr("The matches that ended between these times belong to the party."),
                                  PartyText::tr("Keep the party"));
    auto *name = dialog->add("partyName", Text::tr("&Name"), new QLineEdit(party.name));
    name->setPlaceholderText(PartyText::tr("Lake house %1").arg(party.to.toLocalTime().date().year()));
    name->selectAll();
    auto *from = dialog->add("partyFrom", PartyText::tr("&From"), makeEndField(party.from));
    auto *to = dialog->add("partyTo", PartyText::tr("&Until"), makeEndField(party.to));
    dialog->ask([=, &library, shownFrom = from->dateTime(), shownTo = to->dateTime()] {
        Party changed = party;
        changed.name = name->text();
        if (from->dateTime() != shownFrom)
            changed.from = from->dateTime().toUTC();
        if (to->dateTime() != shownTo) {
            changed.to = to->dateTime().toUTC().addMSecs(59'999);
            changed.grows = false;
        }
        return keepParty(library.archive(), changed).map([&](const Party &stored) {
            kept(stored);
            library.reloadAll();
        });
    });
}

} // namespace goodcard
