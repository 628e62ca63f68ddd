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

    void setBlackedOut(bool blackedOut);

signals:
    void keyPressed(QKeyCombination key);
    void closed();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void showFrame();
    void drawAhead();

    Director &m_director;
    Renderer m_renderer;
    QTimer m_idle;
    bool m_blackedOut = false;
};

} // namespace goodcard::show
