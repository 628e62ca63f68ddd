#include "ui/goodboy/SideBar.h"

#include "ui/common/GoodBoyWords.h"
#include "ui/goodboy/Controls.h"

#include <QBoxLayout>
#include <QListView>
#include <QPainter>
#include <QStringListModel>

namespace goodcard::goodboy {

namespace {

class CommandDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Theme &theme = Theme::of(option.palette);
        const qreal radius = (option.fontMetrics.height() / 2.0) + padding().top();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? theme.ink : theme.line);
        painter->setBrush(theme.background);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter->setPen(theme.ink);
        painter->setFont(option.font);
        painter->drawText(option.rect - padding(), flags, index.data().toString());
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect room = QRect(0, 0, option.widget->width() - em(1.6), em(100)) - padding();
        const QSize text = option.fontMetrics.boundingRect(room, flags, index.data().toString()).size();
        return (text + QSize(2, 0)).boundedTo(room.size()).grownBy(padding());
    }

private:
    static constexpr int flags = int(Qt::AlignCenter) | int(Qt::TextWordWrap);
    static QMargins padding() { return {em(0.6), em(0.2), em(0.6), em(0.2)}; }
};

/// The agreed commands, as tags that flow like words.
QWidget *makeCommandList(const Table &table)
{
    auto *list = new QListView;
    auto *model = new QStringListModel(list);
    list->setObjectName("commandList");
    list->setAccessibleName(SideBar::tr("Commands"));
    list->setModel(model);
    list->setItemDelegate(new CommandDelegate(list));
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setResizeMode(QListView::Adjust);
    list->setSpacing(em(0.15));
    list->setSelectionMode(QListView::NoSelection);
    list->setEditTriggers(QListView::NoEditTriggers);
    list->setFocusPolicy(Qt::TabFocus);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMinimumSize(em(10), em(4.2));
    list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    // Where the card is hidden, the commands are what people come to read.
    list->setFont(scaledFont(Face::Display, viewOf(table).card ? 1.2 : 1.7));
    const auto follow = [model, &table] { model->setStringList(viewOf(table).commands); };
    follow();
    QObject::connect(&table, &Table::viewChanged, list, follow);
    return list;
}

/// The time left and the end as a local time. It wakes only when its text changes.
QWidget *makeClock(const Table &table)
{
    QLabel *left = makeHeading({}, Face::Display, 1.6);
    left->setObjectName("countdown");
    QLabel *end = makeNote({}, "deadlineText");
    auto *clock = new QWidget;
    clock->setLayout(makeColumn({left, end}));
    clock->layout()->setSpacing(em(0.1));
    drawOnTime(table, clock, [=, &table] {
        const QDateTime endsAt = viewOf(table).endsAt;
        const bool timeUp = table.state().timeUp;
        left->setText(words::countdown(table.clock().now(), endsAt));
        if (const auto ink = timeUp ? QPalette::BrightText : QPalette::WindowText; left->foregroundRole() != ink)
            left->setForegroundRole(ink); // It always repaints.
        if (endsAt.isValid())
            end->setText((timeUp ? SideBar::tr("Time ran out on %1.") : SideBar::tr("Ends on %1."))
                             .arg(words::dateAndTime(endsAt)));
        else
            end->setText(SideBar::tr("Play until one player is left, or finish when you like."));
        return words::nextCountdownChange(table.clock().now(), endsAt);
    });
    return clock;
}

} // namespace

SideBar::SideBar(Table &table, const HostActions &actions, const QList<QWidget *> &extra)
{
    setFixedWidth(em(22));

    QBoxLayout *commandBox =
        makeColumn({makeCommandList(table), makeNote(tr("Requests made for safety never count."))});
    commandBox->insertLayout(0, makePanelTitle(tr("Commands"), actions.commands));
    QBoxLayout *column = makeColumn({new Panel(makeColumn({makeClock(table), makeButton(actions.deadline)}))});
    column->addWidget(new Panel(commandBox), 1);
    for (QWidget *widget : extra)
        column->addWidget(widget, qobject_cast<Panel *>(widget) ? 1 : 0);
    QBoxLayout *ending = makeColumn({});
    column->addLayout(ending);
    setLayout(column);

    std::function<void()> follow = [=, &table, timeUp = std::optional<bool>()]() mutable {
        if (std::exchange(timeUp, table.state().timeUp) == table.state().timeUp)
            return;
        clearLayout(ending);
        Button *button = makeButton(viewOf(table).rules.paper ? actions.totals : actions.finish);
        ending->addWidget(*timeUp ? button->makePrimary() : button);
    };
    follow();
    connect(&table, &Table::stateChanged, this, follow);
}

QLayout *SideBar::beside(QLayout *play)
{
    QBoxLayout *row = makeRow({this});
    row->insertLayout(0, play, 1);
    row->setSpacing(em(0.8));
    return row;
}

QBoxLayout *makePanelTitle(const QString &title, QAction *edit)
{
    QBoxLayout *row = makeRow({makeHeading(title, Face::Display, 1.2), makeButton(edit)});
    row->setStretch(0, 1);
    return row;
}

} // namespace goodcard::goodboy
