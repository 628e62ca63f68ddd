#include "ui/window/MainWindow.h"

#include "ui/bestcard/TablePage.h"
#include "ui/common/Widgets.h"
#include "ui/goodboy/GoodBoy.h"
#include "ui/window/Header.h"
#include "ui/window/Help.h"
#include "ui/window/HomePage.h"
#include "ui/window/MatchActions.h"
#include "ui/window/MessageBar.h"
#include "ui/window/SettingsDialog.h"

#include <QBoxLayout>
#include <QDialog>
#include <QEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>

namespace goodcard {

MainWindow::MainWindow(const Services &services)
    : m_desk(std::make_unique<Desk>(services, this))
    , m_scroller(new QScrollArea(this))
{
    setObjectName("mainWindow");
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    resize(QSize(em(70), em(40)).boundedTo(screen()->availableSize() - QSize(0, em(2))));

    m_back = m_desk->addAction("back", tr("&Back"), Qt::Key_Escape, {});
    connect(m_back, &QAction::triggered, this, [this] { m_overlays.empty() ? m_desk->goHome() : goBack(); });
    addMatchActions(*m_desk);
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
    m_header = new Header(*m_desk, m_back);
    auto *central = new QWidget;
    central->setLayout(makeColumn({m_header, new MessageBar(*m_desk), m_scroller}));
    central->layout()->setSpacing(0);
    setCentralWidget(central);

    const QString id = m_desk->settings().value(setting::openMatch).toString();
    if (!id.isEmpty() && m_desk->library().archive().contains(id).value_or(false))
        m_desk->openMatch(id);
    showDeskPage();
    connect(m_desk.get(), &Desk::matchChanged, this, [this] { showDeskPage(); });
    connect(m_desk.get(), &Desk::pageRequested, this, &MainWindow::layOver);
    connect(m_desk.get(), &Desk::pageDismissed, this, &MainWindow::goBack);
    connect(m_desk.get(), &Desk::settingsChanged, this, &MainWindow::applyPalette);
    connect(m_desk.get(), &Desk::cueChanged, this, &MainWindow::applyPalette);
}

void MainWindow::addMenus()
{
    QAction *settings = m_desk->addAction("settings", tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, {Place::FileMenu});
    connect(settings, &QAction::triggered, this, [this] { askForSettings(*m_desk); });
    QAction *quit = m_desk->addAction("quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, {Place::FileMenu});
    connect(quit, &QAction::triggered, this, &MainWindow::close);
    menuBar()->addMenu(tr("&File"))->addActions(m_desk->actions(Place::FileMenu));
    m_matchMenu = menuBar()->addMenu(tr("&Match"));
    menuBar()->addMenu(tr("&Show"))->addActions(m_desk->actions(Place::ShowMenu));
    menuBar()->addMenu(tr("&Help"))->addActions(addHelpActions(*m_desk));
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
    setPage(page);
}

void MainWindow::goBack()
{
    if (m_overlays.size() < 2) {
        showDeskPage(m_desk->cue().kind == Cue::Finale ? m_desk->cue() : Cue());
        return;
    }
    m_overlays.removeLast();
    takePage();
    setPage(m_overlays.last());
}

void MainWindow::showDeskPage(const Cue &resumed)
{
    // The former page goes first, since it and the new one may both set the cue.
    takePage();
    std::ranges::for_each(std::exchange(m_overlays, {}), discard);
    m_desk->setCue(resumed);
    const std::shared_ptr<Match> match = m_desk->match();
    if (!match)
        setPage(new HomePage(*m_desk));
    else if (match->kind() == GameKind::GoodBoy)
        setPage(makeGoodBoyPage(*m_desk, match));
    else
        setPage(new bestcard::TablePage(*m_desk, match));
}

void MainWindow::setPage(QWidget *page)
{
    const bool overlaid = !m_overlays.empty();
    if (overlaid) {
        // The room's view of a set-up or a finale stays as it is.
        const bool lasts = m_desk->cue().kind == Cue::SetUp || m_desk->cue().kind == Cue::Finale;
        Cue cue = lasts ? m_desk->cue() : Cue();
        cue.needsLaptop = true;
        m_desk->setCue(cue);
    }
    const QPointer<QWidget> chosenFocus = page->focusWidget();
    m_scroller->setWidget(page);
    page->show();
    applyPalette();
    (chosenFocus ? chosenFocus.data() : page)->setFocus();

    m_back->setEnabled(overlaid || m_desk->match());
    m_header->setTitle(page->windowTitle(), !overlaid && m_desk->match());
    setWindowTitle(page->windowTitle());
    m_matchMenu->clear();
    m_matchMenu->addActions(m_desk->actions(Place::MatchMenu));
    m_matchMenu->addSeparator();
    m_matchMenu->addActions(page->actions());
}

void MainWindow::applyPalette()
{
    const Cue &cue = m_desk->cue();
    const bool namesGame = cue.kind == Cue::SetUp || cue.kind == Cue::Lesson;
    const GameKind game = m_desk->match() && !namesGame ? m_desk->match()->kind() : cue.game;
    setPalette(Theme::of(QGuiApplication::palette()).palette(game));
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_desk->library().refresh();
    QMainWindow::changeEvent(event);
}

} // namespace goodcard
