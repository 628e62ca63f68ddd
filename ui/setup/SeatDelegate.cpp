#include "ui/setup/SeatDelegate.h"

#include "ui/common/Art.h"
#include "ui/common/Widgets.h"
#include "ui/setup/LobbyModel.h"

#include <QKeyEvent>
#include <QPainter>

namespace goodcard {

namespace {

QFont noteFont()
{
    return scaledFont(Face::Body, 0.85);
}

QColor inkOf(const QStyleOptionViewItem &option)
{
    return option.palette.color(option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText
                                                                              : QPalette::Text);
}

QRect mirrored(const QStyleOptionViewItem &option, const QRect &box)
{
    return QStyle::visualRect(option.direction, option.rect, box);
}

} // namespace

SeatDelegate::SeatDelegate(Lobby &lobby, QObject *parent)
    : QStyledItemDelegate(parent)
    , m_lobby(lobby)
{
}

SeatDelegate::Boxes SeatDelegate::boxesIn(const QRect &line, const QString &note)
{
    const QFontMetrics metrics(noteFont());
    QRect link(0, line.top(), metrics.horizontalAdvance(tr("Someone else")) + em(0.8), line.height());
    link.moveRight(line.right() - em(1.8)); // The phone's place.
    QRect before(0, line.top(), metrics.horizontalAdvance(note) + em(0.4), line.height());
    before.moveRight(link.left());
    return {before, link};
}

void SeatDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const QString note = index.data(LobbyModel::NoteRole).toString();
    const int end = note.isEmpty() ? option->rect.right() - em(1.8) : boxesIn(option->rect, note).note.left();
    const QString text =
        QStringLiteral("  %1   %2")
            .arg(QString::number(index.row() + 1), isolated(index.data(LobbyModel::LabelRole).toString()));
    option->text = option->fontMetrics.elidedText(text, Qt::ElideMiddle, end - option->rect.left() - em(0.5));
}

void SeatDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    if (index.data(LobbyModel::HasPhoneRole).toBool()) {
        const QRect phone(option.rect.right() - em(1.6), option.rect.center().y() - em(0.7), em(1.4), em(1.4));
        art::draw(*painter, mirrored(option, phone), "marks/phone", inkOf(option));
    }

    const QString note = index.data(LobbyModel::NoteRole).toString();
    if (note.isEmpty())
        return;
    const Boxes boxes = boxesIn(option.rect, note);
    QFont font = noteFont();
    painter->save();
    painter->setPen(inkOf(option));
    painter->setFont(font);
    painter->drawText(mirrored(option, boxes.note), Qt::AlignCenter, note);
    font.setUnderline(true);
    painter->setFont(font);
    painter->drawText(mirrored(option, boxes.link), Qt::AlignCenter, tr("Someone else"));
    painter->restore();
}

bool SeatDelegate::editorEvent(QEvent *event, QAbstractItemModel *, const QStyleOptionViewItem &option,
                               const QModelIndex &index)
{
    const QString note = index.data(LobbyModel::NoteRole).toString();
    if (note.isEmpty())
        return false;
    if (event->type() == QEvent::KeyPress) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->key() == Qt::Key_Space && !key->isAutoRepeat())
            m_lobby.takeForSomeoneElse(index.row());
        return key->key() == Qt::Key_Space;
    }

    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    const QPoint point = static_cast<QMouseEvent *>(event)->position().toPoint();
    const bool isOnLink = mirrored(option, boxesIn(option.rect, note).link).contains(point);
    if (isOnLink && event->type() == QEvent::MouseButtonPress)
        m_lobby.takeForSomeoneElse(index.row());
    // The press goes on to select the line. A double click counts once, and opens no editor.
    return isOnLink && event->type() == QEvent::MouseButtonDblClick;
}

/// A view fills its open editor again whenever the line changes, as it does when a guest arrives.
void SeatDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    if (!editor->isVisible())
        QStyledItemDelegate::setEditorData(editor, index);
}

QSize SeatDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const
{
    return {em(5), em(1.75)};
}

} // namespace goodcard
