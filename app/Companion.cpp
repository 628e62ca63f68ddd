#include "app/Companion.h"

#include "core/common/Settings.h"
#include "core/common/Text.h"
#include "ui/common/Style.h"
#include "ui/goodboy/GoodBoy.h"
#include "ui/narrator/Narrator.h"
#include "ui/party/PartyPage.h"
#include "ui/phones/PhonesPage.h"
#include "ui/phones/SeatRequestBar.h"
#include "ui/phones/TvPage.h"
#include "ui/platform/Desktop.h"
#include "ui/practice/Practice.h"
#include "ui/print/PrintPage.h"
#include "ui/projector/Feed.h"
#include "ui/projector/Pictures.h"
#include "ui/projector/Projector.h"
#include "ui/projector/Show.h"
#include "ui/records/Records.h"
#include "ui/records/Safekeeper.h"
#include "ui/window/Wakefulness.h"

#include <QApplication>

namespace goodcard {

Companion::Companion(const Services &services, const QString &language)
    : m_services(services)
    , m_systemIsDark(Theme::of(QApplication::palette()).isDark)
{
    QApplication::setStyle(new Style);
    applyTheme();
    services.settings.onChange(setting::theme, this, [this] { applyTheme(); });
    // Queued, since the dialog that changes it belongs to the window that goes.
    services.settings.onChange(
        setting::language, this, [this] { build(m_services.settings.get(setting::language)); }, Qt::QueuedConnection);
    build(language.isEmpty() ? services.settings.get(setting::language) : language);
}

Companion::~Companion() = default;

void Companion::build(const QString &language)
{
    const QByteArray geometry = m_window ? m_window->saveGeometry() : QByteArray();
    m_window.reset();
    m_language.reset();
    m_language = std::make_unique<Language>(language);
    auto &[library, clock, dice, settings] = m_services;
    m_room = std::make_unique<Room>(library, clock, dice, settings);
    m_window = std::make_unique<MainWindow>(m_services, room());
    m_files = std::make_unique<FileDialogs>(desk(), settings, library.archive());
    const auto openParty = [this](const std::optional<Party> &party) {
        desk().showPage(new PartyPage(desk(), room(), m_services.library, *m_files, m_services.settings, party));
    };
    desk().addAction("party", tr("The part&y"), Qt::Key_F4, {Place::Home, Place::ShowMenu},
                     [openParty] { openParty({}); });
    installRecords(desk(), room(), library, *m_files, openParty);
    new Safekeeper(desk(), library, clock, settings);
    desk()
        .addAction(
            "print", tr("&Print score sheets and kits…"), Qt::CTRL | Qt::Key_P, {Place::Keepsakes, Place::Home},
            [this] { desk().showPage(new printing::PrintPage(desk(), room().table(), *m_files, m_services.settings)); })
        ->setIconText(Text::tr("Print"));
    desk().addAction("printCard", tr("Print the card…"), {}, {Place::SetUp}, [this] {
        const auto draft = std::get<goodboy::Setup>(room().draft().value());
        desk().showPage(new printing::PrintPage(desk(), draft, *m_files, m_services.settings));
    });
    new Narrator(desk(), room(), settings);
    installPractice(desk(), room(), dice);
    m_feed = std::make_unique<show::Feed>();
    desk().addAction("tv", tr("The show on a &TV"), Qt::SHIFT | Qt::Key_F5, {Place::ShowMenu, Place::Home},
                     [this] { desk().showPage(new phones::TvPage(desk(), room(), phones())); });
    installProjector(desk(), room(), library.archive(), settings, *m_feed);
    show::addPictureActions(desk(), room(), library.archive(), *m_files);
    m_phones = new phones::PhoneService(desk(), room(), library, settings, *m_feed, phones::localAddresses);
    desk().startGroup(Place::ShowMenu);
    desk().addAction("phones", tr("&Phones"), Qt::Key_F9, {Place::Header, Place::ShowMenu, Place::Home},
                     [this] { desk().showPage(new phones::PhonesPage(desk(), room(), phones())); });
    desk().addAction("invitePhones", {}, {}, {}, [this] {
        if (!phones().isOn())
            desk().check(phones().turnOn());
        desk().showPage(new phones::PhonesPage(desk(), room(), phones()));
    });
    desk().addBar(new phones::SeatRequestBar(desk(), room()));
    // Queued, so that the window is there to show a failure, and the command line has had its say.
    QMetaObject::invokeMethod(m_phones, &phones::PhoneService::resume, Qt::QueuedConnection);
    auto *wakefulness = new Wakefulness(room(), library.archive(), {});
    wakefulness->setParent(&desk());
    connect(wakefulness, &Wakefulness::maySleep, this,
            [this] { desk().say(tr("Plug the laptop in, or it may fall asleep and cut the phones off.")); });
    m_window->populate();
    // The show's pictures leave holes in the heap. Queued, so that the former match's page has gone.
    connect(&room(), &Room::tableChanged, this, &desktop::returnSpareMemory, Qt::QueuedConnection);
    installReminders(desk(), library, clock);
    show::resumeSwap(*m_window, settings);
    m_window->restoreGeometry(geometry);
    m_window->show();
}

void Companion::applyTheme()
{
    const QString chosen = m_services.settings.get(setting::theme);
    const bool dark = chosen.isEmpty() ? m_systemIsDark : chosen == u"dark";
    QApplication::setPalette((dark ? Theme::dark() : Theme::light()).palette());
}

} // namespace goodcard
