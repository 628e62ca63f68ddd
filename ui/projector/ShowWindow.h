#pragma once

#include "ui/projector/Director.h"
#include "ui/projector/Renderer.h"

#include <QWidget>

namespace goodcard::show {

/// The show's window.
class ShowWindow : public QWidget {
    Q_OBJECT
public:
    explicit ShowWindow(Director &director);

    const Scene &scene() const { return m_director.animator().scene(); }

signals:
    void keyPressed(QKeyCombination key);
    /// A click on what stands for that button of the laptop's page.
    void clicked(const QString &button);
    void closed();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void showFrame();
    void drawAhead();
    qreal scale() const;
    /// The button under the pointer, or null.
    const Piece *pointedAt() const;

    Director &m_director;
    Renderer m_renderer;
    QTimer m_idle;
    std::optional<QPointF> m_pointer;
};

} // namespace goodcard::show
