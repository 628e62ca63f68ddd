#include "ui/window/Caption.h"

#include "ui/common/Button.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QPainter>
#include <QRegularExpression>

namespace goodcard {

Caption::Caption(Room &room, QAction *lesson)
    : m_room(room)
    , m_line(makeText({}, "narration"))
    , m_lesson(new Button(lesson))
{
    m_lesson->setObjectName("takeLesson");
    m_line->setForegroundRole(QPalette::PlaceholderText);
    m_lesson->setFocusPolicy(Qt::TabFocus);
    QBoxLayout *row = makeRow({m_line, m_lesson});
    row->setStretch(0, 1);
    setLayout(row);
    setContentsMargins(em(), em(0.3), em(), 0);
    hide();
    connect(&room, &Room::narrated, this, &Caption::follow);
    connect(&room, &Room::stateChanged, this, &Caption::follow);
}

void Caption::setPage(QWidget *page)
{
    m_page = page;
    // After the page has followed the same signal.
    if (const Table *table = m_room.table())
        connect(table, &Table::stateChanged, page, [this] { follow(); });
    follow();
}

QString Caption::news() const
{
    QString line = m_room.narration();
    for (const char *name : {"heading", "sentence", "headline", "advice"}) {
        const QList<QLabel *> labels = m_page ? m_page->findChildren<QLabel *>(name) : QList<QLabel *>();
        for (const QLabel *label : labels) {
            if (label->isVisibleTo(m_page) && !label->text().isEmpty())
                line.remove(QRegularExpression(QRegularExpression::escape(label->text()) + "[.。]?"));
        }
    }
    return line.simplified();
}

void Caption::follow()
{
    const Table *table = m_room.state().isCovered() ? nullptr : m_room.table();
    setCoaching(table && table->state().practice);
    m_line->setText(news());
    m_lesson->setVisible(table && table->state().offersLesson());
    // A match keeps the room for a line, so that its page stays still. A lesson or a ceremony has its own words.
    setVisible(table || (!m_room.narration().isEmpty() && !m_room.state().isPerformance()));
}

void Caption::setCoaching(bool coaching)
{
    if (m_coaching == coaching)
        return;
    m_coaching = coaching;
    QPalette colours;
    if (coaching)
        colours.setColor(QPalette::PlaceholderText, Theme::of(palette()).onTag);
    m_line->setPalette(colours);
    m_line->setFont(coaching ? scaledFont(Face::Display, 1.15) : QFont());
    m_line->setContentsMargins(coaching ? QMargins(em(0.8), em(0.3), em(0.8), em(0.3)) : QMargins());
    m_line->setMinimumHeight(coaching ? (2 * m_line->fontMetrics().lineSpacing()) + em(0.6) : 0);
    update();
}

void Caption::paintEvent(QPaintEvent *)
{
    if (!m_coaching)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::of(palette()).tag);
    painter.drawRoundedRect(contentsRect(), em(0.6), em(0.6));
}

} // namespace goodcard
