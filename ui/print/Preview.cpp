#include "ui/print/Preview.h"

#include <QPainter>
#include <QStyle>
#include <QWheelEvent>

namespace goodcard::printing {

Preview::Preview(QWidget *parent)
    : QWidget(parent)
{
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    setMinimumSize(em(12), em(16));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Preview::setDocument(const Document &document)
{
    m_document = document;
    turnTo(m_first);
}

int Preview::pagesAcross() const
{
    // Two pages are worth showing a little smaller than one.
    const qreal pageWidth = height() * m_document.size().width() / m_document.size().height();
    return std::max(1, int(width() / (pageWidth * 0.85)));
}

void Preview::turnTo(int page)
{
    const int count = int(m_document.pages.size());
    const int across = pagesAcross();
    m_first = std::max(0, std::min(page, count - 1)) / across * across;
    m_pictures.clear();
    QStringList transcript;
    for (int index = m_first; index < std::min(count, m_first + across); ++index)
        m_pictures.append(pictureOf(index, transcript));
    setAccessibleDescription(transcript.join('\n'));
    update();
    emit turned();
}

void Preview::turn(int direction)
{
    turnTo(m_first + (direction * pagesAcross()));
}

QPixmap Preview::pictureOf(int page, QStringList &transcript) const
{
    const int across = std::min(pagesAcross(), int(m_document.pages.size()));
    const QSizeF room((qreal(width()) / across) - em(0.8), height() - em(0.4));
    const QSizeF size = m_document.size().scaled(room, Qt::KeepAspectRatio);
    QPixmap picture((size * devicePixelRatio()).toSize());
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(Qt::white);
    QPainter painter(&picture);
    const qreal scale = size.width() / m_document.size().width();
    painter.scale(scale, scale);
    Canvas canvas(painter, m_document.size(), &transcript);
    m_document.pages[page](canvas);
    return picture;
}

void Preview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    for (int index = 0; index < shownCount(); ++index) {
        const QSize size = m_pictures[index].deviceIndependentSize().toSize();
        const int pitch = size.width() + em(0.8);
        const QPoint corner(((width() - (pitch * shownCount()) + em(0.8)) / 2) + (index * pitch),
                            (height() - size.height()) / 2);
        const QRect page = QStyle::visualRect(layoutDirection(), rect(), {corner, size});
        painter.fillRect(page.adjusted(-1, -1, 2, 3), Theme::of(palette()).line);
        painter.drawPixmap(page.topLeft(), m_pictures[index]);
    }
}

void Preview::resizeEvent(QResizeEvent *)
{
    turnTo(m_first);
}

void Preview::wheelEvent(QWheelEvent *event)
{
    // A touchpad sends a notch in many small parts.
    m_wheeled += event->angleDelta().y();
    if (std::abs(m_wheeled) >= QWheelEvent::DefaultDeltasPerStep) {
        turn(m_wheeled < 0 ? 1 : -1);
        m_wheeled = 0;
    }
}

} // namespace goodcard::printing
