#pragma once

#include "core/common/MoveJson.h"
#include "core/match/MatchFile.h"
#include "tests/support/FakeClock.h"
#include "ui/print/Documents.h"

#include <QFile>

// Matches to print.
namespace goodcard::test {

/// The card and green go round the table, and the table is right in two rounds of five, so nobody reaches 99.
inline MatchFile bestCardMatch(const QStringList &names, int rounds, bool finished)
{
    using bestcard::Choice;
    const int seats = int(names.size());
    MatchFile file{.setup = bestcard::Setup{names, {.target = rounds > 7 ? 99 : 10, .bestColour = true}}};
    for (int round = 0; round < rounds; ++round) {
        const Choice place = round % 4 == 3 ? Choice::centre() : Choice::player(round * 2 % seats);
        const bool right = round % 5 % 2 == 1;
        file.moves << writeMove(bestcard::StartRound{.green = round % seats}, {})
                   << writeMove(bestcard::Verdict{right ? place : Choice::player(((round * 2) + 1) % seats)}, {})
                   << writeMove(bestcard::Reveal{place}, {});
    }
    if (finished)
        file.moves << writeMove(Finish(), {});
    return file;
}

/// The card goes from `firstHandler` to each of `victims` in turn, an hour apart.
inline MatchFile goodBoyMatch(const QStringList &names, const goodboy::Rules &rules, Seat firstHandler,
                              const QList<Seat> &victims)
{
    QDateTime at = instant("2026-10-23T17:00:00Z");
    MatchFile file{.setup = goodboy::Setup{names, rules, firstHandler, {}, at, instant("2026-10-25T17:00:00Z")}};
    Seat handler = firstHandler;
    for (const Seat victim : victims) {
        at = at.addSecs(3600);
        file.moves << writeMove(goodboy::Catch{std::exchange(handler, victim), victim}, at);
    }
    return file;
}

inline Game gameOf(const MatchFile &file)
{
    const Result<Replay> replayed = replay(file);
    if (!replayed)
        qFatal("%s", qPrintable(replayed.error()));
    return replayed->game;
}

inline printing::Document sheetOf(const MatchFile &file, printing::Paper paper = printing::Paper::A4)
{
    const Game game = gameOf(file);
    return printing::scoreSheet(game.publicView(), game.finalView(), paper);
}

inline QString saved(const MatchFile &match, const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(writeMatchFile(match)) < 0)
        qFatal("%s", qPrintable(file.errorString()));
    return path;
}

/// "Guest 01", "Guest 02" and so on.
inline QStringList guests(int count)
{
    QStringList names;
    for (int guest = 1; guest <= count; ++guest)
        names.append(QStringLiteral("Guest %1").arg(guest, 2, 10, QChar('0')));
    return names;
}

} // namespace goodcard::test
