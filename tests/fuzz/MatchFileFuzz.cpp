#include "core/match/MatchFile.h"
#include "tests/fuzz/Fuzz.h"

namespace {

void require(bool kept, const char *promise)
{
    if (!kept)
        qFatal("Broken promise: %s", promise);
}

} // namespace

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    using namespace goodcard;
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    const Result<Replay> read = parseMatchFile(bytes).and_then(replay);
    if (!read) {
        require(!read.error().isEmpty() && !read.error().contains('\n'), "a refusal is one line");
        return 0;
    }

    const QByteArray written = writeMatchFile(read->file);
    const Result<Replay> again = parseMatchFile(written).and_then(replay);
    require(again.has_value(), "what is written can be read");
    require(writeMatchFile(again->file) == written, "a match has one spelling");
    require(again->game.finalView() == read->game.finalView() && again->game.summary() == read->game.summary(),
            "writing keeps the result");
    const qsizetype seats = namesOf(read->game.publicView()).size();
    for (const Seat seat : {Seat(0), Seat(seats - 1)})
        require(again->game.seatViews().at(seat) == read->game.seatViews().at(seat), "writing keeps each view");
    return 0;
}
