#include "core/archive/Backup.h"
#include "core/archive/Recovery.h"
#include "tests/core/Host.h"
#include "tests/core/RandomMoves.h"

namespace goodcard::test {

namespace {

using Logs = QMultiHash<QString, Log>;

bool startsWith(const Log &log, const Log &start)
{
    return log.mid(0, start.size()) == start;
}

/// Those that replay.
Logs logsIn(const QString &path)
{
    Logs logs;
    if (Result<Archive> archive = Archive::inspect(path)) {
        for (const Listing &listing : archive->list(Archive::All).value_or(QList<Listing>())) {
            if (const Result<Replay> stored = archive->load(listing.id))
                logs.insert(listing.id, stored->file.moves);
        }
    }
    return logs;
}

/// A data folder to which everything happens. Before copies meet it notes what each holds, and then it checks the rule.
class Mishaps {
public:
    explicit Mishaps(int seed)
        : m_dice(seed)
    {
        m_host.emplace(data());
        begin();
    }

    void step()
    {
        using Deed = void (Mishaps::*)();
        static constexpr std::array<Deed, 16> deeds{
            &Mishaps::begin,   &Mishaps::play,      &Mishaps::play,     &Mishaps::play,
            &Mishaps::backUp,  &Mishaps::nextDay,   &Mishaps::takeCopy, &Mishaps::takeCopy,
            &Mishaps::putBack, &Mishaps::putBack,   &Mishaps::damage,   &Mishaps::restoreCopy,
            &Mishaps::remove,  &Mishaps::losePhone, &Mishaps::loseFile, &Mishaps::recoverAsItIs};
        (this->*deeds.at(m_dice.roll(int(deeds.size()))))();
    }

private:
    QString data() const { return m_folder.filePath("data"); }
    QString file() const { return folder::archiveIn(data()); }
    QString anyOf(const QList<Listing> &listings)
    {
        return listings.isEmpty() ? QString() : listings.at(m_dice.roll(int(listings.size()))).id;
    }

    void begin()
    {
        const QDateTime now = m_host->clock.now();
        const QList<Setup> setups{randomGoodBoy(m_dice, now), randomBestCard(m_dice, now),
                                  goodboy::Setup{players(4), {.secret = true}}};
        const QString id = QString::number(++m_matches);
        must(m_host->library.import({replayed(setups.at(m_dice.roll(3)), {}, id)}));
        m_host->open(id);
    }
    void playAt(Host &host)
    {
        const QString id = anyOf(host.listings());
        for (int left = m_dice.roll(8); left >= 0 && !id.isEmpty(); --left)
            std::ignore = attempt(host.open(id), randomMove(host.open(id).publicView(), m_dice));
    }
    void play() { playAt(*m_host); }
    void backUp()
    {
        const Logs before = logsIn(file()) + inBackups();
        folder::setModified(file(), hour(++m_hours));
        m_host->backUp(m_day);
        m_notBackedUp.clear();
        verifyHas(dailyBackupPath(data(), m_day), before);
    }
    void nextDay()
    {
        m_day = m_day.addDays(m_dice.roll(8) == 0 ? -30 : 1);
        backUp();
    }
    void remove()
    {
        const QString id = anyOf(m_host->listings());
        if (id.isEmpty())
            return;
        must(m_host->library.remove(id));
        m_host->matches.remove(id);
        m_deleted.insert(id);
        m_notBackedUp.insert(id);
    }
    void losePhone()
    {
        const QString id = anyOf(m_host->listings());
        if (id.isEmpty() || m_host->open(id).kind() != GameKind::GoodBoy || !m_host->open(id).game().holdsSecrets()
            || m_host->open(id).summary().players != players(4))
            return;
        const QByteArray phone = QByteArray::number(++m_hours);
        must(m_host->open(id).changeAnnex([&](Annex &annex) { annex.seats[0].phone = phone; }));
        takeCopy();
        if (!Game(m_host->open(id).game()).replay(writeMove(goodboy::PinReset{0, {1, 2}})))
            return;
        m_host->resetSeat(id, 0);
        m_lostPhones.insert(id, phone);
        m_notBackedUp.insert(id);
    }

    /// Every second one is played on elsewhere.
    void takeCopy()
    {
        const QTemporaryDir other;
        const QString path = saved(folder::archiveIn(other.path()), bytesOf(file()));
        if (m_dice.roll(2) == 0) {
            Host host(other.path());
            playAt(host);
        }
        m_copies.append(bytesOf(path));
    }
    QByteArray anyCopy()
    {
        if (m_copies.isEmpty())
            takeCopy();
        return m_copies.at(m_dice.roll(int(m_copies.size())));
    }

    /// The host quits, or the window is killed, or it stays open.
    void perhapsClose()
    {
        const int how = m_dice.roll(3);
        if (how == 0)
            return;
        if (how == 1)
            backUp();
        // What only the file knew may go with it.
        for (const QString &id : std::as_const(m_notBackedUp)) {
            if (m_deleted.remove(id)) {
                m_eitherWay.insert(id);
                m_deletedInACopy.insert(id);
            }
            m_lostPhones.remove(id);
        }
        m_host.reset();
    }
    void putBack()
    {
        const QByteArray copy = anyCopy();
        perhapsClose();
        if (m_dice.roll(2) == 0)
            QFile::remove(file());
        writeOver(file(), copy);
        meet(logsIn(file()), m_dice.roll(3) == 0);
    }
    void loseFile()
    {
        perhapsClose();
        const Logs stillOpen = m_host ? logsIn(file()) : Logs();
        QFile::remove(file());
        meet(stillOpen, !m_host);
    }
    void damage()
    {
        const QString id = anyOf(m_host->listings());
        perhapsClose();
        Logs spared = logsIn(file());
        spared.remove(id);
        const QString ofMatch = " WHERE number = 2 AND match = (SELECT number FROM matches WHERE id = '" + id + "')";
        const int how = m_dice.roll(5);
        if (how == 0) {
            execute(file(), "UPDATE moves SET json = 'smudge'" + ofMatch);
        } else if (how == 1) {
            execute(file(), "UPDATE moves SET json = replace(json, '1', '2')" + ofMatch);
        } else if (how == 2) {
            execute(file(), "DELETE FROM moves" + ofMatch);
        } else {
            constexpr int pageBytes = 4096;
            QByteArray bytes = bytesOf(file());
            const qsizetype page = m_dice.roll(int(bytes.size() / pageBytes));
            writeOver(file(),
                      how == 3 ? QByteArray() : bytes.replace(page * pageBytes, pageBytes, QByteArray(pageBytes, 'x')));
            spared.clear();
        }
        meet(spared, true);
    }
    void recoverAsItIs()
    {
        perhapsClose();
        meet(logsIn(file()), true);
    }
    void restoreCopy()
    {
        const QString path = saved(m_folder.filePath("by hand"), anyCopy());
        const Logs before = logsIn(file());
        const Logs restored = logsIn(path);
        must(restore(m_host->archive(), path));
        m_host->library.reloadAll();
        const Logs after = logsIn(file());
        for (auto match = before.begin(); match != before.end(); ++match)
            QVERIFY(startsWith(after.value(match.key()), *match));
        for (auto match = restored.begin(); match != restored.end(); ++match) {
            QVERIFY(after.contains(match.key()));
            // The copies from before its deletion stay deleted.
            if (m_deleted.remove(match.key()))
                m_eitherWay.insert(match.key());
            if (!before.contains(match.key()))
                m_lostPhones.remove(match.key());
        }
        verifyHas(file(), restored);
        verifyNothingCameBack();
    }

    Logs inBackups() const
    {
        Logs logs;
        for (const QString &path : dailyBackups(data()))
            logs += logsIn(path);
        return logs;
    }
    void meet(const Logs &inFile, bool recovers)
    {
        Logs shown;
        if (m_host) {
            for (const auto &match : std::as_const(m_host->matches))
                shown.insert(match->id(), match->file().moves);
        }
        const Logs held = inFile + inBackups();
        if (recovers && m_host)
            m_host->archive().database().close();
        if (recovers)
            must(recover(data(), m_day, m_host ? m_host->keeper().held() : Copy()));
        if (!m_host)
            m_host.emplace(data());
        else if (recovers)
            must(m_host->keeper().reunite());
        m_host->look();

        const Logs stored = logsIn(file());
        for (auto match = shown.cbegin(); match != shown.cend(); ++match) {
            if (m_deletedInACopy.contains(match.key()) && !stored.contains(match.key())) {
                m_host->matches.remove(match.key());
                continue;
            }
            QVERIFY(stored.contains(match.key()) && startsWith(stored.value(match.key()), *match));
            QCOMPARE(m_host->open(match.key()).file().moves, stored.value(match.key()));
        }
        verifyHas(file(), held);
        verifyNothingCameBack();
        QVERIFY(must(recover(data(), m_day)).wasSound);
    }
    void verifyHas(const QString &path, const Logs &logs) const
    {
        const Logs stored = logsIn(path);
        const QList<Log> others = otherHistoriesIn(data());
        for (auto match = logs.begin(); match != logs.end(); ++match) {
            if (m_deleted.contains(match.key()) || m_eitherWay.contains(match.key()))
                continue;
            const auto hasIt = [&](const Log &log) { return startsWith(log, *match); };
            QVERIFY2(stored.contains(match.key()), qPrintable(match.key()));
            QVERIFY2(hasIt(stored.value(match.key())) || std::ranges::any_of(others, hasIt), qPrintable(match.key()));
        }
    }
    void verifyNothingCameBack()
    {
        for (const QString &id : std::as_const(m_deleted))
            QVERIFY(!must(m_host->archive().contains(id)));
        for (auto lost = m_lostPhones.cbegin(); lost != m_lostPhones.cend(); ++lost)
            QVERIFY(Annex::from(m_host->archive().annex(lost.key()).value_or(AnnexRows())).seats.value(0).phone
                    != *lost);
    }

    Dice m_dice;
    QTemporaryDir m_folder;
    std::optional<Host> m_host;
    QDate m_day{2026, 10, 23};
    int m_hours = 0;
    int m_matches = 0;
    QByteArrayList m_copies;
    QSet<QString> m_deleted;
    QSet<QString> m_eitherWay; ///< Deleted once, and rightly either there or not.
    QSet<QString> m_deletedInACopy; ///< Only a copy knows, which may yet be put back.
    QSet<QString> m_notBackedUp; ///< Deleted, or with a seat reset, since the last backup.
    QMultiHash<QString, QByteArray> m_lostPhones;
};

} // namespace

class MishapsTest : public QObject {
    Q_OBJECT
private slots:
    void noMoveThatACopyHoldsIsDropped_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(6, qEnvironmentVariableIntValue("GOODCARD_MISHAPS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void noMoveThatACopyHoldsIsDropped()
    {
        QFETCH(int, seed);
        Mishaps mishaps(seed);
        for (int step = 1; step <= 40; ++step) {
            mishaps.step();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QStringLiteral("step %1").arg(step)));
        }
    }
};
GOODCARD_SUITE(MishapsTest)

} // namespace goodcard::test

#include "MishapsTest.moc"
