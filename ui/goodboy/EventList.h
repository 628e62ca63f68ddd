#pragma once

#include "core/goodboy/Story.h"

#include <QTreeView>

namespace goodcard::goodboy {

/// What happened to the card, a line each. A line is worded only when it is shown.
class EventList : public QTreeView {
    Q_OBJECT
public:
    using Wording = QString (*)(const Event &, const QStringList &names);
    EventList(const QString &accessibleName, Wording wording);

    void setEvents(const QList<Event> &events, const QStringList &names);
    /// For while it is empty.
    void setPlaceholder(const QString &text);
    QSize sizeHint() const override { return minimumSize(); }

signals:
    /// A catch or a challenge, by a click or by Enter.
    void picked(const goodcard::goodboy::Fact &fact);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void pick(const QModelIndex &index);

    class Model;
    Model *m_model;
    QString m_placeholder;
};

QList<Event> newestFirst(QList<Event> events);

} // namespace goodcard::goodboy
