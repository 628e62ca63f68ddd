#include "tests/phones/Laptop.h"
#include "tests/support/Suite.h"
#include "tests/support/Tool.h"

namespace goodcard::test {

/// Kills the whole app while phones are writing to it.
class CrashTest : public QObject {
    Q_OBJECT

    static constexpr int seats = 5;
    static constexpr int entriesPerPhone = 4;

    /// Returns the times, all different, of the entries that the laptop acknowledged before it died.
    static QStringList writeAndKill(Laptop &laptop, QDateTime &time, Dice &dice)
    {
        for (int entry = 0; entry < seats * entriesPerPhone; ++entry) {
            time = time.addSecs(1);
            laptop.phones[entry % seats]->send({{"type", "challenge"},
                                                {"id", QString::number(time.toSecsSinceEpoch())},
                                                {"other", ((entry + 1) % seats) + 1},
                                                {"when", time.toMSecsSinceEpoch()}});
        }
        const auto acknowledged = [&] {
            QStringList times;
            for (const std::unique_ptr<Phone> &phone : laptop.phones) {
                for (const QJsonObject &answer : std::as_const(phone->answers)) {
                    const qint64 seconds = answer[u"id"].toString().toLongLong();
                    if (answer[u"type"] == "done")
                        times.append(QDateTime::fromSecsSinceEpoch(seconds).toUTC().toString(Qt::ISODate));
                }
            }
            return times;
        };
        const int awaited = dice.roll(seats * entriesPerPhone);
        if (!eventually([&] { return acknowledged().size() >= awaited; }))
            qFatal("The laptop took fewer than %d entries", awaited);
        laptop.kill();
        for (const std::unique_ptr<Phone> &phone : laptop.phones)
            phone->getsCutOff(); // For the answers that are still on their way.
        return acknowledged();
    }

private slots:
    void everyAcknowledgedEntrySurvives()
    {
        constexpr int killsPerArchive = 5;
        const int kills = std::max(killsPerArchive, qEnvironmentVariableIntValue("GOODCARD_KILLS"));
        Dice dice(1);
        qsizetype entryCount = 0;
        for (int killed = 0; killed < kills; killed += killsPerArchive) {
            QDateTime time = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch() - 3600);
            const goodboy::Setup setup{.players = players(seats), .rules = {.secret = true}, .startsAt = time};
            Laptop laptop({.id = "weekend", .setup = setup});
            laptop.seatPhones(seats);
            QStringList acknowledged;
            for (int life = 0; life < killsPerArchive; ++life) {
                acknowledged += writeAndKill(laptop, time, dice);
                laptop.restart();
                const QString stored = QString::fromUtf8(
                    runTool(programPath(), {"--data", laptop.folder(), "export", "weekend", "--with-secrets"}).out);
                for (const QString &entry : std::as_const(acknowledged))
                    QVERIFY2(stored.contains(entry), qPrintable(entry + " is not in " + stored));
            }
            entryCount += acknowledged.size();
        }
        QVERIFY(entryCount > 0);
        qInfo() << kills << "kills kept all" << entryCount << "acknowledged entries";
    }
};
GOODCARD_SUITE(CrashTest)

} // namespace goodcard::test

#include "CrashTest.moc"
