#include "ui/goodboy/EventList.h"

#include "ui/common/GoodBoyWords.h"
#include "ui/common/Theme.h"

#include <QGuiApplication>
#include <QHeaderView>

namespace goodcard::goodboy {

class EventList::Model : public QAbstractTableModel {
public:
    enum Column { Time, Sentence, ColumnCount };
    using QAbstractTableModel::QAbstractTableModel;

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
        const Theme &theme = Theme::of(QGuiApplication::palette());
        if (role == Qt::ForegroundRole && (event.gap || index.column() == Time))
            return event.gap ? theme.redInk : theme.muted;
        if (role == Qt::SizeHintRole && index.column() == Sentence)
            return QSize(0, em(1.6));
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == Time)
            return event.time.isValid() ? words::dayAndTime(event.time) : QString();
        return QStringList{words::storyLine(event, m_names), words::trick(event.fact.details)}.join(' ').trimmed();
    }

private:
    QList<Event> m_events;
    QStringList m_names;
};

EventList::EventList(const QString &accessibleName)
    : m_model(new Model(this))
{
    setObjectName("events");
    setAccessibleName(accessibleName);
    setModel(m_model);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(em(10), em(3.3));
    header()->setMinimumSectionSize(em(5));
    header()->setResizeContentsPrecision(50);
    header()->setSectionResizeMode(Model::Time, QHeaderView::ResizeToContents);
}

void EventList::setEvents(const QList<Event> &events, const QStringList &names)
{
    const std::optional<Fact> chosen = currentFact();
    m_model->set(events, names);
    setColumnHidden(Model::Time, std::ranges::none_of(events, [](const Event &event) { return event.time.isValid(); }));
    if (chosen && !currentFact())
        choose(*chosen);
}

std::optional<Fact> EventList::currentFact() const
{
    if (!currentIndex().isValid())
        return {};
    return m_model->events().at(currentIndex().row()).fact;
}

void EventList::choose(const Fact &entry)
{
    const QList<Event> &events = m_model->events();
    const auto found = std::ranges::find_if(events, [&](const Event &event) {
        return event.fact.author == entry.author && event.fact.entry == entry.entry;
    });
    if (found != events.end())
        setCurrentIndex(m_model->index(int(found - events.begin()), Model::Sentence));
}

QList<Event> newestFirst(QList<Event> events)
{
    std::ranges::reverse(events);
    return events;
}

} // namespace goodcard::goodboy
