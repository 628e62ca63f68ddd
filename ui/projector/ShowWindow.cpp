#include "ui/projector/ShowWindow.h"

#include "core/common/Text.h"
#include "ui/common/Keys.h"

#include <QKeyEvent>
#include <QPainter>

namespace goodcard::show {

ShowWindow::ShowWindow(Director &director)
    : m_director(director)
{
    setObjectName("stage");
    setWindowTitle(Text::tr("The show"));
    setAccessibleName(windowTitle());
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_QuitOnClose, false);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 180);
    m_idle.setSingleShot(true);
    connect(&m_idle, &QTimer::timeout, this, &ShowWindow::drawAhead);
    connect(&director.animator(), &Animator::frameDue, this, &ShowWindow::showFrame);
    connect(&director, &Director::blackOutChanged, this, [this] {
        showFrame();
        update();
    });
    showFrame();
}

void ShowWindow::showFrame()
{
    const QString transcript = m_director.isBlackedOut() ? QString() : m_director.animator().scene().transcript();
    if (transcript != accessibleDescription())
        setAccessibleDescription(transcript);
    if (!m_director.isBlackedOut())
        repaint();
}

void ShowWindow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Animator &animator = m_director.animator();
    if (m_director.isBlackedOut()) {
        painter.fillRect(rect(), Qt::black);
        return;
    }
    m_renderer.paint(painter, size() * devicePixelRatio(), animator.scene(), animator.ages());
    if (const Piece *piece = pointedAt()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(1);
        painter.scale(scale(), scale());
        painter.setPen(QPen(animator.scene().theme->green, 8));
        painter.drawRoundedRect(piece->box, 16, 16);
    }
    m_idle.start();
}

qreal ShowWindow::scale() const
{
    return height() / m_director.animator().scene().size.height();
}

const Piece *ShowWindow::pointedAt() const
{
    const Animator &animator = m_director.animator();
    if (!m_pointer || m_director.isBlackedOut())
        return nullptr;
    return animator.scene().buttonAt(*m_pointer / scale(), animator.ages());
}

void ShowWindow::drawAhead()
{
    const Animator &animator = m_director.animator();
    if (animator.isMoving() ? m_renderer.drawAhead(animator.scene(), animator.ages())
                            : m_renderer.rehearse(m_director.likelyNext()))
        m_idle.start();
}

void ShowWindow::resizeEvent(QResizeEvent *)
{
    m_director.setScreenSize(size());
}

void ShowWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->isAutoRepeat())
        return;
    Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    // Some keyboards need Shift for their digits and signs.
    if (event->key() > Qt::Key_Space && event->key() < Qt::Key_A)
        modifiers &= ~Qt::ShiftModifier;
    emit keyPressed(keyByPlace(*event).value_or(QKeyCombination(modifiers, Qt::Key(event->key()))));
}

void ShowWindow::mousePressEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    const Piece *piece = pointedAt();
    if (piece && event->button() == Qt::LeftButton)
        emit clicked(piece->button);
    else
        m_director.skip();
}

/// The second half of a double click would press whatever the first half brought up.
void ShowWindow::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!pointedAt())
        mousePressEvent(event);
}

void ShowWindow::mouseMoveEvent(QMouseEvent *event)
{
    const Piece *before = pointedAt();
    m_pointer = event->position();
    if (pointedAt() != before)
        update();
}

void ShowWindow::closeEvent(QCloseEvent *)
{
    emit closed();
}

} // namespace goodcard::show
