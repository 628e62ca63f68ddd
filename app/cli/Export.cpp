#include "app/cli/Commands.h"
#include "core/common/Text.h"

namespace goodcard::cli {

Status exportMatch(const Invocation &call)
{
    const Result<Replay> stored =
        call.openArchive().and_then([&](Archive &&archive) { return archive.load(call.operands().first()); });
    if (!stored)
        return refuse(stored.error());
    if (stored->game.holdsSecrets() && !call.has("with-secrets"))
        return refuse(Text::tr(
            "This match holds secrets that its players must not see yet. Add --with-secrets to export it anyway."));
    return print(writeMatchFile(stored->file));
}

} // namespace goodcard::cli
