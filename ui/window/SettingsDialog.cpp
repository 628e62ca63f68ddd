#include "ui/window/Actions.h"

#include "core/common/Settings.h"
#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Languages.h"
#include "ui/common/Widgets.h"
#include "ui/platform/Speech.h"

#include <QCheckBox>
#include <QComboBox>

namespace goodcard {

void askForSettings(Desk &desk, Settings &settings)
{
    auto *dialog = new FormDialog(desk.window(), WindowText::tr("Settings"),
                                  WindowText::tr("Each phone follows its own browser."), Text::tr("&Save"));
    QComboBox *language = dialog->add("language", WindowText::tr("&Language"), new QComboBox);
    language->addItem(WindowText::tr("As the system"), QString());
    const QStringList codes = availableLanguages();
    for (const QString &code : codes)
        language->addItem(languageName(code), code);
    language->setCurrentIndex(std::max(0, language->findData(settings.get(setting::language))));

    QComboBox *theme = dialog->add("theme", WindowText::tr("&Theme"), new QComboBox);
    theme->addItem(WindowText::tr("As the system"), QString());
    theme->addItem(WindowText::tr("Light"), "light");
    theme->addItem(WindowText::tr("Dark"), "dark");
    theme->setCurrentIndex(std::max(0, theme->findData(settings.get(setting::theme))));

    QCheckBox *motion = dialog->add("reducedMotion", {}, new QCheckBox(WindowText::tr("Reduce &motion")));
    motion->setChecked(settings.get(setting::reducedMotion));
    QCheckBox *toggle =
        dialog->add("togglePeek", {}, new QCheckBox(WindowText::tr("&Press to see cards, instead of holding")));
    toggle->setChecked(settings.get(setting::togglePeek));
    QCheckBox *narrator = dialog->add("narrator", {}, new QCheckBox(WindowText::tr("The &narrator speaks")));
    narrator->setChecked(settings.get(setting::narrator));
    QLabel *problem = dialog->add("voiceProblem", {}, makeNote());
    problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *speech = new desktop::Speech(dialog);
    QObject::connect(speech, &desktop::Speech::checked, problem, [=](const QString &cause) {
        problem->setText(cause);
        dialog->adjustSize();
    });
    const auto checkVoice = [=] {
        if (narrator->isChecked())
            speech->prepare(QLocale());
        else
            problem->clear();
    };
    checkVoice();
    QObject::connect(narrator, &QCheckBox::toggled, speech, checkVoice);

    dialog->ask([=, &settings] {
        settings.set(setting::language, language->currentData().toString());
        settings.set(setting::theme, theme->currentData().toString());
        settings.set(setting::reducedMotion, motion->isChecked());
        settings.set(setting::togglePeek, toggle->isChecked());
        settings.set(setting::narrator, narrator->isChecked());
        return Result<void>();
    });
}

} // namespace goodcard
