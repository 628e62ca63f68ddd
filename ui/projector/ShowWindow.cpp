#include "ui/projector/ShowWindow.h"

#include <QKeyEvent>
#include <QPainter>
#include <QShortcut>

namespace goodcard::show {

ShowWindow::ShowWindow(Director &director)
    : m_director(director)
{
    setObjectName("stage");
    setWindowTitle(tr("The show"));
    setAccessibleName(windowTitle());
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_QuitOnClose, false);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 180);
    // With an Arabic or a Cyrillic layout, only a shortcut learns which Latin letter is on the key.
    for (int letter = Qt::Key_A; letter <= Qt::Key_Z; ++letter)
        (new QShortcut(QKeySequence(letter), this, this, [this, letter] {
            emit keyPressed(Qt::Key(letter));
        }))->setAutoRepeat(false);
    m_idle.setSingleShot(true);
    connect(&m_idle, &QTimer::timeout, this, &ShowWindow::drawAhead);
    connect(&director.animator(), &Animator::frameDue, this, &ShowWindow::showFrame);
    showFrame();
}

void ShowWindow::setBlackedOut(bool blackedOut)
{
    if (m_blackedOut == blackedOut)
        return;
    m_blackedOut = blackedOut;
    showFrame();
    update();
}

void ShowWindow::showFrame()
{
    const QString transcript = m_blackedOut ? QString() : m_director.animator().scene().transcript();
    if (transcript != accessibleDescription())
        setAccessibleDescription(transcript);
    if (!m_blackedOut)
        repaint();
}

void ShowWindow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Animator &animator = m_director.animator();
    if (m_blackedOut) {
        painter.fillRect(rect(), Qt::black);
        return;
    }
    m_renderer.paint(painter, size() * devicePixelRatio(), animator.scene(), animator.ages());
    m_idle.start();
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
    emit keyPressed(QKeyCombination(modifiers, Qt::Key(event->key())));
}

void ShowWindow::mousePressEvent(QMouseEvent *)
{
    m_director.skip();
}

void ShowWindow::closeEvent(QCloseEvent *)
{
    emit closed();
}

} // namespace goodcard::show
