#include "ui/window/Actions.h"

#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Languages.h"
#include "ui/common/Widgets.h"
#include "ui/platform/Speech.h"

#include <QCheckBox>
#include <QComboBox>

namespace goodcard {

void askForSettings(Desk &desk, QSettings &settings)
{
    auto *dialog = new FormDialog(desk.window(), Text::tr("Settings"), Text::tr("Each phone follows its own browser."),
                                  Text::tr("&Save"));
    QComboBox *language = dialog->add("language", Text::tr("&Language"), new QComboBox);
    language->addItem(Text::tr("As the system"), QString());
    const QStringList codes = availableLanguages();
    for (const QString &code : codes)
        language->addItem(languageName(code), code);
    language->setCurrentIndex(std::max(0, language->findData(settings.value(setting::language).toString())));

    QComboBox *theme = dialog->add("theme", Text::tr("&Theme"), new QComboBox);
    theme->addItem(Text::tr("As the system"), QString());
    theme->addItem(Text::tr("Light"), "light");
    theme->addItem(Text::tr("Dark"), "dark");
    theme->setCurrentIndex(std::max(0, theme->findData(settings.value(setting::theme).toString())));

    QCheckBox *motion = dialog->add("reducedMotion", {}, new QCheckBox(Text::tr("Reduce &motion")));
    motion->setChecked(settings.value(setting::reducedMotion).toBool());
    QCheckBox *toggle =
        dialog->add("togglePeek", {}, new QCheckBox(Text::tr("&Press to see cards, instead of holding")));
    toggle->setChecked(settings.value(setting::togglePeek).toBool());
    QCheckBox *narrator = dialog->add("narrator", {}, new QCheckBox(Text::tr("The &narrator speaks")));
    narrator->setChecked(settings.value(setting::narrator, true).toBool());
    QLabel *problem = dialog->add("voiceProblem", {}, makeNote());
    problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *speech = new desktop::Speech(dialog);
    QObject::connect(speech, &desktop::Speech::checked, problem, [=](const QString &cause) {
        problem->setText(cause);
        dialog->adjustSize();
    });
    const auto checkVoice = [=] { narrator->isChecked() ? speech->prepare(QLocale()) : problem->clear(); };
    checkVoice();
    QObject::connect(narrator, &QCheckBox::toggled, speech, checkVoice);

    dialog->ask([=, &desk, &settings] {
        settings.setValue(setting::language, language->currentData());
        settings.setValue(setting::theme, theme->currentData());
        settings.setValue(setting::reducedMotion, motion->isChecked());
        settings.setValue(setting::togglePeek, toggle->isChecked());
        settings.setValue(setting::narrator, narrator->isChecked());
        emit desk.settingsChanged();
        return Result<void>();
    });
}

} // namespace goodcard
