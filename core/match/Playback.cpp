#include "core/match/Playback.h"

#include "core/common/MoveJson.h"
#include "core/common/Text.h"

namespace goodcard {

namespace {

bool startsRound(const QJsonObject &move)
{
    return move[u"type"] == QLatin1String(bestcard::StartRound::type);
}

} // namespace

Result<Playback> Playback::of(const MatchFile &file)
{
    Result<Game> game = Game::start(file.setup);
    if (!game)
        return failure(game.error());
    Playback playback;
    playback.m_moves = file.moves;
    playback.m_games.append(*game);
    for (const QJsonObject &move : file.moves) {
        if (const Result<QJsonObject> made = game->replay(move); !made)
            return failure(made.error());
        playback.m_games.append(*game);
        if (startsRound(move)) {
            const auto start = readMove<std::variant<bestcard::StartRound>>(move);
            playback.m_starts.append(std::get<0>(start.value().move));
        }
    }

    const PublicView end = game->publicView();
    const auto *table = std::get_if<bestcard::PublicView>(&end);
    if (!table || !table->over)
        return failure(Text::tr("Only a finished match of best card! can be replayed move by move."));
    if (!table->rounds.isEmpty())
        playback.m_latestPlayed = table->rounds.last().serial;
    return playback;
}

Frame Playback::frame(int moves) const
{
    const Game &game = m_games.at(moves);
    Frame frame{.move = m_moves.value(moves - 1), .table = std::get<bestcard::PublicView>(game.publicView())};
    turnUpRound(frame, game);
    return frame;
}

int Playback::nextRound(int moves) const
{
    const auto start = std::find_if(m_moves.begin() + moves, m_moves.end(), startsRound);
    return start == m_moves.end() ? moveCount() : int(start - m_moves.begin()) + 1;
}

void Playback::turnUpRound(Frame &frame, const Game &game) const
{
    const bestcard::PublicView &table = frame.table;
    if (!table.round && table.rounds.isEmpty())
        return;
    const int serial = table.round ? table.round->serial : table.rounds.last().serial;
    const bestcard::StartRound &start = m_starts.at(serial - 1);
    frame.faceDown = serial > m_latestPlayed;
    frame.colours = start.colours;
    if (!frame.faceDown)
        frame.deal = start.deal;

    if (!table.round) {
        frame.ballots = table.rounds.last().ballots;
    } else if (table.round->verdict || !table.round->voted.contains(true)) {
        frame.ballots = table.round->closedBallots;
    } else if (frame.faceDown) {
        frame.ballots = table.round->ballots;
    } else {
        for (Seat seat = 0; seat < table.seated.size(); ++seat)
            frame.ballots.append(std::get<bestcard::SeatView>(game.seatView(seat)).ballot);
    }
}

} // namespace goodcard
