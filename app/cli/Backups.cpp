#include "app/cli/Commands.h"
#include "core/archive/Backup.h"
#include "core/archive/Recovery.h"
#include "core/common/Text.h"

namespace goodcard::cli {

Status backUpArchive(const Invocation &call)
{
    const QString output = call.value("output");
    if (output.isEmpty())
        return wrongUsage(CommandText::tr("“backup” needs -o and the file to write."));
    const Result<void> written =
        call.readArchive().and_then([&](Archive &&archive) { return backUp(archive, output); });
    return written ? Done : refuse(written.error());
}

Status restoreArchive(const Invocation &call)
{
    const Result<Restored> restored =
        call.openArchive().and_then([&](Archive &&archive) { return restore(archive, call.operands().first()); });
    return restored ? print(describe(*restored).toUtf8() + '\n') : refuse(restored.error());
}

Status recoverArchive(const Invocation &call)
{
    const Result<Recovered> recovered = recover(call.dataFolder(), QDate::currentDate());
    return recovered ? print(describe(*recovered).join('\n').toUtf8() + '\n') : refuse(recovered.error());
}

} // namespace goodcard::cli
