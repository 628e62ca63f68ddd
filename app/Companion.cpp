#include "app/Companion.h"

#include "app/phones/Phones.h"
#include "ui/common/Style.h"
#include "ui/goodboy/GoodBoy.h"
#include "ui/print/Printing.h"
#include "ui/projector/Projector.h"
#include "ui/records/Records.h"

#include <QApplication>

namespace goodcard {

Companion::Companion(const Services &services, const QString &language)
    : m_services(services)
    , m_systemIsDark(Theme::of(QApplication::palette()).isDark)
    , m_languageSetting(services.settings.value(setting::language).toString())
{
    QApplication::setStyle(new Style);
    applyTheme();
    build(language.isEmpty() ? m_languageSetting : language);
}

void Companion::build(const QString &language)
{
    const QByteArray geometry = m_window ? m_window->saveGeometry() : QByteArray();
    m_window.reset();
    m_language.reset();
    m_language = std::make_unique<Language>(language);
    m_window = std::make_unique<MainWindow>(m_services);
    connect(&desk(), &Desk::settingsChanged, this, &Companion::applyTheme);
    installRecords(desk());
    installPrinting(desk());
    installProjector(desk());
    installPhones(desk());
    m_window->populate();
    installReminders(desk());
    // Queued, since the dialog that reports it belongs to the window that may go.
    connect(&desk(), &Desk::settingsChanged, this, &Companion::followSettings, Qt::QueuedConnection);
    m_window->restoreGeometry(geometry);
    m_window->show();
}

void Companion::applyTheme()
{
    const QString chosen = m_services.settings.value(setting::theme).toString();
    const bool dark = chosen.isEmpty() ? m_systemIsDark : chosen == u"dark";
    QApplication::setPalette((dark ? Theme::dark() : Theme::light()).palette());
}

void Companion::followSettings()
{
    const QString language = m_services.settings.value(setting::language).toString();
    if (std::exchange(m_languageSetting, language) != language)
        build(language);
}

} // namespace goodcard
