#pragma once

#include "core/archive/DailyBackups.h"
#include "core/archive/Keeper.h"
#include "tests/core/Shelf.h"

namespace goodcard::test {

/// Does to a data folder what the window does.
struct Host : Shelf {
    using Shelf::Shelf;

    Keeper &keeper() { return archive().keeper(); }
    Match &open(const QString &id)
    {
        matches.insert(id, must(library.open(id)));
        return *matches.value(id);
    }
    void look()
    {
        must(keeper().meetBackups());
        library.refresh();
    }
    void backUp(QDate day) { must(keepDailyBackup(archive().folder(), day, keeper().held())); }
    /// As the host does for a lost phone.
    void resetSeat(const QString &id, Seat seat)
    {
        const auto takeOff = [seat](Annex &annex, const Game &) {
            annex.lostPhones.append(annex.seats.value(seat).phone);
            annex.seats[seat] = {};
        };
        const goodboy::PinReset reset{seat, {(seat + 1) % 3, (seat + 2) % 3}};
        must(open(id).attempt(writeMove(reset), takeOff).worded());
    }

    QHash<QString, std::shared_ptr<Match>> matches;
};

/// As a sync tool does, with the copy's own time. A test is quicker than the clock of a file system.
inline void writeOver(const QString &path, const QByteArray &bytes)
{
    static int copies = 0;
    folder::setModified(saved(path, bytes), hour(-1000).addSecs(++copies));
}

inline void execute(const QString &path, const QString &sql)
{
    const auto database = must(Database::open(path));
    // Windows would not let it delete the journal that a host keeps open.
    for (const QString &statement : {QStringLiteral("PRAGMA journal_mode = MEMORY"), sql})
        must(database->attempt([&] { database->run(statement); }));
}

/// The logs that were kept because they did not count.
inline QList<Log> otherHistoriesIn(const QString &data)
{
    QList<Log> logs;
    for (const QFileInfo &file : QDir(QDir(data).filePath(folder::otherHistoriesName)).entryInfoList(QDir::Files))
        logs.append(must(loadMatchFile(file.filePath())).file.moves);
    return logs;
}

} // namespace goodcard::test
