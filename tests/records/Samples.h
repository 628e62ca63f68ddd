#pragma once

#include "core/archive/Archive.h"
#include "core/common/MoveJson.h"

#include <QTemporaryDir>

namespace goodcard::test {

class Rig;

/// Writes a match move by move, one minute apart. A move that the rules refuse ends the test program.
class Script {
public:
    Script(const QString &id, const Setup &setup, const char *start = "2026-03-01T18:00:00Z");

    template <class... M> Script &play(const M &...moves)
    {
        (add(writeMove(moves)), ...);
        return *this;
    }
    const Replay &replay() const { return m_replay; }

private:
    void add(QJsonObject move);

    Replay m_replay;
    QDateTime m_now;
};

/// Five finished matches on the evenings of 1 to 5 March 2026. Samples.cpp works out their results.
QList<Replay> fiveEvenings();
/// For five players, who noted kite, fish, teapot, umbrella and cactus. Each gets the next one's card, except that
/// the holder's goes to the centre.
bestcard::Deal dealTo(Seat holder);

/// An archive in a folder of its own.
struct ScratchArchive {
    explicit ScratchArchive(const QList<Replay> &replays = {});

    QString path(const QString &name) const { return folder.filePath(name); }
    QString playerId(const QString &name);

    QTemporaryDir folder;
    Archive archive;
};

QByteArray contentsOf(const QString &path);
void putFile(const QString &path, const QByteArray &bytes);
/// Types a path into the file dialog that is open, and accepts it.
void chooseFile(Rig &rig, const QString &path);

} // namespace goodcard::test
