#include "tests/phones/Laptop.h"
#include "tests/support/Bench.h"
#include "tests/support/Suite.h"

namespace goodcard::test {

class PhonesBench : public QObject {
    Q_OBJECT

    static double memoryOf(const Laptop &laptop) { return residentMiB(QString::number(laptop.processId())); }

    static constexpr goodboy::Rules secretRules{.secret = true, .followCard = true, .onHonour = true};

    static QStringList numberedPlayers(int count)
    {
        QStringList names;
        for (int seat = 1; seat <= count; ++seat)
            names.append(QStringLiteral("Player %1").arg(seat));
        return names;
    }

    /// The mean of 100 that phones send, in the laptop's process. They are challenges, which put nobody out.
    static double cpuForAnEntry(const goodboy::Rules &rules, int seats, int earlierEntries)
    {
        constexpr int entries = 100;
        const QDateTime start = QDateTime::currentDateTimeUtc().addDays(-1);
        MatchFile match{.setup = goodboy::Setup{numberedPlayers(seats), rules, 0, {}, start}};
        for (int entry = 0; entry < earlierEntries; ++entry)
            match.moves << writeMove(goodboy::Challenge{entry % seats, (entry + 1) % seats}, start.addSecs(entry));
        Laptop laptop(match);
        laptop.seatPhones(seats);
        const double before = cpuMilliseconds(laptop.processId());
        for (int entry = earlierEntries; entry < earlierEntries + entries; ++entry) {
            const QJsonObject challenge{{"type", "challenge"},
                                        {"other", ((entry + 1) % seats) + 1},
                                        {"when", QDateTime::currentMSecsSinceEpoch()},
                                        {"justNow", true}};
            if (laptop.phones[entry % seats]->ask(challenge) != u"done")
                qFatal("Entry %d was refused", entry);
        }
        return (cpuMilliseconds(laptop.processId()) - before) / entries;
    }

private slots:
    void ballotWithNinePhones_data()
    {
        QTest::addColumn<bool>("haveSockets");
        QTest::newRow("socket") << true;
        QTest::newRow("requests") << false;
    }

    /// Only a seat's first ballot shows on the other phones, so each batch of nine takes a match of its own.
    void ballotWithNinePhones()
    {
        QFETCH(bool, haveSockets);
        constexpr int seats = 9;
        MatchFile match{.setup = bestcard::Setup{players(seats), {.target = 99}}};
        for (int round = 0; round < 10; ++round) {
            match.moves << writeMove(dealtRound(seats, round % seats))
                        << writeMove(bestcard::Verdict{bestcard::Choice::centre()})
                        << writeMove(bestcard::Reveal{bestcard::Choice::player(round % seats)});
        }
        match.moves << writeMove(dealtRound(seats, 0));

        QList<double> times;
        for (int batch = 0; batch < 23; ++batch) {
            Laptop laptop(match);
            laptop.seatPhones(seats, haveSockets);
            for (const std::unique_ptr<Phone> &voter : laptop.phones) {
                const int vote = voter->table().value("ballot")[u"vote"].toInt();
                for (const std::unique_ptr<Phone> &phone : laptop.phones)
                    phone->views = 0;
                bool arrived = false;
                times.append(millisecondsFor([&] {
                    const QString id = voter->send({{"type", "ballot"}, {"vote", vote}, {"for", "centre"}});
                    arrived = eventually([&] {
                        return voter->answers.contains(id)
                            && std::ranges::all_of(laptop.phones, [](const auto &phone) { return phone->views > 0; });
                    });
                }));
                QVERIFY(arrived);
            }
        }
        const QByteArray what =
            haveSockets ? "ballot acknowledged and 9 phones updated" : "the same without WebSockets";
        const int budget = haveSockets ? 20 : 50;
        report((what + ", median").constData(), percentile(times, 50), "ms", budget);
        report((what + ", p99").constData(), percentile(times, 99), "ms", budget);
    }

    void entries()
    {
        const double few = cpuForAnEntry(secretRules, 9, 300);
        report("a secret entry after 300, with 9 phones, CPU", few, "ms", 5);
        report("the same after 3,000", cpuForAnEntry(secretRules, 9, 3000), "ms", 10 * few);
        report("a secret entry with 5 phones, CPU", cpuForAnEntry(secretRules, 5, 0), "ms", 5);
        report("the same with 50", cpuForAnEntry(secretRules, 50, 0), "ms", 5);
        report("an entry on the open scoreboard with 50 phones, CPU", cpuForAnEntry({}, 50, 0), "ms", 16);
    }

    void memoryOfFiftyPhones()
    {
        Laptop laptop({.setup = goodboy::Setup{numberedPlayers(goodboy::maxPlayers)}});
        const double before = memoryOf(laptop);
        laptop.seatPhones(goodboy::maxPlayers);
        const qint64 now = QDateTime::currentMSecsSinceEpoch();
        for (Seat seat = 0; seat + 1 < goodboy::maxPlayers; ++seat) {
            const QJsonObject entry{{"type", "catch"}, {"other", seat + 2}, {"when", now + seat}, {"justNow", true}};
            QCOMPARE(laptop.phones[seat]->ask(entry), "done");
        }
        report("50 phones in a Good Boy! match, extra memory", memoryOf(laptop) - before, "MiB", 20);
    }
};
GOODCARD_SUITE(PhonesBench)

} // namespace goodcard::test

#include "PhonesBench.moc"
