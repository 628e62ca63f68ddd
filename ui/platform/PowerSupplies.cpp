#include "ui/platform/PowerSupplies.h"

namespace goodcard::desktop {

bool runsOnBattery(const QDir &supplies)
{
    bool discharging = false;
    const QStringList names = supplies.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QString &name : names) {
        const auto read = [&](const char *attribute) {
            QFile file(supplies.filePath(name + '/' + attribute));
            return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
        };
        if (read("scope") == "Device") // A mouse or a headset.
            continue;
        if (read("online") == "1")
            return false;
        discharging |= read("status") == "Discharging";
    }
    return discharging;
}

} // namespace goodcard::desktop
