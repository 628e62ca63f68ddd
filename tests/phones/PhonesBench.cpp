#include "tests/phones/Phone.h"
#include "tests/support/Bench.h"
#include "tests/support/Suite.h"

#include <QProcess>

namespace goodcard::test {

/// Against the built program in a process of its own, with its window showing the match.
class PhonesBench : public QObject {
    Q_OBJECT

    struct Laptop {
        QTemporaryDir folder;
        QProcess process;
        QUrl url;
        std::vector<std::unique_ptr<Phone>> phones;

        explicit Laptop(const MatchFile &match)
        {
            QFile file(folder.filePath("match.json"));
            if (!file.open(QIODevice::WriteOnly) || file.write(writeMatchFile(match)) < 0 || !file.flush())
                qFatal("%s", qPrintable(file.errorString()));
            process.start(programPath(), {"--data", folder.path(), file.fileName(), "--phones", "127.0.0.1:0"});
            if (!process.waitForReadyRead())
                qFatal("%s", process.readAllStandardError().constData());
            url = QString::fromUtf8(process.readLine().trimmed());
            Phone(url, 0).tables(); // By now the window has been painted.
        }
        ~Laptop()
        {
            process.kill();
            process.waitForFinished();
        }
        Q_DISABLE_COPY_MOVE(Laptop)

        void seatPhones(int count)
        {
            for (Seat seat = 0; seat < count; ++seat) {
                Wire browser(url);
                browser.exchange(browser.get("/"));
                QCOMPARE(phones.emplace_back(std::make_unique<Phone>(url, seat + 1))->claim(seat), "done");
            }
            for (const std::unique_ptr<Phone> &phone : phones)
                phone->tables();
        }
        double memory() const { return residentMiB(QString::number(process.processId())); }
    };

private slots:
    /// Only a seat's first ballot shows on the other phones, so each batch of nine takes a match of its own.
    void ballotWithNinePhones()
    {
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
            laptop.seatPhones(seats);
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
        report("ballot acknowledged and 9 phones updated, median", percentile(times, 50), "ms", 20);
        report("ballot acknowledged and 9 phones updated, p99", percentile(times, 99), "ms", 20);
    }

    void memoryOfFiftyPhones()
    {
        goodboy::Setup setup;
        for (int seat = 1; seat <= goodboy::maxPlayers; ++seat)
            setup.players.append(QStringLiteral("Player %1").arg(seat));
        Laptop laptop({.setup = setup});
        const double before = laptop.memory();
        laptop.seatPhones(goodboy::maxPlayers);
        const qint64 now = QDateTime::currentMSecsSinceEpoch();
        for (Seat seat = 0; seat + 1 < goodboy::maxPlayers; ++seat) {
            const QJsonObject entry{{"type", "catch"}, {"other", seat + 2}, {"when", now + seat}, {"justNow", true}};
            QCOMPARE(laptop.phones[seat]->ask(entry), "done");
        }
        report("50 phones in a Good Boy! match, extra memory", laptop.memory() - before, "MiB", 20);
    }
};
GOODCARD_SUITE(PhonesBench)

} // namespace goodcard::test

#include "PhonesBench.moc"
