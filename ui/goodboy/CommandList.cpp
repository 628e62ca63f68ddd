#include "ui/goodboy/CommandList.h"

#include "ui/common/Theme.h"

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

} // namespace

CommandList::CommandList()
    : m_model(new QStringListModel(this))
{
    setObjectName("commandList");
    setAccessibleName(tr("Commands"));

    setModel(m_model);
    setItemDelegate(new CommandDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSpacing(em(0.15));
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(em(10), em(4.2));
}

void CommandList::setCommands(const QStringList &commands)
{
    if (m_model->stringList() != commands)
        m_model->setStringList(commands);
}

} // namespace goodcard::goodboy
