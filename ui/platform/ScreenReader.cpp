#include "ui/platform/ScreenReader.h"

#include <QAccessibleObject>
#include <QTimer>
#include <QWidget>

namespace goodcard::desktop {

namespace {

constexpr auto announcementName = "announcement";

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void speak(QObject *announcement, const QString &text)
{
    QAccessibleAnnouncementEvent event(announcement->parent(), text);
    QAccessible::updateAccessibility(&event);
}

#else

/// Older Qt has no announcements, and does not pass alerts on to AT-SPI. Orca does read a notification that appears.
class Notification : public QAccessibleObject {
public:
    Notification(QObject *announcement, QString text)
        : QAccessibleObject(announcement)
        , m_text(std::move(text))
    {
    }

    QAccessible::Role role() const override { return QAccessible::Notification; }
    QString text(QAccessible::Text kind) const override { return kind == QAccessible::Name ? m_text : QString(); }
    QAccessible::State state() const override { return {}; }
    QAccessibleInterface *parent() const override { return QAccessible::queryAccessibleInterface(object()->parent()); }
    QAccessibleInterface *child(int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }

private:
    QString m_text;
};

void speak(QObject *announcement, const QString &text)
{
    // Qt deletes it with its object.
    QAccessible::registerAccessibleInterface(new Notification(announcement, text));
    QAccessibleEvent event(announcement, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&event);
}

#endif

} // namespace

void announce(QWidget *source, const QString &text)
{
    delete source->findChild<QObject *>(announcementName, Qt::FindDirectChildrenOnly);
    if (text.isEmpty())
        return;
    auto *announcement = new QObject(source);
    announcement->setObjectName(announcementName);
    // A reader drops what it is saying when the focus moves, so that must come first.
    QTimer::singleShot(0, announcement, [source, announcement, text] {
        if (source->isVisible())
            speak(announcement, text);
    });
}

} // namespace goodcard::desktop
