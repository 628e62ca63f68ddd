#pragma once

#include "ui/common/Theme.h"

#include <QLabel>

class QAbstractItemView;
class QBoxLayout;
class QScrollArea;

// Small building blocks of the window's pages.
namespace goodcard {

class Table;

/// Plain text that wraps, so that a name is never taken for markup.
QLabel *makeText(const QString &text = {}, const QString &name = {});
/// The same in the quieter ink.
QLabel *makeNote(const QString &text = {}, const QString &name = {});
QLabel *makeHeading(const QString &text, Face face = Face::Display, qreal scale = 1.6);

/// Has a screen reader say a label that has changed.
void announce(QLabel *label);

/// Widgets side by side. A null one is a stretch.
QBoxLayout *makeRow(std::initializer_list<QWidget *> widgets);
/// Widgets from top to bottom. A null one is a stretch.
QBoxLayout *makeColumn(std::initializer_list<QWidget *> widgets);
/// Without a frame, a background or a stop of Tab of its own. `content` may be null.
QScrollArea *makeScroller(QWidget *content);
/// Empties a layout. Its widgets go at once for the user and for `findChild`, so one of them may be the caller.
void clearLayout(QLayout *layout);
/// The same for one widget.
void discard(QWidget *widget);

/// Runs `pick` for a click on a cell of the view, and for Enter or Space on its current one.
void onPick(QAbstractItemView *view, const std::function<void(const QModelIndex &)> &pick);

/// Runs `draw` now, whenever the table changes or the clock jumps, and at the time that it returns, if any.
void drawOnTime(const Table &table, QWidget *widget, const std::function<QDateTime()> &draw);

/// A rounded sheet that groups what belongs together.
class Panel : public QWidget {
    Q_OBJECT
public:
    explicit Panel(QLayout *content, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// One of the drawings, as decoration, `lines` of text high.
class Picture : public QWidget {
    Q_OBJECT
public:
    Picture(QString drawing, qreal lines, QWidget *parent = nullptr);
    void setDrawing(const QString &drawing);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_drawing;
};

} // namespace goodcard
