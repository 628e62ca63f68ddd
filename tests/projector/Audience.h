#pragma once

#include "tests/support/Rig.h"
#include "ui/projector/ShowWindow.h"
#include "ui/sound/Speaker.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>

namespace goodcard::test {

/// The show's window if it is up, or null.
inline show::ShowWindow *stage()
{
    const QWidgetList windows = QApplication::topLevelWidgets();
    for (QWidget *window : windows) {
        if (auto *found = qobject_cast<show::ShowWindow *>(window); found && found->isVisible())
            return found;
    }
    return nullptr;
}

/// Starts the show of a rig, and takes in what the room sees and hears.
class Audience : public QObject {
public:
    enum Where { InAWindow, FullScreen };

    explicit Audience(Rig &rig, Where where = InAWindow)
        : m_rig(rig)
    {
        connect(rig.desk().findChild<Speaker *>(), &Speaker::played, this, [this](Sound sound) { heard << sound; });
        rig.trigger(where == InAWindow ? "showInWindow" : "show");
        rig.settle();
    }

    /// As a screen reader gets it.
    QString reads()
    {
        m_rig.settle();
        return stage() ? QAccessible::queryAccessibleInterface(stage())->text(QAccessible::Description) : QString();
    }
    QImage sees()
    {
        m_rig.settle();
        return stage()->grab().toImage();
    }
    void wait(std::chrono::milliseconds time)
    {
        m_rig.settle();
        m_rig.clock.advance(time);
        m_rig.settle();
    }

    QList<Sound> heard;

private:
    Rig &m_rig;
};

} // namespace goodcard::test
