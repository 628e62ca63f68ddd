#include "core/stats/HallOfFame.h"

#include "core/archive/Storage.h"

#include <QMap>

#include <limits>

namespace goodcard {

namespace {

constexpr auto finishedSeats =
    "SELECT number, game, played_at, player, winner, best_cards_held, bluffs_won, ballots_cast, ballots_right, "
    "catches_made, catches_suffered, caught_by, id FROM matches JOIN seats ON match = number "
    "WHERE over = 1 AND played_at >= ? AND played_at <= ? "
    "AND NOT EXISTS (SELECT 1 FROM notes WHERE notes.match = number AND key = ?) ORDER BY played_at, number, seat";

SeatResult resultIn(const QSqlQuery &row)
{
    SeatResult result{.winner = row.value(4).toBool(),
                      .bestCardsHeld = row.value(5).toInt(),
                      .bluffsWon = row.value(6).toInt(),
                      .ballotsCast = row.value(7).toInt(),
                      .ballotsRight = row.value(8).toInt(),
                      .catchesMade = row.value(9).toInt(),
                      .catchesSuffered = row.value(10).toInt()};
    const QStringList counts = row.value(11).toString().split(' ', Qt::SkipEmptyParts);
    for (const QString &count : counts)
        result.caughtBy.append(count.toInt());
    return result;
}

void addDeeds(Record &record, const SeatResult &result)
{
    record.bestCardsHeld += result.bestCardsHeld;
    record.bluffsWon += result.bluffsWon;
    record.ballotsCast += result.ballotsCast;
    record.ballotsRight += result.ballotsRight;
    record.catchesMade += result.catchesMade;
    record.catchesSuffered += result.catchesSuffered;
}

void addOutcome(Record &record, int match, bool won, int winners)
{
    ++record.matches;
    record.streak = won ? record.streak + 1 : 0;
    record.longestStreak = std::max(record.longestStreak, record.streak);
    if (won) {
        ++record.wins;
        record.sharedWins += winners > 1 ? 1 : 0;
        record.weight += 1.0 / winners;
        record.wonMatches.append(match);
    }
}

/// Takes the seats of one match after another, oldest first.
class FameCounter {
public:
    void addPlayer(const Player &player, const QString &mergedInto)
    {
        m_names.insert(player.id, player.name);
        if (!mergedInto.isEmpty()) {
            m_mergedInto.insert(player.id, mergedInto);
            m_merged[mergedInto].append(player);
        }
    }

    void addSeat(const QSqlQuery &row)
    {
        if (const qint64 match = row.value(0).toLongLong(); match != m_match) {
            m_match = match;
            countMatch();
            const bool goodBoy = row.value(1) == gameWord(GameKind::GoodBoy);
            m_hall.matches.append({.game = goodBoy ? GameKind::GoodBoy : GameKind::BestCard,
                                   .playedAt = storage::timeIn(row.value(2)),
                                   .id = row.value(12).toString()});
        }
        m_seats.append({entryOf(row.value(3).toString()), resultIn(row)});
        m_hall.matches.last().entries.append(m_seats.last().first);
    }

    HallOfFame finish()
    {
        countMatch();
        QStringList names;
        for (const FameEntry &entry : std::as_const(m_hall.players))
            names.append(entry.name);
        const QStringList labels = labelsFor(names);
        for (int index = 0; index < labels.size(); ++index) {
            m_hall.players[index].label = labels[index];
            findNemeses(m_hall.players[index], m_caughtBy.value(index), labels);
        }
        return m_hall;
    }

private:
    int entryOf(const QString &player)
    {
        const QString id = m_mergedInto.value(player, player);
        const int index = m_entries.value(id, int(m_hall.players.size()));
        if (index == m_hall.players.size()) {
            m_entries.insert(id, index);
            m_hall.players.append({.id = id, .name = m_names.value(id), .merged = m_merged.value(id)});
        }
        return index;
    }

    void countMatch()
    {
        // Someone who left and came back has two seats, but played one match.
        QMap<int, bool> won;
        for (const auto &[entry, result] : std::as_const(m_seats)) {
            won[entry] |= result.winner;
            for (Record *record : recordsOf(entry))
                addDeeds(*record, result);
            for (Seat seat = 0; seat < std::min(result.caughtBy.size(), m_seats.size()); ++seat) {
                if (const int catcher = m_seats.at(seat).first; result.caughtBy[seat] > 0 && catcher != entry)
                    m_caughtBy[entry][catcher] += result.caughtBy[seat];
            }
        }
        const int winners = int(std::count(won.cbegin(), won.cend(), true));
        for (const auto [entry, winner] : won.asKeyValueRange()) {
            m_hall.matches.last().winners = winners;
            for (Record *record : recordsOf(entry))
                addOutcome(*record, int(m_hall.matches.size() - 1), winner, winners);
        }
        m_seats.clear();
    }

    std::array<Record *, 2> recordsOf(int entry)
    {
        FameEntry &player = m_hall.players[entry];
        return {&player.overall, &player.byGame.at(size_t(m_hall.matches.last().game))};
    }

    static void findNemeses(FameEntry &entry, const QMap<int, int> &caughtBy, const QStringList &labels)
    {
        for (const int catches : caughtBy)
            entry.nemesisCatches = std::max(entry.nemesisCatches, catches);
        const QList<int> catchers = caughtBy.keys(entry.nemesisCatches);
        for (const int catcher : catchers)
            entry.nemeses.append(labels[catcher]);
    }

    QHash<QString, QString> m_names;
    QHash<QString, QString> m_mergedInto;
    QHash<QString, QList<Player>> m_merged;
    QHash<QString, int> m_entries;
    QHash<int, QMap<int, int>> m_caughtBy; ///< By victim, then by catcher.
    qint64 m_match = 0;
    QList<std::pair<int, SeatResult>> m_seats; ///< Of that match, each with its entry.
    HallOfFame m_hall;
};

} // namespace

Result<HallOfFame> hallOfFame(Archive &archive, Period period)
{
    return hallOfFame(archive, period.first.startOfDay(), period.last.endOfDay());
}

Result<HallOfFame> hallOfFame(Archive &archive, const QDateTime &first, const QDateTime &last)
{
    using Limits = std::numeric_limits<qint64>;
    const qint64 from = first.isValid() ? first.toMSecsSinceEpoch() : Limits::min();
    const qint64 until = last.isValid() ? last.toMSecsSinceEpoch() : Limits::max();

    Database &database = archive.database();
    FameCounter counter;
    const auto count = [&] {
        database.each("SELECT id, name, merged_into FROM players ORDER BY rowid", {}, [&](const QSqlQuery &row) {
            counter.addPlayer({row.value(0).toString(), row.value(1).toString()}, row.value(2).toString());
        });
        database.each(finishedSeats, {from, until, Annex::untoldRow},
                      [&](const QSqlQuery &row) { counter.addSeat(row); });
    };
    return database.read(count).map([&] { return counter.finish(); });
}

} // namespace goodcard
