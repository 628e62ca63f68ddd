#pragma once

#include "core/match/Game.h"

namespace goodcard {

/// The newest. A file is written in the oldest version that can hold it.
inline constexpr int matchFileVersion = 3;
inline constexpr qint64 maxMatchFileBytes = qint64(16) * 1024 * 1024;
/// For a file as `writeMatchFile` lays it out, so that whatever the archive holds can be read again.
inline constexpr qint64 maxExportBytes = 4 * maxMatchFileBytes;
inline constexpr int maxMoves = 100'000;

/// Whether a log of that length takes the move. A full one still takes a telling, and the move that ends its match.
bool hasRoomFor(const QJsonObject &move, qsizetype movesBefore);
bool endsAMatch(const QJsonObject &move);
/// Whether the move is one of those by which a match is told and ended.
bool leadsToResult(const QJsonObject &move);

/// A match as it is stored and exchanged: its set-up and its log. It holds every secret.
struct MatchFile {
    QString id; ///< Empty if the file has none.
    QStringList playerIds; ///< By seat. Where one is missing, the archive goes by the name.
    Setup setup;
    QList<QJsonObject> moves;
};

/// A match file that the rules accept, with its moves in their stored spelling, and where they lead.
struct Replay {
    MatchFile file;
    Game game;
    QString source; ///< The path that it was read from, if any, for messages.
};

/// An error in a move starts with "move N".
Result<Replay> replay(MatchFile file);

Result<MatchFile> parseMatchFile(const QByteArray &bytes);
/// Reads, parses and replays. An error starts with the path.
Result<Replay> loadMatchFile(const QString &path);
/// One move a line, so that a person can read and mend it.
QByteArray writeMatchFile(const MatchFile &file);

/// The fields of a match file that hold its set-up, with "game".
QJsonObject writeSetup(const Setup &setup);
Result<Setup> readSetup(const QJsonObject &object);

/// The same for the same set-up and moves, however they were spelt.
QString idFromContent(const Replay &replay);

} // namespace goodcard
