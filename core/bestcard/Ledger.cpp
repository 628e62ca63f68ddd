#include "core/bestcard/Ledger.h"

namespace goodcard::bestcard {

namespace {

constexpr int stretchLines = 128;
/// Further from zero than any total.
constexpr int farOff = 1 << 29;

qsizetype placeOf(const QList<LedgerLine> &lines, int number)
{
    const auto isIt = [number](const LedgerLine &line) {
        const auto *played = std::get_if<RoundLine>(&line);
        return played && played->round.number == number;
    };
    return std::ranges::find_if(lines, isIt) - lines.begin();
}

void addLines(Count &count, const QList<LedgerLine> &lines)
{
    for (const LedgerLine &line : lines)
        std::visit([&](const auto &entry) { count.add(entry); }, line);
}

} // namespace

/// What lines do to totals that all start at one value, if every round counts.
struct Trial {
    Trial(const QList<LedgerLine> &lines, int start)
    {
        const auto makeRoom = [&](qsizetype seats) {
            totals.resize(std::max(totals.size(), seats), start);
            pastTarget.resize(totals.size(), -farOff);
        };
        for (const LedgerLine &line : lines) {
            if (const auto *adjust = std::get_if<Adjust>(&line)) {
                makeRoom(adjust->seat + 1);
                totals[adjust->seat] += adjust->by;
            } else if (const auto &played = std::get<RoundLine>(line); !played.round.voided) {
                makeRoom(played.round.seated.size());
                notePastTarget(played);
                addRound(totals, played.round, played.floorAtZero);
                if (played.playOff)
                    notePastTarget(played);
                hasLastRound |= played.round.last;
            }
        }
    }

    void notePastTarget(const RoundLine &played)
    {
        const QList<bool> contenders = played.round.contenders();
        for (Seat seat = 0; seat < contenders.size(); ++seat) {
            if (contenders[seat])
                pastTarget[seat] = std::max(pastTarget[seat], totals[seat] - played.target);
        }
    }

    QList<int> totals;
    QList<int> pastTarget; ///< At most, whenever the end is checked. Negative if the target was never reached.
    bool hasLastRound = false;
};

/// A round adds to a total and may then lift it to zero. So after any number of rounds a total is the greater of two:
/// what it was plus a sum, which a trial from far above zero finds, and a floor, which one from far below finds.
class Ledger::Stretch {
public:
    Stretch(QList<LedgerLine> ownLines, int roundsSoFar)
        : lines(std::move(ownLines))
        , latestRound(roundsSoFar)
        , m_high(lines, farOff)
        , m_low(lines, -farOff)
    {
    }

    void addTo(Count &count) const
    {
        if (mayEndTheMatch(count)) {
            addLines(count, lines);
            return;
        }
        for (Seat seat = 0; seat < m_high.totals.size(); ++seat)
            count.totals[seat] = std::max(count.totals[seat] + m_high.totals[seat] - farOff, m_low.totals[seat]);
    }

    const QList<LedgerLine> lines;
    const int latestRound;

private:
    bool mayEndTheMatch(const Count &count) const
    {
        for (Seat seat = 0; seat < m_high.totals.size(); ++seat) {
            if (count.totals[seat] + m_high.pastTarget[seat] - farOff >= 0 || m_low.pastTarget[seat] >= 0)
                return true;
        }
        return count.lastRoundPlayed || count.playOff.target || m_high.hasLastRound;
    }

    Trial m_high;
    Trial m_low;
};

bool isTargetReached(const QList<int> &totals, const QList<bool> &seated, int target)
{
    for (Seat seat = 0; seat < seated.size(); ++seat) {
        if (seated[seat] && totals[seat] >= target)
            return true;
    }
    return false;
}

bool hasSoleLeader(const QList<int> &totals, const QList<bool> &seated)
{
    QList<int> scores;
    for (const Seat seat : seatsOf(seated))
        scores.append(totals[seat]);
    return scores.count(std::ranges::max(scores)) == 1;
}

std::optional<BySeat<Points>> Count::add(const RoundLine &line)
{
    const QList<bool> contenders = line.round.contenders();
    const bool reached = isTargetReached(totals, contenders, line.target);
    const bool ended = lastRoundPlayed || playOff.won || (reached && !line.playOff && !line.followsNewRules);
    // A correction may move the ending forward. The rounds after it are kept, in case it moves back.
    if (line.round.voided || ended)
        return {};
    lastRoundPlayed = line.round.last;
    BySeat<Points> points = addRound(totals, line.round, line.floorAtZero);
    const bool playsOff =
        line.playOff && (reached || playOff.target == line.target || isTargetReached(totals, contenders, line.target));
    playOff = playsOff ? PlayOff{line.target, hasSoleLeader(totals, contenders)} : PlayOff();
    return points;
}

void Ledger::push(const LedgerLine &line)
{
    const auto *played = std::get_if<RoundLine>(&line);
    if (played && played->round.number <= m_rounds) {
        closeStretch();
        std::shared_ptr<const Stretch> &stretch = m_stretches[stretchOf(played->round.number)];
        QList<LedgerLine> lines = stretch->lines;
        lines.replace(placeOf(lines, played->round.number), line);
        stretch = std::make_shared<const Stretch>(std::move(lines), stretch->latestRound);
        return;
    }
    m_rounds += played ? 1 : 0;
    m_recent.push(line);
    if (++m_recentLines == stretchLines)
        closeStretch();
}

RoundLine Ledger::round(int number) const
{
    const qsizetype stretch = stretchOf(number);
    const QList<LedgerLine> lines = stretch < m_stretches.size() ? m_stretches[stretch]->lines : m_recent.toList();
    return std::get<RoundLine>(lines[placeOf(lines, number)]);
}

QList<LedgerLine> Ledger::toList() const
{
    QList<LedgerLine> lines;
    for (const auto &stretch : m_stretches)
        lines.append(stretch->lines);
    lines.append(m_recent.toList());
    return lines;
}

Count Ledger::count(qsizetype seats) const
{
    Count count{QList<int>(seats, 0)};
    for (const auto &stretch : m_stretches)
        stretch->addTo(count);
    addLines(count, m_recent.toList());
    return count;
}

void Ledger::closeStretch()
{
    if (m_recentLines == 0)
        return;
    m_stretches.append(std::make_shared<const Stretch>(m_recent.toList(), m_rounds));
    m_recent = {};
    m_recentLines = 0;
}

qsizetype Ledger::stretchOf(int round) const
{
    const auto isEarlier = [round](const auto &stretch) { return stretch->latestRound < round; };
    return std::ranges::partition_point(m_stretches, isEarlier) - m_stretches.begin();
}

} // namespace goodcard::bestcard
