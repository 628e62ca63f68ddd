#pragma once

#include "core/common/MoveJson.h"
#include "core/match/MatchFile.h"
#include "tests/core/Attempts.h"
#include "tests/support/FakeClock.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QFile>

// Short ways to write a match down, and to read what came of it. Seats count from 0, as everywhere in code.
namespace goodcard::test {

using Log = QList<QJsonObject>;
using Numbers = QList<int>;

/// Of typed moves, moves as JSON and whole logs, in any mix.
template <class... Parts> Log moves(const Parts &...parts)
{
    Log log;
    [[maybe_unused]] const auto add = [&]<class Part>(const Part &part) {
        if constexpr (std::is_same_v<Part, Log> || std::is_same_v<Part, QJsonObject>)
            log.append(part);
        else
            log.append(writeMove(part));
    };
    (add(parts), ...);
    return log;
}

inline Log repeated(int times, const Log &log)
{
    Log all;
    while (times-- > 0)
        all.append(log);
    return all;
}

/// That many hours after the fake clock's first moment.
inline QDateTime hour(int hours)
{
    return FakeClock().now().addSecs(qint64(hours) * 3600);
}

inline QJsonObject caught(Seat by, Seat victim, int hours)
{
    return writeMove(goodboy::Catch{by, victim}, hour(hours));
}

inline QJsonObject challenged(Seat holder, Seat challenger, int hours)
{
    return writeMove(goodboy::Challenge{holder, challenger}, hour(hours));
}

/// A catch as a step of a telling.
inline QJsonObject told(std::optional<Seat> by, Seat victim, const QString &quote = {})
{
    return writeMove(goodboy::Tell{goodboy::EntryKind::Catch, by, victim, {}, quote});
}

inline QJsonObject toldFound(Seat holder, Seat challenger)
{
    return writeMove(goodboy::Tell{goodboy::EntryKind::Challenge, holder, challenger});
}

/// A whole round with real cards.
inline Log roundOf(bestcard::Choice verdict, bestcard::Choice bestCard, std::optional<Seat> green = {})
{
    return moves(bestcard::StartRound{green}, bestcard::Verdict{verdict}, bestcard::Reveal{bestCard});
}

/// For five players. Seat 2 holds the best card.
inline bestcard::Deal someDeal()
{
    using enum bestcard::Card;
    return {{Kite, Fish, Moon, Key, Sock}, {Sock, Fish, Best, Moon, Key}, Kite};
}

/// Ends the test program with the cause if there is no value.
template <class T> T must(Result<T> result)
{
    if (!result)
        qFatal("%s", qUtf8Printable(result.error()));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

template <class T> QString errorOf(const Result<T> &result)
{
    return result ? QStringLiteral("no error") : result.error();
}

inline Replay replayed(const Setup &setup, const Log &log = {}, const QString &id = {})
{
    return must(replay({.id = id, .setup = setup, .moves = log}));
}

inline bestcard::PublicView viewAfter(const bestcard::Setup &setup, const Log &log)
{
    return std::get<bestcard::PublicView>(replayed(setup, log).game.publicView());
}

inline goodboy::PublicView viewAfter(const goodboy::Setup &setup, const Log &log)
{
    return std::get<goodboy::PublicView>(replayed(setup, log).game.publicView());
}

inline Numbers scoresOf(const PublicView &view)
{
    Numbers scores;
    const Standings standings = standingsOf(view);
    for (const Standing &standing : standings)
        scores.append(standing.score);
    return scores;
}

/// Their names, with spaces between.
inline QString winnersOf(const PublicView &view)
{
    return winnerNames(standingsOf(view)).join(' ');
}

inline QByteArray bytesOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qUtf8Printable(path));
    return file.readAll();
}

inline QString saved(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qUtf8Printable(path));
    return path;
}

} // namespace goodcard::test

#define VERIFY_MENTIONS(text, words)                                                                                   \
    do {                                                                                                               \
        const QString &mentioning = (text);                                                                            \
        QVERIFY2(mentioning.contains(words), qUtf8Printable(mentioning));                                              \
    } while (false)
