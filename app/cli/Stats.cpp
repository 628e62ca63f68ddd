#include "app/cli/Commands.h"

namespace goodcard::cli {

Status stats(const Invocation &)
{
    return refuse("not built");
}

} // namespace goodcard::cli
