#pragma once

#include "core/table/Lobby.h"

#include <QStyledItemDelegate>

namespace goodcard {

/// Draws a line of the set-up: its seat number and name, its phone, and beside a known name who that is taken for,
/// with a link to say that it is someone else.
class SeatDelegate : public QStyledItemDelegate {
    Q_OBJECT
public:
    SeatDelegate(Lobby &lobby, QObject *parent);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;
    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override;

private:
    struct Boxes {
        QRect note;
        QRect link;
    };
    /// From left to right, whatever the language.
    static Boxes boxesIn(const QRect &line, const QString &note);

    Lobby &m_lobby;
};

} // namespace goodcard
