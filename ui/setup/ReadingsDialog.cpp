#include "ui/setup/ReadingsDialog.h"

#include "core/common/Text.h"
#include "ui/common/Button.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Widgets.h"

namespace goodcard {

void askWhichReading(QWidget *parent, const QList<QStringList> &readings,
                     const std::function<void(const QStringList &)> &chosen)
{
    auto *dialog = new FormDialog(parent, Text::tr("Who is playing?"),
                                  Text::tr("That list can be read in more than one way."), {});
    dialog->findChild<QWidget *>("accept")->hide();
    for (qsizetype index = 0; index < readings.size(); ++index) {
        const QStringList &names = readings[index];
        QStringList labels = labelsFor(names);
        std::ranges::transform(labels, labels.begin(), isolated);
        auto *button = new Button({}, Text::tr("%n player(s)", nullptr, int(names.size())), numberKey(index));
        button->setDetail(labels.join(QStringLiteral("  ·  ")));
        button->setFixedWidth(em(32));
        dialog->add(QStringLiteral("reading%1").arg(index + 1), {}, button);
        QObject::connect(button, &Button::clicked, dialog, [=] {
            dialog->accept();
            chosen(names);
        });
    }
    dialog->ask({});
}

} // namespace goodcard
