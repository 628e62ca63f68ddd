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
            return event.fact.at.isValid() ? words::dayAndTime(event.fact.at) : QString();
        const QString sentence = words::event(event, m_names);
        //: %1 is a sentence such as "Ana caught Ben." By the earlier entries, Ana did not have the card.
        return event.gap ? EventList::tr("After a gap: %1").arg(sentence) : sentence;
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
    m_model->set(events, names);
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
    const auto found = std::ranges::find(events, entry, &Event::fact);
    if (found != events.end())
        setCurrentIndex(m_model->index(int(found - events.begin()), Model::Sentence));
}

QList<Event> newestFirst(QList<Event> events)
{
    std::ranges::reverse(events);
    return events;
}

} // namespace goodcard::goodboy
