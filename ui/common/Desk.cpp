#include "ui/common/Desk.h"

#include "ui/platform/SystemKeys.h"

#include <QWidget>

namespace goodcard {

QAction *Desk::addAction(const QString &name, const QString &text, const QKeySequence &key, const QList<Place> &places,
                         const std::function<void()> &act)
{
    QAction *action = makeAction(m_window, name, text, key, act);
    for (const Place place : places)
        m_actions[place].append(action);
    return action;
}

QAction *Desk::action(const QString &name) const
{
    return m_window->findChild<QAction *>(name, Qt::FindDirectChildrenOnly);
}

void Desk::startGroup(Place place)
{
    m_actions[place].append(makeSeparator(m_window));
}

QAction *makeSeparator(QObject *owner)
{
    auto *line = new QAction(owner);
    line->setSeparator(true);
    return line;
}

QAction *makeAction(QWidget *owner, const QString &name, const QString &text, const QKeySequence &key,
                    const std::function<void()> &act)
{
    QAction *action = owner->addAction(text, desktop::freeKey(key), owner, act);
    action->setObjectName(name);
    action->setAutoRepeat(false);
    return action;
}

} // namespace goodcard
