#include "ui/goodboy/Panels.h"

#include "core/common/Text.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/common/Keys.h"
#include "ui/goodboy/Controls.h"

#include <QAction>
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

class CommandList : public QListView {
public:
    QSize sizeHint() const override { return {em(10), m_height}; }

protected:
    void updateGeometries() override
    {
        QListView::updateGeometries();
        const int height = contentsSize().height() + (2 * spacing());
        if (m_height != height) {
            m_height = height;
            updateGeometry();
        }
    }

private:
    int m_height = 0;
};

} // namespace

QWidget *makeCommandPanel(const Table &table, qreal scale)
{
    auto *list = new CommandList;
    auto *model = new QStringListModel(list);
    list->setObjectName("commandList");
    list->setAccessibleName(Text::tr("Commands"));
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
    list->setMinimumSize(em(10), em(2));
    list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    list->setFont(scaledFont(Face::Display, scale));
    const auto follow = [model, &table] { model->setStringList(viewOf(table).commands); };
    follow();
    QObject::connect(&table, &Table::viewChanged, list, follow);
    QBoxLayout *column = makeColumn({makeHeading(Text::tr("Commands"), Face::Display, 1.2), list,
                                     makeNote(GoodBoyText::tr("Requests made for safety never count."))});
    column->setStretch(1, 1);
    return new Panel(column);
}

QWidget *makeClock(const Table &table, qreal scale, Qt::Alignment alignment)
{
    QLabel *left = makeHeading({}, Face::Display, scale);
    left->setObjectName("countdown");
    QLabel *end = makeNote({}, "deadlineText");
    left->setAlignment(alignment);
    end->setAlignment(alignment);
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
            end->setText((timeUp ? GoodBoyText::tr("Time ran out on %1.") : GoodBoyText::tr("Ends on %1."))
                             .arg(words::dateAndTime(endsAt)));
        else
            end->setText(GoodBoyText::tr("End the game when you like."));
        return words::nextCountdownChange(table.clock().now(), endsAt);
    });
    return clock;
}

QWidget *makeEndButton(const Table &table, QAction *finish, const QKeySequence &earlyKey)
{
    const auto make = [finish](const QKeySequence &key) {
        Button *button =
            makeButton("finishButton", withoutAltKey(finish->iconText()), key, finish, [finish] { finish->trigger(); });
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
        return button;
    };
    Button *early = make(earlyKey);
    if (!earlyKey.isEmpty())
        early->makePrimary();
    Button *due = make({})->makePrimary();
    auto *both = new QWidget;
    both->setLayout(makeColumn({early, due}));
    const auto follow = [=, &table] {
        early->setVisible(!table.state().timeUp);
        due->setVisible(table.state().timeUp);
    };
    follow();
    QObject::connect(&table, &Table::stateChanged, both, follow);
    return both;
}

} // namespace goodcard::goodboy
