#include "ui/practice/Practice.h"
#include "ui/practice/SamplePage.h"

namespace goodcard {

namespace {

constexpr qint64 weekendHours = 46;

/// So that the telling has its quotes.
void writeNotes(Table &table, const QList<sample::Deed> &deeds, QDateTime at)
{
    for (const auto &[fact, forgotten] : deeds) {
        at = at.addSecs(3600);
        if (!forgotten)
            table.check(table.enter(entryKindOf(fact), fact.author, fact.other, fact.details, {.at = at}));
    }
}

Attempt gatherRound(Room &room, const QList<sample::Deed> &deeds)
{
    const QDate today = room.clock().now().toLocalTime().date();
    const QDateTime lastSunday = QDateTime(today.addDays(-today.dayOfWeek()), QTime(18, 0)).toUTC();
    const goodboy::Setup setup{.players = sample::players(),
                               .rules = {.secret = true, .followCard = true, .onHonour = true, .openStart = true},
                               .firstHandler = learner,
                               .startsAt = lastSunday.addSecs(-weekendHours * 3600),
                               .endsAt = lastSunday};
    return room.startPractice(setup, [&](Table &table) {
        table.practise({});
        writeNotes(table, deeds, setup.startsAt);
        table.check(table.teller().endGame());
        accompany(room, table, [] { }, [&table, deeds] { return sample::coachLine(table.state(), deeds); });
    });
}

} // namespace

void startSampleWeekend(Desk &desk, Room &room)
{
    // An earlier practice would lend the page its colours, and come back on Esc.
    if (room.table())
        room.close();
    auto *page = new SamplePage;
    QObject::connect(page, &SamplePage::played, page,
                     [&desk, &room](const QList<sample::Deed> &deeds) { desk.check(gatherRound(room, deeds)); });
    desk.showPage(page);
}

} // namespace goodcard
