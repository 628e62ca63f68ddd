#include "ui/platform/Displays.h"

#ifdef Q_OS_WIN
#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <qt_windows.h>

#include <array>
#endif

namespace goodcard::desktop {

#ifdef Q_OS_WIN

namespace {

class DisplayWatcher : public QObject, public QAbstractNativeEventFilter {
public:
    DisplayWatcher(QObject *context, std::function<void()> changed)
        : QObject(context)
        , m_changed(std::move(changed))
    {
    }

    bool nativeEventFilter(const QByteArray &, void *message, qintptr *) override
    {
        // A device is announced before it is lit. The call is queued, since it may destroy this filter.
        const UINT kind = static_cast<const MSG *>(message)->message;
        if (kind == WM_DISPLAYCHANGE || kind == WM_DEVICECHANGE)
            QMetaObject::invokeMethod(this, m_changed, Qt::QueuedConnection);
        return false;
    }

private:
    std::function<void()> m_changed;
};

} // namespace

QStringList litDisplays()
{
    constexpr UINT32 most = 64;
    std::array<DISPLAYCONFIG_PATH_INFO, most> paths{};
    std::array<DISPLAYCONFIG_MODE_INFO, most> modes{};
    UINT32 pathCount = most;
    UINT32 modeCount = most;
    if (QueryDisplayConfig(QDC_ONLY_ACTIVE_PATHS, &pathCount, paths.data(), &modeCount, modes.data(), nullptr) != 0)
        return {};
    QStringList names;
    for (UINT32 index = 0; index < pathCount; ++index)
        names.append(QStringLiteral("output %1").arg(paths[index].targetInfo.id));
    return names;
}

void watchDisplays(QObject *context, const std::function<void()> &changed)
{
    QCoreApplication::instance()->installNativeEventFilter(new DisplayWatcher(context, changed));
}

#else

QStringList litDisplays()
{
    return {};
}

void watchDisplays(QObject *, const std::function<void()> &)
{
}

#endif

} // namespace goodcard::desktop
