#include "ui/common/Widgets.h"

#include "core/table/Table.h"
#include "ui/common/Art.h"
#include "ui/platform/ScreenReader.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>

namespace goodcard {

namespace {

/// A layout asks each of these many times over.
class PlainLabel : public QLabel {
public:
    QSize sizeHint() const override
    {
        return measured(0, [this] { return QLabel::sizeHint(); });
    }

    QSize minimumSizeHint() const override
    {
        return measured(0, [this] { return QLabel::minimumSizeHint(); });
    }

    int heightForWidth(int width) const override
    {
        return measured(width, [this, width] { return QLabel::heightForWidth(width); });
    }

private:
    template <class Work> std::invoke_result_t<Work> measured(int width, Work work) const
    {
        const QSize frame = size() - contentsRect().size();
        const QString details = QString::asprintf("%d/%d/%d/%d/%d/%d/%d", width, int(wordWrap()), minimumWidth(),
                                                  minimumHeight(), maximumWidth(), frame.width(), frame.height());
        return art::keptIfSlow(font(), text(), details, work);
    }
};

/// Enter would otherwise go to the page's primary button.
class PickKeys : public QObject {
public:
    PickKeys(QAbstractItemView *view, std::function<void(const QModelIndex &)> pick)
        : QObject(view)
        , m_view(view)
        , m_pick(std::move(pick))
    {
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        const int key = isKey ? static_cast<QKeyEvent *>(event)->key() : 0;
        if ((key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space)
            || !m_view->currentIndex().isValid())
            return false;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            m_pick(m_view->currentIndex());
        return true;
    }

private:
    QAbstractItemView *m_view;
    std::function<void(const QModelIndex &)> m_pick;
};

QBoxLayout *fillBox(QBoxLayout *layout, std::initializer_list<QWidget *> widgets)
{
    layout->setContentsMargins({});
    for (QWidget *widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel *makeText(const QString &text, const QString &name)
{
    auto *label = new PlainLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    // Left to itself, a label is as wide as its longest word, and a name may be one of 64 letters.
    label->setMinimumWidth(em(3));
    label->setText(text);
    return label;
}

QLabel *makeNote(const QString &text, const QString &name)
{
    QLabel *label = makeText(text, name);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel *makeHeading(const QString &text, Face face, qreal scale)
{
    QLabel *label = makeText(text);
    label->setFont(scaledFont(face, scale));
    return label;
}

void announce(QLabel *label)
{
    desktop::announce(label, label->text());
}

QBoxLayout *makeRow(std::initializer_list<QWidget *> widgets)
{
    return fillBox(new QHBoxLayout, widgets);
}

QBoxLayout *makeColumn(std::initializer_list<QWidget *> widgets)
{
    return fillBox(new QVBoxLayout, widgets);
}

QScrollArea *makeScroller(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    if (content) {
        area->setWidget(content);
        area->viewport()->setAutoFillBackground(false);
        content->setAutoFillBackground(false);
    }
    return area;
}

void clearLayout(QLayout *layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (item->layout())
            clearLayout(item->layout());
        discard(item->widget());
    }
}

void discard(QWidget *widget)
{
    if (!widget)
        return;
    widget->hide();
    widget->setParent(nullptr);
    widget->deleteLater();
}

void onPick(QAbstractItemView *view, const std::function<void(const QModelIndex &)> &pick)
{
    view->installEventFilter(new PickKeys(view, pick));
    view->viewport()->setCursor(Qt::PointingHandCursor);
    QObject::connect(view, &QAbstractItemView::clicked, view, pick);
}

void drawOnTime(const Table &table, QWidget *widget, const std::function<QDateTime()> &draw)
{
    auto *tick = new Alarm(table.clock(), widget);
    const auto redraw = [tick, draw] { tick->setFor(draw()); };
    QObject::connect(tick, &Alarm::rang, widget, redraw);
    QObject::connect(&table.clock(), &Clock::jumped, widget, redraw);
    QObject::connect(&table, &Table::stateChanged, widget, redraw);
    redraw();
}

Panel::Panel(QLayout *content, QWidget *parent)
    : QWidget(parent)
{
    content->setContentsMargins(em(0.9), em(0.8), em(0.9), em(0.8));
    setLayout(content);
}

void Panel::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.line);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), em(0.8), em(0.8));
}

Picture::Picture(QString drawing, qreal lines, QWidget *parent)
    : QWidget(parent)
    , m_drawing(std::move(drawing))
{
    setFixedSize(em(lines), em(lines));
}

void Picture::setDrawing(const QString &drawing)
{
    if (m_drawing != drawing) {
        m_drawing = drawing;
        update();
    }
}

void Picture::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_drawing == art::symbol(bestcard::Colour::Green))
        art::drawColour(painter, rect(), bestcard::Colour::Green);
    else
        art::draw(painter, rect(), m_drawing, Theme::of(palette()).ink);
}

} // namespace goodcard
