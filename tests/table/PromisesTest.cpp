#include "tests/table/Laptop.h"

#include <QSignalSpy>

namespace goodcard::test {

/// "You're in" is kept once, whatever the host does next.
class PromisesTest : public QObject {
    Q_OBJECT

    using Choice = bestcard::Choice;

    /// With real cards. A table that finds the best card ends the match, and one that misses it plays on.
    bool start(int count)
    {
        return m_laptop->room.start(bestcard::Setup{players(count), {.target = 1}}) && m_laptop->play(Adjust{2, -5});
    }
    bool decide() { return m_laptop->play(bestcard::StartRound(), bestcard::Verdict{Choice::centre()}); }
    bool revealAMiss() { return m_laptop->play(bestcard::Reveal{Choice::player(2)}); }
    bool revealAWin() { return m_laptop->play(bestcard::Reveal{Choice::centre()}); }
    Lobby &lobby() { return m_laptop->room.lobby(); }

    /// The guest's phone goes by their name.
    Attempt letIn(const QString &name)
    {
        PhoneSeating &seating = m_laptop->room.seating();
        const Attempt admitted = seating.askToJoin(name.toUtf8(), m_laptop->table().id(), name).then([&] {
            return seating.admit(seating.unanswered().constLast());
        });
        Laptop::settle();
        return admitted;
    }

    void restart()
    {
        m_laptop.reset();
        m_laptop = std::make_unique<Laptop>(m_folder->path());
        Laptop::settle();
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Laptop> m_laptop;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        restart();
    }

    void cleanup() { m_laptop.reset(); }

    void aJoinerOutlastsTheUndoOfAWrongReveal_data()
    {
        QTest::addColumn<bool>("inMidRound");
        QTest::newRow("added in mid-round") << true;
        QTest::newRow("added after the reveal") << false;
    }

    void aJoinerOutlastsTheUndoOfAWrongReveal()
    {
        QFETCH(const bool, inMidRound);
        QVERIFY(start(5) && decide());
        QVERIFY(inMidRound ? m_laptop->play(Join{"Fay"}) && revealAMiss()
                           : revealAMiss() && m_laptop->play(Join{"Fay"}));
        QCOMPARE(m_laptop->seated(), players(6));
        QVERIFY(m_laptop->play(Undo(), Undo()));
        QCOMPARE(m_laptop->state().phase(), Phase::Decided);
        QCOMPARE(m_laptop->state().joiners, QStringList{"Fay"});
        QVERIFY(revealAMiss());
        QCOMPARE(m_laptop->seated(), players(6));
        QVERIFY(m_laptop->state().joiners.isEmpty());
    }

    void aJoinerOutlastsTheUndoOfAnEnding()
    {
        QVERIFY(start(5) && decide() && m_laptop->play(Join{"Fay"}) && revealAWin() && letIn("Gus"));
        QCOMPARE(lobby().names(), (QStringList{"Fay", "Gus"}));
        QVERIFY(m_laptop->play(Undo()));
        QVERIFY(lobby().lines().isEmpty() && m_laptop->isPromised("Gus"));
        QVERIFY(revealAMiss());
        QCOMPARE(m_laptop->seated(), players(7));
        QCOMPARE(m_laptop->playerOf("Gus"), "Gus");
    }

    void aGuestWhoIsLetInInMidRoundOutlastsARestart()
    {
        QVERIFY(start(5) && decide() && letIn("Fay"));
        restart();
        QVERIFY(m_laptop->room.seating().recognise("Fay"));
        QCOMPARE(m_laptop->matchScreenOf("Fay").value("asking"), "You’re in from the next round, Fay.");
        QCOMPARE(m_laptop->state().joiners, QStringList{"Fay"});
        QVERIFY(revealAMiss());
        QCOMPARE(m_laptop->playerOf("Fay"), "Fay");
    }

    void aPromiseOutlastsARestartInTheLastBuildUp()
    {
        QVERIFY(start(5) && decide() && letIn("Fay"));
        const QJsonArray waiting = m_laptop->screensOf("Fay");
        const QJsonArray watching = m_laptop->screensOf("Gus");
        m_laptop->table().setPaced(true);
        QVERIFY(revealAWin());
        QCOMPARE(m_laptop->screensOf("Fay"), waiting);
        QCOMPARE(m_laptop->screensOf("Gus"), watching);
        restart();
        QVERIFY(m_laptop->room.startRematch());
        QCOMPARE(m_laptop->playerOf("Fay"), "Fay");
    }

    void theLastSeatIsPromisedOnce_data()
    {
        QTest::addColumn<bool>("isOver");
        QTest::newRow("in mid-round") << false;
        QTest::newRow("on a result") << true;
    }

    void theLastSeatIsPromisedOnce()
    {
        QFETCH(const bool, isOver);
        QVERIFY(start(8) && decide() && (!isOver || revealAWin()) && letIn("Ivy"));
        restart();
        QCOMPARE(letIn("Jo").refusal(), Refusal::TableFull);
        QVERIFY(m_laptop->isPromised("Ivy") && !m_laptop->isPromised("Jo"));
        QVERIFY(isOver ? bool(m_laptop->room.startRematch()) : revealAMiss());
        QCOMPARE(m_laptop->seated(), players(9));
    }

    void aGuestWhoIsAlsoTypedInMidRoundHasOneSeat_data()
    {
        QTest::addColumn<bool>("isTypedFirst");
        QTest::addColumn<QString>("then");
        for (const char *then : {"next round", "rematch", "same players"}) {
            QTest::addRow("typed first, %s", then) << true << then;
            QTest::addRow("let in first, %s", then) << false << then;
        }
    }

    void aGuestWhoIsAlsoTypedInMidRoundHasOneSeat()
    {
        QFETCH(const bool, isTypedFirst);
        QFETCH(const QString, then);
        QVERIFY(start(5) && decide());
        QVERIFY(isTypedFirst ? m_laptop->play(Join{"Fay"}) && letIn("Fay")
                             : letIn("Fay") && m_laptop->play(Join{"fay"}));
        QCOMPARE(m_laptop->state().joiners, QStringList{"Fay"});
        QVERIFY(then == "next round" ? revealAMiss() : revealAWin());
        if (then == "rematch")
            QVERIFY(m_laptop->room.startRematch());
        if (then == "same players") {
            m_laptop->room.keepPlayers();
            lobby().add({{}, "Fay"});
            QCOMPARE(lobby().names(), players(6));
            QVERIFY(m_laptop->room.startFromLobby(goodboy::Setup{lobby().names()}));
        }
        QCOMPARE(m_laptop->seated(), players(6));
        QCOMPARE(m_laptop->playerOf("Fay"), "Fay");
        QVERIFY(lobby().lines().isEmpty());
    }

    void aGuestWhoIsLetInOnAResultAndAlsoTypedHasOneSeat_data()
    {
        QTest::addColumn<bool>("isTypedFirst");
        QTest::addColumn<QString>("way");
        for (const char *way : {"rematch", "same players", "fresh set-up"}) {
            QTest::addRow("typed first, %s", way) << true << way;
            QTest::addRow("let in first, %s", way) << false << way;
        }
    }

    void aGuestWhoIsLetInOnAResultAndAlsoTypedHasOneSeat()
    {
        QFETCH(const bool, isTypedFirst);
        QFETCH(const QString, way);
        QVERIFY(start(5) && decide() && revealAWin());
        QVERIFY(isTypedFirst || letIn("Fay"));
        if (way == "same players")
            m_laptop->room.keepPlayers();
        m_laptop->room.showSetUp(GameKind::BestCard);
        QCOMPARE(lobby().names().count("Fay"), isTypedFirst ? 0 : 1);
        for (const QString &name : way == "fresh set-up" ? players(6) : QStringList{"Fay"})
            lobby().add({{}, name});
        QVERIFY(!isTypedFirst || letIn("Fay"));
        QCOMPARE(lobby().names().count("Fay"), 1);
        QCOMPARE(lobby().names().value(lobby().rowOfPhone("Fay")), "Fay");

        QVERIFY(way == "rematch" ? m_laptop->room.startRematch()
                                 : m_laptop->room.startFromLobby(bestcard::Setup{lobby().names()}));
        QCOMPARE(m_laptop->seated().size(), 6);
        QCOMPARE(m_laptop->playerOf("Fay"), "Fay");
        QVERIFY(lobby().lines().isEmpty());
    }

    void aPlayerWhoAsksFromAPhoneOnAResultKeepsTheirOneSeat()
    {
        QVERIFY(start(5) && decide() && revealAWin() && letIn("Ben") && m_laptop->room.startRematch());
        QCOMPARE(m_laptop->seated(), players(5));
        QCOMPARE(m_laptop->playerOf("Ben"), "Ben");
    }

    void aGuestWhomTheHostTakesOutOfTheSetUpIsNoLongerPromised()
    {
        QVERIFY(start(5) && decide() && letIn("Fay") && revealAWin());
        lobby().remove(0);
        QVERIFY(!m_laptop->isPromised("Fay"));
        QVERIFY(m_laptop->play(Undo()) && revealAMiss());
        QCOMPARE(m_laptop->seated(), players(5));
    }

    void aPhonesJoinOutlastsUndoAndRedo_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::newRow("Good Boy!") << Setup(goodboy::Setup{players(5)});
        QTest::newRow("best card!") << Setup(bestcard::Setup{players(5)});
    }

    void aPhonesJoinOutlastsUndoAndRedo()
    {
        QFETCH(const Setup, setup);
        QVERIFY(m_laptop->room.start(setup) && letIn("Fay") && m_laptop->play(Undo()));
        QCOMPARE(m_laptop->seated(), players(5));
        QVERIFY(m_laptop->isPromised("Fay"));
        restart();
        QVERIFY(m_laptop->room.seating().recognise("Fay") && m_laptop->play(Redo()));
        QCOMPARE(m_laptop->seated(), players(6));
        QCOMPARE(m_laptop->matchScreenOf("Fay").value("me"), "Fay");
        QVERIFY(m_laptop->play(Finish()) && m_laptop->room.startRematch());
        QCOMPARE(m_laptop->playerOf("Fay"), "Fay");
    }

    void aJoinerWaitsOnWhenAnUndoFillsTheTable()
    {
        QVERIFY(start(9) && m_laptop->play(Leave{0}) && letIn("Jo") && m_laptop->play(Undo(), Undo()));
        QVERIFY(decide() && revealAMiss() && m_laptop->isPromised("Jo"));
        QCOMPARE(m_laptop->room.seating().unanswered().size(), 1);
        QVERIFY(m_laptop->play(Leave{1}));
        QCOMPARE(m_laptop->playerOf("Jo"), "Jo");
    }

    void undoGivesNoPhoneASecondSeat()
    {
        QVERIFY(start(5) && m_laptop->table().seatPhone(0, "phone") && m_laptop->play(Leave{0}));
        QVERIFY(m_laptop->room.seating().claim("phone", m_laptop->table().id(), 1, {}, false));
        QVERIFY(m_laptop->play(Undo()));
        QCOMPARE(m_laptop->playerOf("phone"), "Ben");
        QCOMPARE(m_laptop->state().seats.at(0).place, PlayedAt::Laptop);
    }

    void aSitOutLapsesQuietlyWhenItsPlayerLeaves()
    {
        QVERIFY(start(5) && decide() && m_laptop->table().queue().setSittingOut({1}));
        const QSignalSpy failed(&m_laptop->room, &Room::failed);
        QVERIFY(revealAMiss() && m_laptop->play(Undo(), Leave{1}));
        QCOMPARE(failed.size(), 0);
        QVERIFY(m_laptop->state().sittingOutNext.isEmpty());
    }

    void aSitOutThatUndoHasPutBackCanBeCalledOff()
    {
        QVERIFY(start(5));
        Queue &queue = m_laptop->table().queue();
        QVERIFY(decide() && queue.setSittingOut({2}) && revealAMiss() && m_laptop->play(Undo()));
        QCOMPARE(m_laptop->state().sittingOutNext, QList{2});
        QVERIFY(queue.setSittingOut({}) && decide());
        QVERIFY(m_laptop->state().bestCard()->sittingOut.isEmpty());
    }
};
GOODCARD_SUITE(PromisesTest)

} // namespace goodcard::test

#include "PromisesTest.moc"
