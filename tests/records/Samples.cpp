#include "tests/records/Samples.h"

#include "tests/support/Rig.h"

#include <QDialog>
#include <QFile>
#include <QLineEdit>

namespace goodcard::test {

Script::Script(const QString &id, const Setup &setup, const char *start)
    : m_replay(goodcard::replay({.id = id, .setup = setup}).value())
    , m_now(instant(start))
{
}

void Script::add(QJsonObject move)
{
    m_now = m_now.addSecs(60);
    move.insert("at", m_now.toString(Qt::ISODate));
    const Result<QJsonObject> stored = m_replay.game.replay(move);
    if (!stored)
        qFatal("%s: %s", qPrintable(move.value("type").toString()), qPrintable(stored.error()));
    m_replay.file.moves.append(*stored);
}

QList<Replay> fiveEvenings()
{
    using namespace bestcard;
    using goodboy::Catch;
    constexpr Seat ana = 0;
    constexpr Seat ben = 1;
    constexpr Seat cleo = 2;
    return {
        // X's 0, 2, 1: Ana wins.
        Script("first", goodboy::Setup{players(3)}, "2026-03-01T18:00:00Z")
            .play(Catch{ana, ben}, Catch{ben, cleo}, Catch{cleo, ben}, Finish())
            .replay(),
        // X's 0, 1, 0: Ana and Cleo share the win. It is half past midnight on 2 March in Berlin.
        Script("second", goodboy::Setup{players(3)}, "2026-03-01T23:28:00Z").play(Catch{ana, ben}, Finish()).replay(),
        // Without Ana. Ben wins.
        Script("third", goodboy::Setup{{"Ben", "Cleo"}}, "2026-03-03T18:00:00Z").play(Catch{0, 1}, Finish()).replay(),
        // Ana, Cleo and Dev find Ben out (2, −1, 2, 2, 2); then Cleo gets away (0, −3, 4, 0, 0) and wins.
        Script("fourth", bestcard::Setup{players(5)}, "2026-03-04T18:00:00Z")
            .play(StartRound(), Ballot{ana, Choice::player(ben)}, Ballot{ben, Choice::player(cleo)},
                  Ballot{cleo, Choice::player(ben)}, Ballot{3, Choice::player(ben)}, Ballot{4, Choice::centre()},
                  CloseVote(), Reveal{Choice::player(ben)})
            .play(StartRound(), Verdict{Choice::player(ana)}, Reveal{Choice::player(cleo)}, Finish())
            .replay(),
        // Ana wins.
        Script("fifth", goodboy::Setup{players(2)}, "2026-03-05T18:00:00Z").play(Catch{ana, ben}, Finish()).replay(),
    };
}

bestcard::Deal dealTo(Seat holder)
{
    using bestcard::Card;
    bestcard::Deal deal;
    for (Seat seat = 0; seat < 5; ++seat) {
        deal.noted.append(Card(seat));
        deal.held.append(seat == holder ? Card::Best : Card((seat + 1) % 5));
    }
    deal.centre = Card((holder + 1) % 5);
    return deal;
}

ScratchArchive::ScratchArchive(const QList<Replay> &replays)
    : archive(Archive::open(folder.path()).value())
{
    if (const auto imported = archive.import(replays, instant("2026-10-23T17:00:00Z")); !imported)
        qFatal("%s", qPrintable(imported.error()));
}

QString ScratchArchive::playerId(const QString &name)
{
    return archive.database().value("SELECT id FROM players WHERE name = ?", {name}).toString();
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void putFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("%s cannot be written", qPrintable(path));
}

void chooseFile(Rig &rig, const QString &path)
{
    auto *name = rig.find<QLineEdit>("fileNameEdit");
    if (!name)
        qFatal("No file dialog is open");
    name->setText(path);
    qobject_cast<QDialog *>(rig.front())->accept();
    rig.settle();
}

} // namespace goodcard::test
