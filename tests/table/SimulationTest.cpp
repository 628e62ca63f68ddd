#include "tests/table/SimulatedParty.h"

namespace goodcard::test {

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void everyoneWhoIsPromisedASeatHasOneAndAllScreensAgree()
    {
        constexpr int steps = 80;
        const int parties = std::max(10, qEnvironmentVariableIntValue("GOODCARD_PARTIES"));
        const int first = qEnvironmentVariableIntValue("GOODCARD_SEED");
        QMap<QString, int> counts;
        for (int seed = first; seed < first + parties; ++seed) {
            SimulatedParty party(seed);
            for (int step = 0; step < steps; ++step) {
                party.step();
                if (const QString fault = party.fault(); !fault.isEmpty()) {
                    qInfo().noquote() << party.story().join(", ");
                    QFAIL(qPrintable(QStringLiteral("Seed %1: %2").arg(seed).arg(fault)));
                }
            }
            for (const auto &[deed, count] : party.counts().asKeyValueRange())
                counts[deed] += count;
        }
        qInfo() << counts;
        if (first == 0)
            QCOMPARE(counts.keys(0), QStringList());
    }
};
GOODCARD_SUITE(SimulationTest)

} // namespace goodcard::test

#include "SimulationTest.moc"
