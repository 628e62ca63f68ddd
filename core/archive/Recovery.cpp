#include "core/archive/Recovery.h"

#include "core/archive/Archive.h"
#include "core/archive/DailyBackups.h"
#include "core/archive/Opening.h"
#include "core/archive/Storage.h"
#include "core/archive/Union.h"
#include "core/common/Text.h"

#include <QTemporaryDir>

namespace goodcard {

namespace {

/// The first page says where the tables begin, which is the same in every archive that was made the same way: from
/// nothing, or as a copy. So these two can stand in for a first page that is damaged.
QByteArrayList firstPages(const QTemporaryDir &scratch)
{
    constexpr int pageBytes = 4096;
    constexpr int pageCountOffset = 28;
    if (const auto blank = createDatabase(scratch.filePath("blank")))
        std::ignore = (*blank)->attempt([&] { (*blank)->run("VACUUM INTO ?", {scratch.filePath("copied")}); });
    QByteArrayList pages;
    for (const char *name : {"blank", "copied"}) {
        // Without a count of pages, SQLite goes by the file's size, and reads one that was cut short.
        if (QFile file(scratch.filePath(name)); file.open(QIODevice::ReadOnly))
            pages.append(file.read(pageBytes).replace(pageCountOffset, 4, QByteArray(4, '\0')));
    }
    return pages;
}

/// Works on copies, so that the damaged file stays as it is.
Result<Copy> salvage(const QString &path, Copy::Weight weight, const QTemporaryDir &scratch)
{
    const QString twin = scratch.filePath("damaged");
    const QByteArrayList standIns = QByteArrayList{QByteArray()} + firstPages(scratch);
    Copy best;
    for (const QByteArray &firstPage : standIns) {
        if (const Result<void> copied = folder::copyDatabase(path, twin); !copied)
            return failure(copied.error());
        if (QFile file(twin); file.open(QIODevice::ReadWrite))
            file.write(firstPage);
        const auto database = Database::open(twin);
        if (!database)
            return failure(database.error());
        Copy tried = readCopy(**database, weight, {});
        if (!tried.matches.isEmpty())
            return tried;
        if (firstPage.isEmpty())
            best = tried;
    }
    return best;
}

/// The damaged archive first, then the backups. Each is read only where it differs from the first that is sound.
Result<QList<Copy>> readAll(const QString &folder, const QStringList &backups, const QTemporaryDir &scratch)
{
    const Result<Copy> damaged = salvage(folder::archiveIn(folder), Copy::Archive, scratch);
    if (!damaged)
        return failure(damaged.error());
    QList<Copy> copies{*damaged};
    Index known{.depth = Index::Thorough};
    for (const QString &path : backups) {
        const Copy::Weight weight = known.ids.isEmpty() ? Copy::LatestBackup : Copy::OlderBackup;
        Result<Archive> backup = Archive::inspect(path);
        const Result<Copy> copy = backup ? readCopy(backup->database(), weight, known) : salvage(path, weight, scratch);
        if (!copy)
            return failure(copy.error());
        copies.append(*copy);
        if (backup && known.ids.isEmpty())
            known = indexOf(backup->database(), Index::Thorough);
    }
    return copies;
}

Recovered account(Database &rebuilt, const United &united, const Copy &damaged, const Copy &held)
{
    Recovered recovered{.wasDamaged = true, .otherHistories = united.otherHistories};
    // One whose id is gone cannot be looked for, but the count of those that only a backup had tells.
    qsizetype nameless = damaged.ids.count(QString());
    for (auto outcome = united.matches.begin(); outcome != united.matches.end(); ++outcome) {
        const QString &id = outcome.key();
        if (outcome->change == Outcome::Unreadable)
            recovered.lost.append(id);
        const std::optional<MatchCopy> match = readMatch(rebuilt, id);
        if (!match)
            continue;
        const MatchCopy before = damaged.matches.value(id);
        if (damaged.matches.contains(id))
            ++recovered.saved;
        else if (!damaged.ids.contains(id))
            --nameless;
        const bool wasWhole = before.complete && before.setup == match->setup && before.moves == match->moves;
        if (!wasWhole && !outcome->cutShort)
            ++recovered.fromBackup;
        // A backup of a running match may be a little behind.
        if (outcome->cutShort || !match->hasOnlyTrustedMoves() || (!wasWhole && !match->over && !held.ids.contains(id)))
            recovered.cutShort.append(id);
    }
    recovered.cutShort.sort();
    recovered.lost.sort();
    recovered.lost += QStringList(std::max(nameless, qsizetype(0)));
    return recovered;
}

/// Builds the new archive at `path`, and closes it.
Result<Recovered> build(const QString &path, const QString &folder, const QList<Copy> &copies, const Copy &held)
{
    const auto database = createDatabase(path);
    if (!database)
        return failure(database.error());
    Database &rebuilt = **database;
    const Result<United> united = unite(rebuilt, copies + QList{held}, {folder});
    if (!united)
        return failure(united.error());
    Recovered recovered;
    const auto settle = [&] {
        recovered = account(rebuilt, *united, copies.first(), held);
        // A changed move that no copy could mend is the best that there is, and has been reported.
        for (const QString &id : std::as_const(recovered.cutShort))
            rebuilt.run("UPDATE moves SET checksum = NULL WHERE match = ?", {storage::findMatch(rebuilt, id)});
    };
    return rebuilt.write(settle).map([&] { return recovered; });
}

Result<Recovered> rebuild(const QString &folder, QDate today, const Copy &held)
{
    const QString path = folder::archiveIn(folder);
    const QTemporaryDir scratch(QDir(folder).filePath(".new-XXXXXX"));
    if (!scratch.isValid())
        return failure(folder::cannotWrite(path, scratch.errorString()));
    const Result<QList<Copy>> copies = readAll(folder, dailyBackups(folder, today), scratch);
    if (!copies)
        return failure(copies.error());
    const QString made = scratch.filePath("new");
    Result<Recovered> recovered = build(made, folder, *copies, held);
    if (!recovered)
        return recovered;
    recovered->hadBackups =
        std::ranges::any_of(copies->sliced(1), [](const Copy &copy) { return !copy.ids.isEmpty(); });

    const Result<QString> aside = folder::keepAside(path, "damaged-" + today.toString(Qt::ISODate));
    if (!aside)
        return failure(aside.error());
    if (QFile::exists(*aside))
        recovered->damagedFile = *aside;
    return folder::replaceDatabase(made, path).map([&] { return *recovered; });
}

/// An archive can be sound, and yet be an older copy.
Result<Recovered> fillIn(const QString &folder, QDate today, const Copy &held)
{
    const auto opened = openDatabase(folder);
    if (!opened)
        return failure(opened.error().cause);
    Database &archive = **opened;
    const QList<Copy> backups = readBackups(dailyBackups(folder, today), indexOf(archive, Index::Thorough));
    return unite(archive, QList{held} + backups, {folder}).map([](const United &united) {
        const auto gained = std::ranges::count_if(united.matches, [](const Outcome &outcome) {
            return outcome.change == Outcome::Added || outcome.change == Outcome::Gained;
        });
        return Recovered{.wasSound = !united.gainedAnything(),
                         .hadBackups = true,
                         .fromBackup = int(gained),
                         .otherHistories = united.otherHistories};
    });
}

void checkEverything(Database &database)
{
    if (database.value("PRAGMA integrity_check(1)") != QStringLiteral("ok")
        || database.value("PRAGMA foreign_key_check").isValid())
        database.failAsDamaged();
    database.each("SELECT id FROM matches", {}, [&](const QSqlQuery &row) {
        if (const auto match = readMatch(database, row.value(0).toString()); !match || !match->isSound())
            database.failAsDamaged();
    });
}

} // namespace

QStringList describe(const Recovered &recovered)
{
    if (recovered.wasSound)
        return {FileText::tr("The archive is sound. Nothing was changed.")};
    const auto listed = [](QStringList ids) {
        constexpr int mostNamed = 10;
        ids.removeAll(QString());
        return ids.isEmpty() ? QString()
                             : " (" + ids.mid(0, mostNamed).join(", ") + (ids.size() > mostNamed ? ", …)" : ")");
    };
    QStringList sentences;
    if (recovered.wasDamaged)
        sentences.append(FileText::tr("Saved %n match(es) from the damaged archive.", nullptr, recovered.saved));
    if (recovered.hadBackups || recovered.fromBackup > 0)
        sentences.append(FileText::tr("Filled in %n match(es) from other copies.", nullptr, recovered.fromBackup));
    else
        sentences.append(FileText::tr("There was no daily backup to fill in from."));
    if (!recovered.cutShort.isEmpty()) {
        sentences.append(
            FileText::tr("The last moves of %n match(es) may be missing.", nullptr, int(recovered.cutShort.size()))
            + listed(recovered.cutShort));
    }
    if (!recovered.lost.isEmpty()) {
        sentences.append(FileText::tr("%n match(es) could not be saved.", nullptr, int(recovered.lost.size()))
                         + listed(recovered.lost));
    }
    sentences += describeOtherHistories(recovered.otherHistories);
    if (!recovered.damagedFile.isEmpty())
        sentences.append(FileText::tr("The damaged file is kept as %1.").arg(folder::shown(recovered.damagedFile)));
    return sentences;
}

Result<bool> needsRecovery(const QString &folder)
{
    const auto opened = openDatabase(folder);
    if (!opened)
        return opened.error().fault == Database::Fault::Damaged ? Result<bool>(true) : failure(opened.error().cause);
    Database &database = **opened;
    const Result<void> sound = database.read([&] { checkEverything(database); });
    if (!sound && database.fault() == Database::Fault::Busy)
        return failure(sound.error());
    return !sound;
}

Result<Recovered> recover(const QString &folder, QDate today, const Copy &held)
{
    return needsRecovery(folder).and_then(
        [&](bool damaged) { return damaged ? rebuild(folder, today, held) : fillIn(folder, today, held); });
}

} // namespace goodcard
