#include "ui/goodboy/EventList.h"

#include "ui/common/GoodBoyWords.h"
#include "ui/common/Widgets.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace goodcard::goodboy {

namespace {

/// Measuring every line of a longer list would slow each move.
constexpr int mostWrappedLines = 100;

/// Makes a line as high as its words need, so that no quote is cut off.
class WrappingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const auto *list = static_cast<const QTreeView *>(parent());
        const QRect room(0, 0, list->columnWidth(index.column()) - em(0.6), 0);
        const QString text = list->uniformRowHeights() ? QString() : index.data().toString();
        return {0, std::max(em(1.9), option.fontMetrics.boundingRect(room, Qt::TextWordWrap, text).height() + em(0.6))};
    }
};

} // namespace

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
    setItemDelegateForColumn(Model::Sentence, new WrappingDelegate(this));
    setWordWrap(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(em(10), em(3.3));
    header()->setMinimumSectionSize(em(5));
    header()->setResizeContentsPrecision(50);
    header()->setSectionResizeMode(Model::Time, QHeaderView::ResizeToContents);
    onPick(this, [this](const QModelIndex &index) { pick(index); });
}

void EventList::setEvents(const QList<Event> &events, const QStringList &names)
{
    setUniformRowHeights(events.size() > mostWrappedLines);
    m_model->set(events, names);
    setColumnHidden(Model::Time, std::ranges::none_of(events, [](const Event &event) { return event.time.isValid(); }));
}

void EventList::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

void EventList::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    scheduleDelayedItemsLayout();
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
