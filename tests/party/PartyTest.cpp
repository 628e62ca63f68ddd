#include "core/archive/Backup.h"
#include "core/archive/Recovery.h"
#include "tests/party/Trips.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace goodcard::test {

class PartyTest : public QObject {
    Q_OBJECT

    /// It ends a minute later.
    static Replay at(const char *start) { return catches(QString(start).remove(':'), players(2), {}, start); }

    /// Each with its number of matches.
    static QStringList listed(Archive &archive)
    {
        QStringList lines;
        const QList<Party> all = parties(archive).value();
        for (const Party &party : all)
            lines.append(party.name + QString::number(partyStandings(archive, party)->matches));
        return lines;
    }

    static Party nameLatest(Archive &archive, const QString &name)
    {
        Party party = parties(archive)->first();
        party.name = name;
        return keepParty(archive, party).value();
    }

private slots:
    void aBreakOfMoreThanADayEndsARun()
    {
        ScratchArchive shelf({at("2026-10-01T10:00:00Z"), at("2026-10-02T10:01:00Z"), at("2026-10-03T10:02:01Z")});
        QCOMPARE(listed(shelf.archive), (QStringList{"1", "2"}));
        QVERIFY(presentParty(shelf.archive, instant("2026-10-04T10:00:00Z")).value());
        QVERIFY(!presentParty(shelf.archive, instant("2026-10-04T11:00:00Z")).value());
    }

    void onlyTheTimeUnderADeadlineIsNoBreak()
    {
        const auto weekend = [](const QDateTime &deadline) {
            return Script(
                "long",
                goodboy::Setup{.players = players(2), .startsAt = instant("2026-10-02T17:00:00Z"), .endsAt = deadline},
                "2026-10-04T18:00:00Z");
        };
        const auto listedWith = [](const Script &match) {
            ScratchArchive shelf({at("2026-10-02T20:00:00Z"), at("2026-10-04T12:00:00Z"), match.replay()});
            return listed(shelf.archive);
        };
        const QDateTime sunday = instant("2026-10-04T20:00:00Z");
        QCOMPARE(listedWith(weekend(sunday).play(Finish())), QStringList{"3"});
        QCOMPARE(listedWith(weekend(sunday)), QStringList{"2"});
        QCOMPARE(listedWith(weekend({}).play(Finish())), (QStringList{"2", "1"}));
        // A deadline that is set on Sunday does not reach back to Friday.
        QCOMPARE(listedWith(weekend({}).play(goodboy::SetDeadline{sunday}, Finish())), (QStringList{"2", "1"}));
    }

    void aPartyInTheFutureIsNotTheLatest()
    {
        ScratchArchive shelf({at("2026-10-02T20:00:00Z"), at("2031-01-01T10:00:00Z")});
        const QDateTime now = instant("2026-10-02T22:00:00Z");
        QCOMPARE(latestParty(shelf.archive, now).value().value(), parties(shelf.archive)->last());
        QCOMPARE(presentParty(shelf.archive, now).value().value(), parties(shelf.archive)->last());
        QVERIFY(!presentParty(shelf.archive, now.addDays(2)).value());
    }

    void aNamedPartyGrowsUntilItsEndIsMoved()
    {
        ScratchArchive shelf({at("2026-10-02T20:00:00Z")});
        nameLatest(shelf.archive, " Lake\nhouse ");
        QVERIFY(shelf.archive.import({at("2026-10-03T18:00:00Z"), at("2026-10-09T18:00:00Z")}, FakeClock().now()));
        QCOMPARE(listed(shelf.archive), (QStringList{"1", "Lake house2"}));

        Party party = parties(shelf.archive)->last();
        party.to = instant("2026-10-03T12:00:00Z");
        party.grows = false;
        QVERIFY(keepParty(shelf.archive, party));
        QCOMPARE(listed(shelf.archive), (QStringList{"1", "1", "Lake house1"}));
        party.to = instant("2026-10-10T12:00:00Z");
        QVERIFY(keepParty(shelf.archive, party));
        QCOMPARE(listed(shelf.archive), QStringList{"Lake house3"});
        QVERIFY(shelf.archive.remove("2026-10-02T200000Z"));
        QCOMPARE(listed(shelf.archive), QStringList{"Lake house2"});
    }

    void aRefusalChangesNothing()
    {
        ScratchArchive shelf({at("2026-10-02T20:00:00Z")});
        nameLatest(shelf.archive, "First");
        QVERIFY(shelf.archive.import({at("2026-10-09T18:00:00Z")}, FakeClock().now()));
        const Party second = nameLatest(shelf.archive, "Second");
        const auto refusal = [&](const QString &name, const char *from, const char *to) {
            const Result<Party> kept = keepParty(shelf.archive, {name, instant(from), instant(to), false, second.id});
            return kept ? QString() : kept.error();
        };
        QVERIFY(refusal("Both", "2026-10-01T00:00:00Z", "2026-10-10T00:00:00Z").contains("First"));
        QVERIFY(refusal("None", "2026-10-04T00:00:00Z", "2026-10-05T00:00:00Z").contains("No match"));
        QVERIFY(refusal("Back", "2026-10-10T00:00:00Z", "2026-10-09T00:00:00Z").contains("before it begins"));
        QVERIFY(refusal(QString(65, 'x'), "2026-10-09T00:00:00Z", "2026-10-10T00:00:00Z").contains("64"));
        QCOMPARE(listed(shelf.archive), (QStringList{"Second1", "First1"}));
    }

    void survivesBackupAndRestore()
    {
        const QList<Replay> matches{at("2026-10-02T20:00:00Z"), at("2026-10-02T22:00:00Z")};
        ScratchArchive shelf(matches);
        nameLatest(shelf.archive, "Lake");
        QVERIFY(backUp(shelf.archive, shelf.path("backup")));
        for (const QList<Replay> &present : {QList<Replay>(), matches}) {
            ScratchArchive other(present);
            QVERIFY(restore(other.archive, shelf.path("backup")));
            QCOMPARE(listed(other.archive), QStringList{"Lake2"});
        }
        // An old backup brings a match back, but not the old name.
        nameLatest(shelf.archive, "Sea");
        QVERIFY(shelf.archive.remove(matches.first().file.id) && restore(shelf.archive, shelf.path("backup")));
        QCOMPARE(listed(shelf.archive), QStringList{"Sea2"});
    }

    void survivesRecovery()
    {
        const QTemporaryDir folder;
        {
            Archive archive = Archive::open(folder.path()).value();
            QVERIFY(archive.import({at("2026-10-02T20:00:00Z")}, FakeClock().now()));
            nameLatest(archive, "Lake");
        }
        const QString path = folder.filePath(Archive::fileName);
        putFile(path, contentsOf(path).replace(0, 100, QByteArray(100, 'x')));
        QCOMPARE(recover(folder.path(), {2026, 10, 3})->saved, 1);
        Archive archive = Archive::open(folder.path()).value();
        QCOMPARE(listed(archive), QStringList{"Lake1"});
    }
};
GOODCARD_SUITE(PartyTest)

} // namespace goodcard::test

#include "PartyTest.moc"
