#pragma once

#include "ui/common/Button.h"
#include "ui/goodboy/Board.h"

#include <QWidget>

class QBoxLayout;

namespace goodcard::goodboy {

class EventList;

/// Who caught whom and when, beside the honours, the gaps and all that the table should know of how the card was kept.
class StoryScreen : public QWidget {
    Q_OBJECT
public:
    StoryScreen(Table &table, const HostActions &actions);
    void setView(const FinalView &view);

private:
    void addSection(const char *name, const QString &title, const QStringList &lines);

    EventList *m_events;
    QBoxLayout *m_notes;
    Button *m_mend;
    QWidget *m_tools;
};

} // namespace goodcard::goodboy
