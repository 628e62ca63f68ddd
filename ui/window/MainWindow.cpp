#include "ui/window/MainWindow.h"

#include "ui/bestcard/BestCardPage.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Keys.h"
#include "ui/common/Widgets.h"
#include "ui/goodboy/GoodBoy.h"
#include "ui/setup/SetupPage.h"
#include "ui/window/Actions.h"
#include "ui/window/Caption.h"
#include "ui/window/Header.h"
#include "ui/window/HomePage.h"
#include "ui/window/Pointing.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QEvent>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPointer>
#include <QScreen>
#include <QScrollArea>
#include <QWindow>

namespace goodcard {

MainWindow::MainWindow(const Services &services, Room &room)
    : m_services(services)
    , m_room(room)
    , m_scroller(makeScroller(nullptr))
{
    setObjectName("mainWindow");
    m_scroller->setParent(this);

    m_back = m_desk.addAction("back", tr("&Back"), Qt::Key_Escape, {}, [this] {
        if (!pressKey(m_scroller->widget(), Qt::Key_Escape))
            leavePage();
    });
    addMatchActions(m_desk, room, services.library);
    enableWhile(room, Action::UseResult,
                m_desk.addAction("samePlayers", tr("Same players, other &game"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                                 {Place::Result}, [this] {
                                     m_room.keepPlayers();
                                     setUp(m_room.table()->kind() == GameKind::GoodBoy ? GameKind::BestCard
                                                                                       : GameKind::GoodBoy);
                                 }));
    connect(&room, &Room::failed, &m_desk, &Desk::fail);
    qApp->installEventFilter(this);
    qApp->installEventFilter(new Pointing(this));
}

MainWindow::~MainWindow()
{
    // Pages and dialogs use the desk to the last.
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    qDeleteAll(m_overlays);
    delete takeCentralWidget();
}

void MainWindow::populate()
{
    addMenus();
    // No earlier, since the first use of a font waits for the list of them.
    resize(QSize(em(68), em(38)).boundedTo(screen()->availableSize() - QSize(0, em(2))));
    m_header = new Header(m_desk);
    m_caption = new Caption(m_room, m_desk.action("lesson"));
    auto *central = new QWidget;
    QBoxLayout *column = makeColumn({m_header, makeMessageBar(m_desk, m_room), m_caption, m_scroller});
    for (QWidget *bar : m_desk.bars())
        column->insertWidget(1, bar);
    column->setSpacing(0);
    central->setLayout(column);
    setCentralWidget(central);

    m_room.reopen();
    showDeskPage();
    connect(&m_room, &Room::tableChanged, this, &MainWindow::followTable);
    connect(m_header, &Header::backAsked, this, &MainWindow::leavePage);
    connect(m_header, &Header::moreAsked, this, &MainWindow::showMore);
    connect(&m_desk, &Desk::pageRequested, this, &MainWindow::layOver);
    connect(&m_desk, &Desk::pageDismissed, this, &MainWindow::goBack);
    m_services.settings.onChange(setting::theme, this, [this] { applyPalette(); });
    connect(&m_room, &Room::stateChanged, this, &MainWindow::applyPalette);
}

void MainWindow::addMenus()
{
    m_desk.startGroup(Place::FileMenu);
    m_desk.addAction("settings", tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, {Place::FileMenu},
                     [this] { askForSettings(m_desk, m_services.settings); });
    m_desk.addAction("quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, {Place::FileMenu}, [this] { close(); });
    menuBar()->addMenu(tr("&File"))->addActions(m_desk.actions(Place::FileMenu));
    m_matchMenu = menuBar()->addMenu(tr("&Match"));
    menuBar()->addMenu(tr("Pro&jector"))->addActions(m_desk.actions(Place::ShowMenu));
    menuBar()->addMenu(tr("&Help"))->addActions(m_desk.actions(Place::Practice) + addHelpActions(m_desk, m_room));
}

void MainWindow::fillMatchMenu()
{
    m_matchMenu->clear();
    for (const QList<QAction *> &group :
         {m_desk.actions(Place::MatchMenu), m_scroller->widget()->actions(), m_desk.actions(Place::Result),
          m_desk.actions(Place::Keepsakes), QList{m_desk.action("delete")}}) {
        m_matchMenu->addActions(group);
        m_matchMenu->addSeparator();
    }
}

/// Of the match's menu, what can be done now and has no button.
void MainWindow::showMore(QPoint at)
{
    auto *more = new QMenu(this);
    more->setObjectName("moreMenu");
    more->setAttribute(Qt::WA_DeleteOnClose);
    const QList<QAction *> actions = m_matchMenu->actions();
    for (QAction *action : actions) {
        const QList<QWidget *> buttons = findChildren<QWidget *>(action->objectName() + "Button");
        if (action->isEnabled() && std::ranges::none_of(buttons, &QWidget::isVisible))
            more->addAction(action);
    }
    more->popup(at);
}

void MainWindow::leavePage()
{
    if (m_overlays.empty())
        m_room.close();
    else
        goBack();
}

void MainWindow::takePage()
{
    QWidget *page = m_scroller->takeWidget();
    if (!m_overlays.contains(page))
        discard(page);
}

void MainWindow::layOver(QWidget *page)
{
    takePage();
    const auto isAlike = [page](const QWidget *other) { return other->metaObject() == page->metaObject(); };
    if (const auto alike = std::ranges::find_if(m_overlays, isAlike); alike != m_overlays.end())
        discard(m_overlays.takeAt(alike - m_overlays.begin()));
    m_overlays.append(page);
    m_room.showElsewhere();
    setPage(page);
}

void MainWindow::goBack()
{
    if (m_overlays.size() < 2) {
        showDeskPage();
        return;
    }
    m_overlays.removeLast();
    takePage();
    m_room.showElsewhere();
    setPage(m_overlays.last());
}

void MainWindow::followTable()
{
    // A question about the former table would outlive it. Queued, since its answer may be what changed the table.
    for (FormDialog *dialog : findChildren<FormDialog *>(Qt::FindDirectChildrenOnly))
        QMetaObject::invokeMethod(dialog, &QDialog::close, Qt::QueuedConnection);
    showDeskPage();
}

void MainWindow::showDeskPage()
{
    takePage();
    std::ranges::for_each(std::exchange(m_overlays, {}), discard);
    m_room.showTable();
    if (Table *table = m_room.table(); !table)
        setPage(makeHomePage());
    else if (table->kind() == GameKind::GoodBoy)
        setPage(makeGoodBoyPage(*table, m_services.settings,
                                m_desk.actions(table->state().practice ? Place::Practice : Place::Result)));
    else
        setPage(new bestcard::BestCardPage(*table, m_desk, m_services.settings));
}

QWidget *MainWindow::makeHomePage()
{
    auto *home = new HomePage(m_desk, m_room, m_services.library);
    connect(home, &HomePage::gameChosen, this, &MainWindow::setUp);
    return home;
}

void MainWindow::setUp(GameKind game)
{
    const auto remembered = m_services.library.archive().players(goodboy::maxPlayers);
    layOver(new SetupPage(m_desk, m_room, m_services.settings, game, remembered.value_or(QList<Player>())));
}

void MainWindow::setPage(QWidget *page)
{
    const bool overlaid = !m_overlays.empty();

    const QPointer<QWidget> chosenFocus = page->focusWidget();
    m_scroller->setWidget(page);
    page->show();
    applyPalette();
    (chosenFocus ? chosenFocus.data() : page)->setFocus();

    m_back->setEnabled(overlaid || m_room.table());
    const Header::Kind onDesk = m_room.table() ? Header::Match : Header::Home;
    m_header->setPage(page->windowTitle(), overlaid ? Header::Elsewhere : onDesk);
    m_caption->setPage(page);
    setWindowTitle(page->windowTitle());
    fillMatchMenu();
}

void MainWindow::applyPalette()
{
    setPalette(Theme::of(QGuiApplication::palette()).palette(m_room.game()));
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    // A drop-down closes on Esc but does not claim the key, which would then also leave the page.
    const bool closesPopup = event->type() == QEvent::ShortcutOverride && QApplication::activePopupWidget()
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Cancel);
    if (closesPopup)
        event->accept();
    // A key gets as far as the window only if no shortcut has taken it.
    return event->type() == QEvent::KeyPress && watched == windowHandle()
        && pressByPlace(*static_cast<QKeyEvent *>(event));
}

bool MainWindow::pressByPlace(const QKeyEvent &event)
{
    const bool isTyping = focusWidget() && focusWidget()->testAttribute(Qt::WA_InputMethodEnabled)
        && !event.modifiers().testFlag(Qt::ControlModifier);
    const std::optional<QKeyCombination> key = keyByPlace(event);
    return key && !isTyping && !event.isAutoRepeat() && !QApplication::activePopupWidget() && pressKey(this, *key);
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    QWidgetList roots = m_overlays;
    roots.removeOne(m_scroller->widget());
    if (centralWidget())
        m_zoom.fit(size(), roots << centralWidget());
    QMainWindow::resizeEvent(event);
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_services.library.refresh();
    QMainWindow::changeEvent(event);
}

} // namespace goodcard
