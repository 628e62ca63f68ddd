#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "ui/privacy/RoomQuestion.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QRandomGenerator>

namespace goodcard::test {

/// Closes the dialogs that lead to the machine's own files and printers before a key can reach them, and keeps phones
/// off its networks.
class Fence : public QObject {
protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        // The phones stay on the loopback address.
        if (event->type() == QEvent::Show && watched->objectName() == u"addresses")
            static_cast<QWidget *>(watched)->setEnabled(false);
        if (event->type() == QEvent::Show && leadsOutside(watched))
            QMetaObject::invokeMethod(watched, "reject", Qt::QueuedConnection);
        return false;
    }

public:
    static bool leadsOutside(const QObject *object)
    {
        return object->inherits("QFileDialog") || object->inherits("QPrintDialog");
    }
};

class MonkeyTest : public QObject {
    Q_OBJECT

    static QWidget *target(Rig &rig)
    {
        for (QWidget *window :
             {QApplication::activePopupWidget(), QApplication::activeModalWidget(), QApplication::activeWindow()}) {
            if (window)
                return window;
        }
        return &rig.window();
    }

    void pressSomething(QWidget *window)
    {
        static const QString plain = QStringLiteral("0123456789123451234 abcdefghklnorstvxy");
        static constexpr std::array special{Qt::Key_Return,    Qt::Key_Return, Qt::Key_Return, Qt::Key_Return,
                                            Qt::Key_Tab,       Qt::Key_Tab,    Qt::Key_Down,   Qt::Key_Right,
                                            Qt::Key_Backspace, Qt::Key_Delete};
        const int kind = m_random.bounded(100);
        const QList<QAction *> actions = window->findChildren<QAction *>();
        if (window->inherits("QMenu") && kind < 70) {
            // Most keys mean nothing to a menu, and the monkey would never get to its items.
            QTest::keyClick(window->windowHandle(), kind < 45 ? Qt::Key_Down : Qt::Key_Return);
        } else if (kind < 55) {
            const QChar c = plain[m_random.bounded(plain.size())];
            QTest::sendKeyEvent(QTest::Click, window->windowHandle(), Qt::Key(c.toUpper().unicode()), c, {});
        } else if (kind < 96) {
            QTest::keyClick(window->windowHandle(), special.at(m_random.bounded(int(special.size()))));
        } else if (actions.isEmpty() || m_random.bounded(10) == 0) {
            QTest::keyClick(window->windowHandle(), Qt::Key_Escape);
        } else if (const QKeySequence key = actions[m_random.bounded(actions.size())]->shortcut(); !key.isEmpty()) {
            QTest::keyClick(window->windowHandle(), key[0].key(), key[0].keyboardModifiers());
        }
    }

    void clickSomething(QWidget *window)
    {
        QList<QAbstractButton *> buttons = window->findChildren<QAbstractButton *>();
        buttons.removeIf(
            [window](const QWidget *button) { return !button->isVisible() || button->window() != window; });
        QPoint point(m_random.bounded(window->width()), m_random.bounded(window->height()));
        if (!buttons.isEmpty() && m_random.bounded(3) > 0) {
            const QWidget *button = buttons[m_random.bounded(buttons.size())];
            point = button->mapTo(window, button->rect().center());
        }
        if (window->rect().contains(point))
            QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, point);
    }

    /// Escape must lead home from anywhere.
    static bool getsHome(Rig &rig)
    {
        for (int presses = 0; presses < 12 && (target(rig) != &rig.window() || !rig.find("running")); ++presses) {
            QTest::keyClick(target(rig)->windowHandle(), Qt::Key_Escape);
            rig.settle();
        }
        return rig.find("running") != nullptr;
    }

    Setup someSetup(const QDateTime &now)
    {
        const auto coin = [this] { return m_random.bounded(2) == 0; };
        const QStringList names = awkwardNames().first(m_random.bounded(5, 10));
        if (coin())
            return bestcard::Setup{names, {m_random.bounded(1, 11), coin(), coin(), coin(), coin(), coin()}, now};
        const int way = m_random.bounded(6);
        return goodboy::Setup{names, {m_random.bounded(1, 4), way < 3, way == 3, coin(), way < 3, way == 0, way < 2},
                              0,     {},
                              now,   now.addSecs(4000)};
    }

    /// Chance alone would seldom get to a private page, or far into a telling.
    static void startSecretMatch(Rig &rig, const QStringList &clicks)
    {
        markScreenPrivate(rig.settings(), &rig.window());
        const goodboy::Rules rules{.secret = true, .followCard = true, .onHonour = true, .openStart = true};
        rig.start(goodboy::Setup{awkwardNames(), rules, 0, {}, rig.clock.now(), rig.clock.now().addDays(1)});
        for (const QString &button : clicks)
            rig.click(button);
    }

    QRandomGenerator m_random{quint32(qEnvironmentVariableIntValue("GOODCARD_SEED")) + 1};

private slots:
    void survivesTwentyThousandKeysAndClicks()
    {
        Fence fence;
        qApp->installEventFilter(&fence);
        Rig rig;
        int moves = 0;
        const QStringList pages{"phonesPage", "printPage", "theme", "latestStep", "privatePage"};
        QHash<QString, int> visited;
        // A hundred spells make about 500 moves, as chance has it, so an unlucky monkey plays on.
        constexpr int enoughMoves = 500;
        for (int spell = 0; spell < (moves > enoughMoves ? 100 : 160); ++spell) {
            // A show that has been started would come back in every spell, and cover the window.
            if (spell % 10 != 9)
                rig.settings().set(setting::showOn, false);
            rig.restart();
            if (spell % 10 == 2)
                startSecretMatch(rig, {"checkIn", "answerCall"});
            else if (spell % 10 == 6)
                startSecretMatch(rig, {"finishButton", "beginTelling", "seat2"});
            else if (spell % 10 != 0)
                rig.start(someSetup(rig.clock.now()));
            const std::shared_ptr<Match> match = rig.room().table() ? *rig.library().open(rig.table().id()) : nullptr;
            // Chance alone would seldom press these.
            if (spell % 8 == 1)
                rig.trigger(std::array{"phones", "print", "settings"}.at(spell % 3));
            for (int step = 0; step < 200; ++step) {
                // Each time, since another language builds the window anew.
                rig.window().findChild<QAction *>("quit", Qt::FindDirectChildrenOnly)->setVisible(false);
                // Left to itself, the monkey would spend most of its time at home.
                if (step % 10 == 0 && match && !rig.room().table() && target(rig) == &rig.window())
                    rig.room().open(match->id());
                // Painting is most of the cost, so it is done for one step in twenty.
                for (QWidget *window : QApplication::topLevelWidgets())
                    window->setUpdatesEnabled(step % 20 == 0);
                if (QWidget *window = target(rig); !Fence::leadsOutside(window))
                    m_random.bounded(4) == 0 ? clickSomething(window) : pressSomething(window);
                if (m_random.bounded(50) == 0)
                    rig.clock.advance(std::chrono::seconds(m_random.bounded(1500)));
                rig.settle();
                for (const QString &page : pages)
                    visited[page] += target(rig)->findChild<QWidget *>(page) ? 1 : 0;
            }
            moves += match ? int(match->file().moves.size()) : 0;
            QVERIFY2(getsHome(rig), qPrintable(QString::number(spell) + ' ' + target(rig)->metaObject()->className()));
        }
        qInfo() << moves << "moves, and steps on" << visited;
        QCOMPARE_GT(moves, enoughMoves);
        for (const QString &page : pages)
            QVERIFY2(visited[page] > 10, qPrintable(page));
        const QList<Listing> listings = rig.library().archive().list(Archive::All).value();
        for (const Listing &listing : listings)
            QVERIFY(rig.library().open(listing.id));
    }
};
GOODCARD_SUITE(MonkeyTest)

} // namespace goodcard::test

#include "MonkeyTest.moc"
