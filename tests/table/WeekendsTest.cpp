#include "core/common/Dice.h"
#include "core/match/Library.h"
#include "core/table/Table.h"
#include "tests/support/FakeClock.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace goodcard::test {

namespace {

using goodboy::EntryKind;

struct Deed {
    EntryKind kind = EntryKind::Catch;
    Seat author = 0;
    Seat other = 0;
    bool operator==(const Deed &) const = default;
};

/// A party that plays a secret match in earnest, keeps its notes badly, and then tells what it remembers.
class Weekend {
public:
    Weekend(Library &library, FakeClock &clock, quint32 seed)
        : m_clock(clock)
        , m_dice(seed)
        , m_marks(3 + m_dice.roll(8), 0)
        , m_gone(m_marks.size(), false)
        , m_handler(m_dice.roll(int(m_marks.size())))
        , m_table(*library.create(goodboy::Setup{QStringList(m_marks.size(), "Sam"),
                                                 {.secret = true, .followCard = true, .openStart = true},
                                                 m_handler,
                                                 {},
                                                 clock.now(),
                                                 clock.now().addDays(2)}),
                  clock)
    {
    }

    void play()
    {
        for (int turns = m_dice.roll(20); turns > 0 && playersIn().size() > 1; --turns) {
            m_clock.advance(std::chrono::minutes(1 + m_dice.roll(100)));
            QList<Seat> others = playersIn();
            others.removeAll(m_handler);
            const Seat other = pick(others);
            if (m_dice.roll(12) == 0 && others.size() > 1)
                leave(m_dice.roll(2) == 0 ? m_handler : other);
            else
                act({m_dice.roll(5) == 0 ? EntryKind::Challenge : EntryKind::Catch, m_handler, other});
            if (m_dice.roll(10) == 0)
                note({EntryKind::Catch, other, m_handler}); // A lie, or a slip of the finger.
        }
        m_clock.advance(std::chrono::days(2));
    }

    /// False if the table refused an answer.
    bool tell()
    {
        Teller &teller = m_table.teller();
        bool fine = answer(teller.endGame()) && answer(teller.ask(Telling::WhatHappened));
        while (fine && m_table.state().phase() == Phase::Telling) {
            if (!m_late.isEmpty() && m_dice.roll(3) == 0)
                write(m_late.takeLast());
            fine = answerOnce(teller, *m_table.state().telling);
        }
        return fine && (m_table.state().phase() == Phase::Result || answer(teller.settleTie(false)));
    }

    QList<int> toldMarks() const
    {
        QList<int> marks;
        for (const Standing &standing : standingsOf(m_table.state().view))
            marks.append(standing.score);
        return marks;
    }

    QList<bool> toldWinners() const
    {
        QList<bool> winners;
        for (const Standing &standing : standingsOf(m_table.state().view))
            winners.append(standing.winner);
        return winners;
    }

    QList<bool> trueWinners() const
    {
        int fewest = 3;
        for (Seat seat = 0; seat < m_marks.size(); ++seat)
            fewest = m_gone[seat] ? fewest : std::min(fewest, m_marks[seat]);
        QList<bool> winners;
        for (Seat seat = 0; seat < m_marks.size(); ++seat)
            winners.append(!m_gone[seat] && m_marks[seat] == fewest);
        return winners;
    }

    const QList<int> &trueMarks() const { return m_marks; }
    bool hadLeaver() const { return m_gone.contains(true); }
    int answers() const { return m_answers; }
    int answersAllowed() const { return (3 * m_events) + m_readOut + 5; }

private:
    template <class T> T pick(const QList<T> &items) { return items.at(m_dice.roll(int(items.size()))); }

    QList<Seat> playersIn() const
    {
        QList<Seat> seats;
        for (Seat seat = 0; seat < m_marks.size(); ++seat) {
            if (!m_gone[seat] && m_marks[seat] < 3)
                seats.append(seat);
        }
        return seats;
    }

    void leave(Seat seat)
    {
        m_gone[seat] = true;
        const Seat confidant = pick(playersIn());
        m_handler = m_handler == seat ? confidant : m_handler;
        m_table.play(Leave{seat, confidant});
    }

    void act(const Deed &deed)
    {
        m_untold.append(deed);
        ++m_events;
        m_marks[deed.other] += deed.kind == EntryKind::Catch ? 1 : 0;
        m_handler = m_marks[deed.other] < 3 ? deed.other : m_handler;
        // Forgotten, noted, or noted twice.
        for (int notes = m_dice.roll(3); notes > 0; --notes)
            note(deed);
    }

    void note(const Deed &deed)
    {
        if (m_dice.roll(4) == 0)
            m_late.append(deed);
        else
            write(deed);
    }

    void write(const Deed &deed) { m_table.check(m_table.enter(deed.kind, deed.author, deed.other)); }

    bool answer(const Attempt &attempt)
    {
        ++m_answers;
        return bool(attempt);
    }

    bool answerOnce(Teller &teller, const Telling &telling)
    {
        if (telling.question == Telling::DidItHappen) {
            ++m_readOut;
            const Deed noted{entryKindOf(*telling.note), telling.note->author, telling.note->other};
            return answer(teller.settleNote(m_untold.removeOne(noted)));
        }

        QList<Deed> toTell = m_untold;
        toTell.removeIf([&](const Deed &deed) {
            return telling.isCheck() ? deed.kind != EntryKind::Catch : deed.author != telling.subject;
        });
        // Someone who has more to tell may well think that they are done.
        if (!telling.isCheck() && (toTell.isEmpty() || m_dice.roll(15) == 0))
            return answer(teller.stillHasIt());
        if (toTell.isEmpty())
            return answer(teller.nameWinners());

        const Deed deed = pick(toTell);
        m_untold.removeOne(deed);
        if (telling.isCheck())
            return answer(teller.name(deed.other))
                && answer(teller.name(m_dice.roll(4) == 0 ? goodboy::nobody : deed.author));
        return (deed.kind == EntryKind::Catch || answer(teller.ask(Telling::WhoFoundIt)))
            && answer(teller.name(deed.other));
    }

    FakeClock &m_clock;
    Dice m_dice;
    QList<int> m_marks;
    QList<bool> m_gone;
    Seat m_handler;
    Table m_table;
    QList<Deed> m_untold;
    QList<Deed> m_late;
    int m_events = 0;
    int m_readOut = 0;
    int m_answers = 0;
};

} // namespace

class WeekendsTest : public QObject {
    Q_OBJECT

private slots:
    void aThousandBadlyNotedWeekendsEndWithTheTrueMarks()
    {
        FakeClock clock;
        Dice dice(1);
        Library library(*Archive::inMemory(), clock, dice);
        int withThirdMark = 0;
        int withLeaver = 0;
        for (quint32 seed = 0; seed < 1000; ++seed) {
            Weekend weekend(library, clock, seed);
            weekend.play();
            QVERIFY2(weekend.tell(), qPrintable(QString::number(seed)));
            QCOMPARE(weekend.toldMarks(), weekend.trueMarks());
            QCOMPARE(weekend.toldWinners(), weekend.trueWinners());
            QCOMPARE_LE(weekend.answers(), weekend.answersAllowed());
            withThirdMark += weekend.trueMarks().contains(3) ? 1 : 0;
            withLeaver += weekend.hadLeaver() ? 1 : 0;
        }
        QCOMPARE_GT(withThirdMark, 300);
        QCOMPARE_GT(withLeaver, 300);
    }
};

GOODCARD_SUITE(WeekendsTest)

} // namespace goodcard::test

#include "WeekendsTest.moc"
