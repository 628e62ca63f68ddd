#include "tests/core/Shelf.h"

namespace goodcard::test {

class ImportTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Shelf> m_shelf;
    const goodboy::Setup m_setup{players(3)};
    const Log m_two{caught(0, 1, 1), caught(1, 2, 2)};

    QString add(const Replay &replay) { return must(m_shelf->library.import({replay})).first(); }

private slots:
    void init() { m_shelf.emplace(m_folder.emplace().path()); }
    void cleanup() { m_shelf.reset(); }

    void addsTheMovesThatContinueAMatchAlsoWhileItIsOpen()
    {
        const auto match = must(m_shelf->library.open(add(replayed(m_setup, m_two, "trip"))));
        QCOMPARE(add(replayed(m_setup, moves(m_two, Finish()), "trip")), "trip");
        QCOMPARE(winnersOf(match->publicView()), "Ana");
        QCOMPARE(m_shelf->listings().size(), 1);
        QCOMPARE(m_shelf->listings().first().winners, Numbers{0});
    }

    void losesNothingToAnOlderExport()
    {
        add(replayed(m_setup, m_two, "trip"));
        add(replayed(m_setup, m_two.first(1), "trip"));
        QCOMPARE(m_shelf->storedMoves("trip"), m_two);
    }

    void refusesAllFilesIfOneDisagrees()
    {
        add(replayed(m_setup, m_two, "trip"));
        const Replay forked = replayed(m_setup, moves(m_two[0], caught(1, 0, 2), Finish()), "trip");
        VERIFY_MENTIONS(errorOf(m_shelf->library.import({replayed(m_setup), forked})), "match trip at move 2");
        VERIFY_MENTIONS(errorOf(m_shelf->library.import({replayed(goodboy::Setup{players(4)}, m_two, "trip")})),
                        "about its set-up");
        QCOMPARE(m_shelf->listings().size(), 1);
        QCOMPARE(m_shelf->storedMoves("trip"), m_two);
    }

    void knowsAFileWithoutAnIdByItsContent()
    {
        for (const bool secret : {false, true}) {
            const goodboy::Setup setup{players(3), {.secret = secret}};
            const QString id = add(replayed(setup, m_two));
            QVERIFY(attempt(*must(m_shelf->library.open(id)), Finish()));
            QCOMPARE(add(replayed(setup, m_two)), id);
            QVERIFY(add(replayed(setup, m_two.first(1))) != id);
        }
        QCOMPARE(m_shelf->listings().size(), 4);
    }

    void knowsAFileThatLostItsId()
    {
        add(replayed(m_setup, m_two, "trip"));
        QCOMPARE(add(replayed(m_setup, m_two)), "trip");
    }

    void importsAgainWhatWasDeleted()
    {
        QVERIFY(m_shelf->library.remove(add(replayed(m_setup, m_two))));
        QCOMPARE(m_shelf->storedMoves(add(replayed(m_setup, m_two))), m_two);
    }

    void remembersPlayersByNameAndKeepsNamesakesApart()
    {
        const auto first = must(m_shelf->library.create(goodboy::Setup{{"Ana", "Sam", "Sam"}}));
        const QStringList ids = first->playerIds();
        QVERIFY(ids[1] != ids[2]);
        QVERIFY(attempt(*first, Rename{0, "Anna"}));
        const auto second = must(m_shelf->library.create(goodboy::Setup{{"sam", "Sam", "ANNA"}}));
        QCOMPARE(second->playerIds(), QStringList({ids[1], ids[2], ids[0]}));
    }

    void seatsANewPlayerWhereTheFileUndidAJoin()
    {
        Replay file = replayed(m_setup, moves(Join{"Zoe"}), "trip");
        const auto match = must(m_shelf->library.open(add(file)));
        QVERIFY(match->changeAnnex([](Annex &annex) { annex.seats[3].phone = "Zoe's"; }));
        file = replayed(m_setup, moves(Join{"Zoe"}, Undo(), Join{"Yan"}), "trip");
        file.file.playerIds = match->playerIds().first(3) << "yan";
        add(file);
        QCOMPARE(match->playerIds().last(), "yan");
        QVERIFY(match->annex().seats.value(3).phone.isEmpty());
    }
};
GOODCARD_SUITE(ImportTest)

} // namespace goodcard::test

#include "ImportTest.moc"
