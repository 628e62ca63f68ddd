#include "tests/core/Attempts.h"
#include "tests/goodboy/Playing.h"
#include "tests/support/Suite.h"
#include "tests/support/Tool.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QFile>
#include <QSignalSpy>

#include <rapidcheck.h>

namespace goodcard::test {

using namespace std::chrono_literals;

/// Matches that differ only in their secrets must look the same to the table.
class SecrecyTest : public QObject {
    Q_OBJECT

    static void listen(QAccessibleInterface *item, QStringList &heard)
    {
        for (const auto text : {QAccessible::Name, QAccessible::Description, QAccessible::Value})
            heard.append(item->text(text));
        const QAccessible::State state = item->state();
        heard.append(QString::asprintf("%d%d%d", int(state.disabled), int(state.invisible), int(state.focused)));
        for (int child = 0; child < item->childCount(); ++child) {
            if (QAccessibleInterface *next = item->child(child))
                listen(next, heard);
        }
    }

    static QStringList wordsOf(Rig &rig)
    {
        QStringList heard{rig.window().windowTitle()};
        listen(QAccessible::queryAccessibleInterface(rig.front()), heard);
        for (const QAction *action : rig.window().findChildren<QAction *>())
            heard.append(action->text() + (action->isEnabled() ? " on" : " off"));
        return heard;
    }

    static double brightness(const QImage &image)
    {
        const QImage grey = image.convertToFormat(QImage::Format_Grayscale8);
        qint64 sum = 0;
        for (int y = 0; y < grey.height(); ++y)
            sum = std::accumulate(grey.constScanLine(y), grey.constScanLine(y) + grey.width(), sum);
        return double(sum) / grey.width() / grey.height();
    }

    /// Eli starts, Ben is put out, and Ana ends up with the card.
    static bool playOutOfSight(Table &table)
    {
        using goodboy::Catch;
        return table.attempt(Catch{4, 1}) && table.attempt(Catch{1, 2}) && table.attempt(Catch{2, 1})
            && table.attempt(Catch{1, 3}) && table.attempt(Catch{3, 1}) && table.attempt(Look{3})
            && table.attempt(Catch{3, 2}) && table.attempt(goodboy::Withdraw{3, 2}) && table.attempt(Catch{3, 0});
    }

    static QByteArray output(const QStringList &arguments)
    {
        const Output run = runTool(programPath(), arguments);
        return run.status == 0 ? run.out : QByteArray();
    }

    struct Sighting {
        QList<QImage> pixels;
        QStringList words;
        QList<TableState> states;
        QList<QByteArray> printed;
    };

    static void watchAMatch(bool eventful, bool openStart, Sighting &seen)
    {
        Rig rig;
        startCheckedIn(rig,
                       weekend(rig, players(5), {.secret = true, .followCard = true, .openStart = openStart},
                               eventful || openStart ? 4 : 2),
                       2);
        const auto look = [&] {
            rig.settle();
            seen.pixels.append(rig.front()->grab().toImage());
            seen.words += wordsOf(rig);
            seen.states.append(rig.room().table() ? rig.state() : TableState());
        };
        rig.settle();
        PaintCounter paints;
        const QSignalSpy said(&rig.desk(), &Desk::said);
        QVERIFY(!eventful || playOutOfSight(rig.table()));
        rig.settle();
        QCOMPARE(paints.take(), 0);
        look();

        openPrivatePage(rig, 0);
        if (eventful) {
            rig.type("r");
            rig.press(Qt::Key_Backspace);
            rig.type("c4my towel");
            rig.press(Qt::Key_Return);
        }
        rig.click("done");
        look();
        for (const char *dialog : {"finish", "deadline"}) {
            rig.trigger(dialog);
            seen.words += wordsOf(rig);
            rig.click("cancel");
        }
        rig.click("seat3");
        for (const QAction *item : QApplication::activePopupWidget()->actions())
            seen.words += item->text();
        rig.choose("leave");
        seen.words += wordsOf(rig);
        rig.click("cancel");
        QVERIFY(rig.table().attempt(Leave{2, 3})); // Cleo has the card only in the quiet match.
        rig.type("c");
        look();
        rig.click("stopCheckIn");
        QCOMPARE(said.size(), 0);
        rig.clock.suspendFor(50h);
        look();
        rig.restart();
        look();
        rig.click("finishButton");
        look();
        if (openStart) {
            rig.click("beginTelling");
            look();
        }
        rig.click("resumePlay");
        look();

        QFile file(rig.folder() + "/match.json");
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(writeMatchFile(rig.match().file())) > 0 && file.flush());
        for (const QStringList &arguments : {QStringList{"score", file.fileName()},
                                             {"score", file.fileName(), "--json"},
                                             {"list"},
                                             {"list", "--json"}}) {
            seen.printed.append(output(arguments + QStringList{"--data", rig.folder()}));
            QVERIFY(!seen.printed.last().isEmpty());
            seen.printed.last().replace(rig.match().id().toUtf8(), "ID");
        }
        rig.press(Qt::Key_Escape);
        look();
    }

    static QJsonObject anySecretMove(int seats, const QDateTime &start)
    {
        const Seat author = *rc::gen::inRange(0, seats);
        const Seat other = (author + *rc::gen::inRange(1, seats)) % seats;
        const QDateTime at = start.addSecs(*rc::gen::inRange(0, 3600));
        switch (*rc::gen::resize(100, rc::gen::inRange(0, 9))) {
        case 0: return writeMove(goodboy::Challenge{author, other}, at);
        case 1: return writeMove(goodboy::Amend{author, 1, goodboy::EntryKind::Catch, other, at}, {});
        case 2: return writeMove(goodboy::Withdraw{author, 1}, {});
        case 4: return writeMove(goodboy::Dispute{author, 1});
        case 5: return writeMove(goodboy::Catch{author, other, {"Sit", "Have a seat.", at}}, at);
        case 3: return writeMove(Look{author}, {});
        default: return writeMove(goodboy::Catch{author, other}, at);
        }
    }

private slots:
    void secretsChangeNoPublicView()
    {
        QVERIFY(rc::check([] {
            const int seats = *rc::gen::inRange(3, 10);
            const QDateTime start = instant("2026-10-23T17:00:00Z");
            goodboy::Setup setup{.players = players(seats),
                                 .rules = {.secret = true, .followCard = *rc::gen::arbitrary<bool>()},
                                 .startsAt = start};
            Game quiet = *Game::start(setup);
            setup.firstHandler = *rc::gen::inRange(0, seats);
            Game busy = *Game::start(setup);
            Dice dice(1);
            const QDateTime now = start.addSecs(3600);
            const QList<QJsonObject> inPublic{writeMove(Join{"Zoe"}, {}), writeMove(Leave{0, 1}, {}),
                                              writeMove(Undo(), {}), writeMove(Adjust{1, 1}, {}),
                                              writeMove(goodboy::SetDeadline{now.addDays(1)}, {})};
            for (int moves = *rc::gen::inRange(1, 60); moves > 0; --moves) {
                std::ignore = attempt(busy, anySecretMove(seats, start), now, dice);
                if (moves % 7 == 0) {
                    const QJsonObject move = *rc::gen::elementOf(std::vector(inPublic.begin(), inPublic.end()));
                    RC_ASSERT(bool(attempt(busy, move, now, dice) == attempt(quiet, move, now, dice)));
                }
                RC_ASSERT(bool(busy.publicView() == quiet.publicView()));
                RC_ASSERT(bool(busy.summary() == quiet.summary()));
            }
        }));
    }

    void secretsChangeNothingThatTheTableGets_data()
    {
        QTest::addColumn<bool>("openStart");
        QTest::newRow("a known first Handler") << true;
        QTest::newRow("a secret draw") << false;
    }

    void secretsChangeNothingThatTheTableGets()
    {
        QFETCH(const bool, openStart);
        Sighting quiet;
        Sighting eventful;
        watchAMatch(false, openStart, quiet);
        watchAMatch(true, openStart, eventful);
        QVERIFY(quiet.words.contains("Eli, X’s hidden"));
        QCOMPARE(eventful.words, quiet.words);
        QCOMPARE(eventful.pixels, quiet.pixels);
        QCOMPARE(eventful.states, quiet.states);
        QCOMPARE(eventful.printed, quiet.printed);
    }

    void everyPrivatePageHasOneLayoutAndBrightness()
    {
        Rig rig;
        startCheckedIn(rig, weekend(rig, awkwardNames(), {.secret = true}, 4), 6);
        QVERIFY(playOutOfSight(rig.table()));
        rig.shoot("secret");
        // By step of the page.
        QMap<QString, QList<QList<QRect>>> layouts;
        QMap<QString, QList<double>> levels;
        const auto look = [&](const QString &step) {
            rig.room().narrate({}); // The line is public, and a long name wraps it.
            QList<QRect> layout;
            for (const QWidget *widget : rig.find("privatePage")->findChildren<QWidget *>()) {
                if (widget->isVisible() && !widget->inherits("QHeaderView"))
                    layout.append(widget->geometry());
            }
            layouts[step].append(layout);
            levels[step].append(brightness(rig.window().grab().toImage()));
            rig.shoot("private-" + step + QString::number(levels[step].size()));
        };

        // The Handler, one who is out, one with an X and one to whom nothing has happened.
        for (const Seat seat : {0, 1, 3, 5}) {
            openPrivatePage(rig, seat);
            look("notes");
            rig.type("r");
            look("card");
            rig.press(Qt::Key_Escape);
        }
        // The first Handler of a secret draw, and another.
        rig.start(weekend(rig, players(3), {.secret = true, .followCard = true}));
        for (const Seat seat : {0, 1}) {
            rig.press(Qt::Key_Return);
            rig.type(pinOf(seat));
            look("draw");
            rig.click("gotIt");
        }

        for (const QString &step : layouts.keys()) {
            for (const QList<QRect> &layout : std::as_const(layouts[step]))
                QCOMPARE(layout, layouts[step].first());
            const auto [darkest, brightest] = std::ranges::minmax(levels[step]);
            QVERIFY2(brightest - darkest < 1, qPrintable(step + ' ' + QString::number(brightest - darkest)));
        }
    }
};
GOODCARD_SUITE(SecrecyTest)

} // namespace goodcard::test

#include "SecrecyTest.moc"
