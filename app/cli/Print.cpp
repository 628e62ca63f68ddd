#include "app/cli/Commands.h"

namespace goodcard::cli {

Status printPdf(const Invocation &)
{
    return refuse("not built");
}

} // namespace goodcard::cli
