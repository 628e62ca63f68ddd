#pragma once

#include "core/goodboy/Story.h"

#include <QTreeView>

namespace goodcard::goodboy {

/// What happened to the card, a line each, with the gaps marked. A line is worded only when it is shown.
class EventList : public QTreeView {
    Q_OBJECT
public:
    explicit EventList(const QString &accessibleName);

    void setEvents(const QList<Event> &events, const QStringList &names);
    std::optional<Fact> currentFact() const;
    /// Makes the line of that entry the current one.
    void choose(const Fact &entry);
    QSize sizeHint() const override { return minimumSize(); }

private:
    class Model;
    Model *m_model;
};

QList<Event> newestFirst(QList<Event> events);

} // namespace goodcard::goodboy
