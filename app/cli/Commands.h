#pragma once

#include "app/cli/Invocation.h"

namespace goodcard::cli {

Status openWindow(const Invocation &call);
Status score(const Invocation &call);
Status importFiles(const Invocation &call);
Status list(const Invocation &call);
Status exportMatch(const Invocation &call);
Status stats(const Invocation &call);
Status recap(const Invocation &call);
Status newMatch(const Invocation &call);
Status backUpArchive(const Invocation &call);
Status restoreArchive(const Invocation &call);
Status recoverArchive(const Invocation &call);
Status picture(const Invocation &call);
Status printPdf(const Invocation &call);

} // namespace goodcard::cli
