#include "ui/goodboy/EventList.h"

#include "ui/common/GoodBoyWords.h"
#include "ui/common/Theme.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace goodcard::goodboy {

class EventList::Model : public QAbstractTableModel {
public:
    enum Column { Time, Sentence, ColumnCount };

    Model(QObject *parent, Wording wording)
        : QAbstractTableModel(parent)
        , m_wording(wording)
    {
    }

    const QList<Event> &events() const { return m_events; }

    void set(const QList<Event> &events, const QStringList &names)
    {
        if (events == m_events && names == m_names)
            return;
        beginResetModel();
        m_events = events;
        m_names = names;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_events.size()); }
    int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : ColumnCount; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const Event &event = m_events[index.row()];
        if (role == Qt::ForegroundRole && index.column() == Time)
            return Theme::of(QGuiApplication::palette()).muted;
        if (role == Qt::SizeHintRole && index.column() == Sentence)
            return QSize(0, em(1.9));
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == Time)
            return event.time.isValid() ? words::dayAndTime(event.time) : QString();
        return m_wording(event, m_names);
    }

private:
    Wording m_wording;
    QList<Event> m_events;
    QStringList m_names;
};

EventList::EventList(const QString &accessibleName, Wording wording)
    : m_model(new Model(this, wording))
{
    setObjectName("events");
    setAccessibleName(accessibleName);
    setModel(m_model);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(em(10), em(3.3));
    header()->setMinimumSectionSize(em(5));
    header()->setResizeContentsPrecision(50);
    header()->setSectionResizeMode(Model::Time, QHeaderView::ResizeToContents);
    connect(this, &EventList::clicked, this, &EventList::pick);
}

void EventList::setEvents(const QList<Event> &events, const QStringList &names)
{
    m_model->set(events, names);
    setColumnHidden(Model::Time, std::ranges::none_of(events, [](const Event &event) { return event.time.isValid(); }));
}

void EventList::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

bool EventList::event(QEvent *event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const int key = isKey ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (!currentIndex().isValid() || (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space))
        return QTreeView::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        pick(currentIndex());
    return true;
}

void EventList::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (!m_model->events().isEmpty())
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::of(palette()).muted);
    painter.drawText(viewport()->rect(), int(Qt::AlignCenter) | int(Qt::TextWordWrap), m_placeholder);
}

void EventList::pick(const QModelIndex &index)
{
    if (const Fact fact = m_model->events().value(index.row()).fact; fact.entry > 0)
        emit picked(fact);
}

QList<Event> newestFirst(QList<Event> events)
{
    std::ranges::reverse(events);
    return events;
}

} // namespace goodcard::goodboy
