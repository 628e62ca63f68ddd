#pragma once

#include <QAccessible>
#include <QStringList>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

namespace goodcard::test {

/// Collects the announcements and typed text that go to screen readers, for as long as it lives.
class ScreenReader {
public:
    ScreenReader()
    {
        QAccessible::installUpdateHandler(listen);
        setActive(true);
    }

    ~ScreenReader()
    {
        setActive(false);
        QAccessible::installUpdateHandler(nullptr);
        heard().clear();
    }
    Q_DISABLE_COPY_MOVE(ScreenReader)

    /// All since the last call.
    QStringList takeLines() { return std::exchange(heard(), {}); }

private:
    /// Qt sends no events while it takes nobody to be listening, and has no public way to be told otherwise.
    static void setActive(bool active)
    {
        QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(active);
    }

    static QStringList &heard()
    {
        static QStringList lines;
        return lines;
    }

    static void listen(QAccessibleEvent *event)
    {
        // Orca reads these too.
        if (event->type() == QAccessible::TextInserted)
            heard().append(static_cast<QAccessibleTextInsertEvent *>(event)->textInserted());
        if (event->type() == QAccessible::TextUpdated)
            heard().append(static_cast<QAccessibleTextUpdateEvent *>(event)->textInserted());
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (event->type() == QAccessible::Announcement)
            heard().append(static_cast<QAccessibleAnnouncementEvent *>(event)->message());
#else
        const QAccessibleInterface *shown =
            event->type() == QAccessible::ObjectShow ? event->accessibleInterface() : nullptr;
        if (shown && shown->role() == QAccessible::Notification)
            heard().append(shown->text(QAccessible::Name));
#endif
    }
};

} // namespace goodcard::test
