#include "core/common/Clock.h"
#include "core/match/Library.h"
#include "tests/core/RandomMoves.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>

// endless_player FOLDER SEED plays both games through Library and Match, as the window does, until it is killed.
// For each move that Match acknowledges it prints a line of JSON: [match id, index in the log, the move].
int main(int argc, char **argv)
{
    using namespace goodcard;
    const QCoreApplication application(argc, argv);
    const auto stop = [](const QString &cause) { qFatal("%s", qUtf8Printable(cause)); };
    const SystemClock clock;
    Dice dice(QCoreApplication::arguments().value(2).toUInt());
    Library library(*Archive::open(QCoreApplication::arguments().value(1)).or_else(stop), clock, dice);

    QList<std::shared_ptr<Match>> matches = *library.inProgress().or_else(stop);
    while (true) {
        matches.removeIf([](const auto &match) { return match->summary().over; });
        for (const Setup &setup :
             {Setup(test::randomGoodBoy(dice, clock.now())), Setup(test::randomBestCard(dice, clock.now()))}) {
            if (std::ranges::count(matches, kindOf(setup), &Match::kind) == 0)
                matches.append(*library.create(setup).or_else(stop));
        }
        Match &match = *matches.at(dice.roll(int(matches.size())));
        if (!match.attempt(test::randomMove(match.publicView(), dice)))
            continue;
        const QJsonArray line{match.id(), match.file().moves.size() - 1, match.file().moves.last()};
        if (std::puts(QJsonDocument(line).toJson(QJsonDocument::Compact).constData()) < 0 || std::fflush(stdout) != 0)
            return 1;
    }
}
