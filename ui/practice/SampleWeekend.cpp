#include "core/common/Text.h"
#include "ui/common/Words.h"
#include "ui/practice/Practice.h"

namespace goodcard {

namespace {

enum Friend : Seat { Mabel = learner + 1, Otis, Priya, Theo };
/// In the order of the usual list.
enum Command { Fetch, Sit, Come, Stay, Shake, Speak, DropIt };

constexpr qint64 weekendHours = 46;

/// Every entry but one: what became of the coin after Theo had caught the learner.
void writeTheOthersEntries(Table &table, const QDateTime &start)
{
    const auto write = [&](int hour, goodboy::EntryKind kind, Seat author, Seat other, goodboy::Details details) {
        details.happenedAt = start.addSecs((qint64(hour) * 3600) + (qint64(author) * 420));
        table.check(table.attemptJson(goodboy::writeEntry(kind, author, other, details.happenedAt, {}, details)));
    };
    const auto caught = [&](int hour, Seat by, Seat victim, Command command, const QString &quote) {
        write(hour, goodboy::EntryKind::Catch, by, victim, {goodboy::usualCommands().at(command), quote});
    };
    caught(1, Priya, Theo, Fetch, Text::tr("Could you grab my jacket?"));
    caught(3, Theo, Otis, Sit, Text::tr("There is room on the sofa."));
    write(15, goodboy::EntryKind::Challenge, Otis, Mabel, {});
    caught(17, Mabel, Theo, Come, Text::tr("Quick, there is a heron outside!"));
    caught(21, Theo, learner, Shake, Text::tr("Good game. Put it there."));
    caught(27, Otis, Priya, Stay, Text::tr("Wait there, I want a photo."));
    caught(38, Priya, Theo, Speak, Text::tr("What was that song called?"));
    caught(41, Priya, Mabel, DropIt, Text::tr("Leave the dishes, I will do them."));
    caught(44, Mabel, Priya, Sit, Text::tr("Try this chair."));
    caught(45, Priya, Mabel, Fetch, Text::tr("Are my keys over there?"));
}

QString guidance(const TableState &state)
{
    switch (state.phase()) {
    case Phase::CheckIn:
        if (state.turn.kind == Turn::Visit)
            return Text::tr("Only you see this page. You had the coin, you caught Otis with it, and it did not come "
                            "back to you. Tell the laptop so.");
        return Text::tr("The weekend is over, and this is the last check-in. Yesterday Theo tricked you, so you got an "
                        "X and the coin. Then you had Otis fetch the salt: GOOD BOY!");
    case Phase::Result:
        return words::winners(standingsOf(state.view)) + ' '
            + Text::tr("Nobody knew the score until now. The story shows where the coin went.");
    case Phase::Story:
        return gapsIn(state.goodBoy()->card->events) > 0
            ? Text::tr("The story has a gap, because your catch of Otis is not in it. In a real match, you would mend "
                       "it here. Esc goes home.")
            : Text::tr("Each player told only their own part, and the app followed the coin from one to the next. Esc "
                       "goes home, where you set up a real weekend.");
    default: return {};
    }
}

} // namespace

Attempt startSampleWeekend(Room &room)
{
    const QDate today = room.clock().now().toLocalTime().date();
    const QDateTime lastSunday = QDateTime(today.addDays(-today.dayOfWeek()), QTime(18, 0)).toUTC();
    const goodboy::Setup setup{.players = {learnerName(), "Mabel", "Otis", "Priya", "Theo"},
                               .rules = {.secret = true, .followCard = true, .onHonour = true},
                               .firstHandler = Priya,
                               .startsAt = lastSunday.addSecs(-weekendHours * 3600),
                               .endsAt = lastSunday};
    return room.startPractice(setup, [&](Table &table) {
        table.practise({});
        writeTheOthersEntries(table, setup.startsAt);
        table.markBriefed(learner);
        table.markCheckIn({learner}, SeatState::Called);
        const auto finishAfterCheckIn = [&table] {
            if (table.state().phase() == Phase::Playing && table.state().turn.kind == Turn::None)
                table.play(Finish());
        };
        accompany(room, table, finishAfterCheckIn, [&table] { return guidance(table.state()); });
    });
}

} // namespace goodcard
