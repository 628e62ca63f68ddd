#include "ui/window/MatchList.h"

#include "ui/common/Art.h"
#include "ui/window/Actions.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPixmapCache>
#include <QStyledItemDelegate>

namespace goodcard {

namespace {

/// Cached, since every row repeats it.
QPixmap markOf(GameKind game, const Theme &theme, qreal pixels)
{
    const QString name = game == GameKind::GoodBoy ? "marks/paw" : "cards/kite";
    const QColor ink = game == GameKind::GoodBoy ? theme.redInk : theme.greenInk;
    const QString key = name + ink.name() + '/' + QString::number(pixels);
    QPixmap mark;
    if (!QPixmapCache::find(key, &mark)) {
        mark = QPixmap(QSizeF(pixels, pixels).toSize());
        mark.fill(Qt::transparent);
        QPainter painter(&mark);
        art::draw(painter, mark.rect(), name, ink);
        painter.end();
        QPixmapCache::insert(key, mark);
    }
    return mark;
}

class MatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return {em(10), em(3.1)}; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Theme &theme = Theme::of(option.palette);
        const auto game = GameKind(index.data(MatchListModel::GameRole).toInt());
        const auto placed = [&](const QRect &box) { return QStyle::visualRect(option.direction, option.rect, box); };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & (QStyle::State_HasFocus | QStyle::State_MouseOver)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.ink, 2) : QPen(Qt::NoPen));
            painter->setBrush(theme.background);
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), em(0.5), em(0.5));
        }
        const QRect icon(option.rect.topLeft() + QPoint(em(0.4), em(0.4)), QSize(em(2.3), em(2.3)));
        painter->drawPixmap(placed(icon), markOf(game, theme, icon.width() * painter->device()->devicePixelRatio()));
        QRect line(icon.right() + em(0.6), icon.top() - em(0.1), option.rect.width() - em(3.8), em(1.3));
        painter->setPen(theme.ink);
        painter->setFont(scaledFont(faceOf(game), 1.25));
        art::drawLine(*painter, placed(line), Qt::AlignVCenter | Qt::AlignLeading, index.data().toString());
        line.translate(0, em(1.2));
        painter->setPen(theme.muted);
        painter->setFont(option.font);
        art::drawLine(*painter, placed(line), Qt::AlignVCenter | Qt::AlignLeading,
                      index.data(MatchListModel::WhenRole).toString());
        painter->restore();
    }
};

} // namespace

MatchList::MatchList(Desk &desk, Room &room, Library &library, Archive::Filter filter, const QString &whenEmpty)
    : m_room(room)
    , m_library(library)
    , m_matches(library, filter)
    , m_whenEmpty(whenEmpty)
{
    connect(&m_matches, &MatchListModel::failed, &desk, &Desk::fail);
    m_matches.fetchMore({});
    setModel(&m_matches);
    setItemDelegate(new MatchDelegate(this));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &MatchList::clicked, this,
            [this](const QModelIndex &index) { m_room.open(m_matches.at(index.row()).id); });
}

void MatchList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_matches.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::of(palette()).muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
}

void MatchList::keyPressEvent(QKeyEvent *event)
{
    const bool opens = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!currentIndex().isValid() || (!opens && event->key() != Qt::Key_Delete)) {
        QListView::keyPressEvent(event);
        return;
    }
    const Listing listing = m_matches.at(currentIndex().row());
    if (opens)
        m_room.open(listing.id);
    else
        askToDelete(this, m_library, listing.id, listing.game, labelsFor(listing.players));
}

} // namespace goodcard
