#include "tests/support/Rig.h"

#include "core/common/Settings.h"
#include "ui/privacy/RoomQuestion.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTest>
#include <QWindow>

namespace goodcard::test {

QStringList players(int count)
{
    return QStringList{"Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy"}.first(count);
}

QStringList awkwardNames()
{
    return {"Maximiliane Wolfeschlegelsteinhausen-Bergerdorff the Younger",
            "عبد الرحمن",
            "山田 太郎",
            "🐶 Rex 🎉",
            "<b>Tom</b> & Jo",
            "Sam",
            "Sam",
            "=SUM(A1:A9)",
            "Zoë %1 O’Brien"};
}

Rig::Rig(quint32 seed)
    : m_dice(seed)
{
    restart();
    markScreenPrivate(settings(), &window());
    settings().set(setting::narrator, false); // It still writes its lines, and loads no engine.
    settings().set(setting::chosenAddress, "127.0.0.1"); // Turning phones on opens nothing to the network.
}

Rig::~Rig()
{
    settle();
}

void Rig::restart()
{
    if (m_companion)
        settle();
    m_companion.reset();
    m_settings.reset();
    m_library.reset();
    Result<Archive> archive = Archive::open(folder());
    if (!archive)
        qFatal("%s", qPrintable(archive.error()));
    m_library = std::make_unique<Library>(std::move(*archive), clock, m_dice);
    m_settings = std::make_unique<Settings>(m_folder.filePath("settings.ini"));
    if (m_settings->get(setting::theme).isEmpty())
        m_settings->set(setting::theme, qEnvironmentVariable("GOODCARD_TEST_THEME", "light"));
    m_companion = std::make_unique<Companion>(Services{*m_library, clock, m_dice, *m_settings},
                                              qEnvironmentVariable("GOODCARD_TEST_LANGUAGE"));
    window().resize(1280, 690); // What a title bar leaves of 1280×720.
    settle();
}

Table &Rig::start(const Setup &setup)
{
    if (const Attempt started = room().start(setup); !started)
        qFatal("%s", qPrintable(started.error()));
    settle();
    return table();
}

QWidget *Rig::front()
{
    QWidget *dialog = QApplication::activeModalWidget();
    return dialog ? dialog : &window();
}

QWidget *Rig::showing(const QString &name)
{
    settle();
    const QList<QWidget *> named = front()->findChildren<QWidget *>(name);
    const auto found = std::ranges::find_if(named, &QWidget::isVisible);
    return found == named.end() ? nullptr : *found;
}

void Rig::click(const QString &name)
{
    QWidget *widget = showing(name);
    if (!widget || !widget->isEnabled())
        qFatal("Nothing to click is called %s", qPrintable(name));
    // A check box or a radio button answers only as far as its text goes.
    const bool indicator = widget->inherits("QCheckBox") || widget->inherits("QRadioButton");
    QTest::mouseClick(widget, Qt::LeftButton, {},
                      indicator ? QPoint(8, widget->height() / 2) : widget->rect().center());
    settle();
}

void Rig::press(QKeyCombination key)
{
    settle();
    QTest::keyClick(front()->windowHandle(), key.key(), key.keyboardModifiers());
    settle();
}

void Rig::type(const QString &text)
{
    for (const QChar c : text) {
        settle();
        QTest::sendKeyEvent(QTest::Click, front()->windowHandle(), Qt::Key(c.toUpper().unicode()), c, {});
    }
    settle();
}

void Rig::enter(const QString &name, const QString &text)
{
    auto *field = find<QLineEdit>(name);
    if (!field)
        qFatal("No field is showing as %s", qPrintable(name));
    field->selectAll();
    QTest::keyClicks(field, text);
}

void Rig::trigger(const QString &action)
{
    auto *found = window().findChild<QAction *>(action);
    if (!found || !found->isEnabled())
        qFatal("No enabled action is called %s", qPrintable(action));
    found->trigger();
    settle();
}

void Rig::choose(const QString &item)
{
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    const QList<QAction *> items = menu ? menu->actions() : QList<QAction *>();
    const auto found = std::ranges::find(items, item, &QAction::objectName);
    if (found == items.end())
        qFatal("No open menu has %s", qPrintable(item));
    menu->setActiveAction(*found);
    QTest::keyClick(menu, Qt::Key_Return);
    settle();
}

void Rig::chooseFor(Seat seat, const QString &item)
{
    press(Qt::Key_F2);
    auto *players = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    if (!players)
        qFatal("The list of players does not open");
    players->setActiveAction(players->actions().at(seat));
    choose(item);
}

QString Rig::text(const QString &name)
{
    const auto *label = find<QLabel>(name);
    return label ? label->text() : QString();
}

void Rig::settle()
{
    for (int pass = 0; pass < 2; ++pass) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        // There is no window manager to hand the focus back when a dialog or a menu closes.
        const QWindow *focused = QGuiApplication::focusWindow();
        if (!QApplication::activeWindow() || !focused || !focused->isVisible())
            front()->activateWindow();
    }
}

void Rig::shoot(const QString &name)
{
    const QString folder = qEnvironmentVariable("GOODCARD_SHOTS");
    if (folder.isEmpty())
        return;
    settle();
    front()->grab().save(folder + '/' + name + ".png");
}

} // namespace goodcard::test
