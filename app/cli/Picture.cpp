#include "app/cli/Commands.h"

namespace goodcard::cli {

Status picture(const Invocation &)
{
    return refuse("not built");
}

} // namespace goodcard::cli
