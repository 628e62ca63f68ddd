#include "ui/privacy/RoomQuestion.h"

#include "core/common/Text.h"
#include "ui/common/Button.h"
#include "ui/common/FormDialog.h"
#include "ui/platform/Displays.h"

#include <QAction>
#include <QApplication>
#include <QScreen>

namespace goodcard {

namespace {

/// A way to play on with neither secrets on the laptop nor phones. Without a label, there is none.
struct OpenWay {
    QString label;
    QString detail;
    std::function<void()> take;
};

/// Where the screens are, and which of them holds the window.
QString displayArrangement(const QWidget *page)
{
    QStringList parts = desktop::litDisplays();
    const QList<QScreen *> screens = QGuiApplication::screens();
    for (const QScreen *screen : screens) {
        const QRect box = screen->geometry();
        parts.append(screen->name() + QString::asprintf(" %dx%d+%d+%d", box.width(), box.height(), box.x(), box.y()));
    }
    parts.sort();
    return parts.join(';') + '@' + page->window()->screen()->name();
}

bool isKnownPrivate(const Settings &settings, const QWidget *page)
{
    return settings.get(setting::privateDisplays) == displayArrangement(page);
}

void askAboutRoom(Settings &settings, QWidget *page, const OpenWay &openWay, const std::function<void()> &ifPrivate)
{
    auto *dialog =
        new FormDialog(page, WindowText::tr("Can the room see this screen?"),
                       WindowText::tr("Whoever has no phone will see their secrets here. On a mirrored TV or "
                                      "projector, so will everyone else."),
                       WindowText::tr("&No, only one player sees it"));
    dialog->setObjectName("roomQuestion");
    const auto offer = [&](const char *name, Qt::Key key, const OpenWay &way) {
        auto *button = dialog->add(name, {}, new Button(name, way.label, key));
        button->setDetail(way.detail);
        QObject::connect(button, &Button::clicked, page, [&settings, dialog, take = way.take] {
            settings.set(setting::privateDisplays, {});
            dialog->reject();
            take();
        });
    };
    offer("usePhones", Qt::Key_P,
          {WindowText::tr("Yes: everyone uses a phone"),
           WindowText::tr("Guests scan a code. There is nothing to install."),
           [window = page->window()] { window->findChild<QAction *>("invitePhones")->trigger(); }});
    if (!openWay.label.isEmpty())
        offer("playOpenly", Qt::Key_O, openWay);
    dialog->findChild<QWidget *>("accept")->setFocus();
    QObject::connect(dialog, &QDialog::accepted, page, [&settings, page, ifPrivate] {
        markScreenPrivate(settings, page);
        ifPrivate();
    });
    dialog->ask({});
}

QString openLabel(const bestcard::Rules &rules)
{
    return rules.appDeals ? WindowText::tr("Yes: we use real cards") : WindowText::tr("Yes: we vote openly");
}

void playOpenly(Table &table)
{
    using namespace bestcard;
    if (table.state().bestCard()->rules.appDeals && !table.play(RealCards()))
        return;
    if (!table.play(SetBallots{true}) || !table.state().round())
        return;
    // A vote that has a hidden ballot stays hidden, and the one after it is open.
    if (table.state().round()->dealt)
        table.play(VoidRound());
    else if (table.state().phase() == Phase::Voting && !table.state().round()->ballotsOpen)
        table.play(CloseVote());
}

OpenWay openWayAt(Table &table)
{
    const TableState &state = table.state();
    if (const bestcard::PublicView *view = state.bestCard()) {
        const bool dealsAgain = view->round && view->round->dealt;
        return {openLabel(view->rules),
                dealsAgain ? WindowText::tr("The scores stay, and this round starts again.") : "",
                [&table] { playOpenly(table); }};
    }
    // Nothing but a private screen can tell a secret draw.
    if (!std::ranges::all_of(state.seats, &SeatState::briefed))
        return {};
    return {WindowText::tr("Yes: we do without notes"), {}, [&table] { table.passOver(table.state().awaited()); }};
}

/// The same match with no secret for the laptop to show.
Setup withoutSecrets(Setup setup)
{
    if (auto *bestCard = std::get_if<bestcard::Setup>(&setup)) {
        bestCard->rules.appDeals = false;
        bestCard->rules.openBallots = true;
    } else {
        goodboy::Rules &rules = std::get<goodboy::Setup>(setup).rules;
        rules.openStart = rules.secret;
    }
    return setup;
}

/// Notes on Good Boy! are optional, so their question waits for a check-in.
bool showsSecrets(const Setup &setup)
{
    if (const auto *bestCard = std::get_if<bestcard::Setup>(&setup))
        return bestCard->rules.appDeals || !bestCard->rules.openBallots;
    const goodboy::Rules &rules = std::get<goodboy::Setup>(setup).rules;
    return rules.secret && !rules.openStart;
}

} // namespace

void markScreenPrivate(Settings &settings, const QWidget *page)
{
    settings.set(setting::privateDisplays, displayArrangement(page));
}

void whenSetUpIsSafe(Settings &settings, QWidget *page, const std::function<Setup()> &draft, bool allHavePhones,
                     const std::function<void(const Setup &)> &start)
{
    const Setup setup = draft();
    if (allHavePhones || !showsSecrets(setup) || isKnownPrivate(settings, page)) {
        start(setup);
        return;
    }
    const auto *bestCard = std::get_if<bestcard::Setup>(&setup);
    const OpenWay openWay{bestCard ? openLabel(bestCard->rules)
                                   : WindowText::tr("Yes: we draw the first Handler openly"),
                          {},
                          [start, draft] { start(withoutSecrets(draft())); }};
    askAboutRoom(settings, page, openWay, [start, draft] { start(draft()); });
}

void whenScreenIsPrivate(Settings &settings, Table &table, QWidget *page, const std::function<void()> &look)
{
    if (isKnownPrivate(settings, page))
        look();
    else
        askAboutRoom(settings, page, openWayAt(table), look);
}

void askAboutScreenAgain(Settings &settings, Table &table, QWidget *page)
{
    askAboutRoom(settings, page, openWayAt(table), [] { });
}

} // namespace goodcard
