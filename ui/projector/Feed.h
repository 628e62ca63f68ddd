#pragma once

#include "ui/projector/Renderer.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QThreadPool>
#include <QTimer>

namespace goodcard::show {

class Director;

/// The show as JPEGs, for browsers. A picture is drawn only when one is asked for, and once for all of them.
class Feed : public QObject {
    Q_OBJECT
public:
    static constexpr QSize size{1280, 720};

    struct Frame {
        QByteArray jpeg;
        qint64 serial = 0; ///< Differs whenever the picture does.
        qint64 asOf = -1; ///< How many of the `changes` it has in it.
    };

    Feed();
    ~Feed() override;
    Q_DISABLE_COPY_MOVE(Feed)

    bool isWatched() const { return m_watched; }
    void setWatched(bool watched);
    /// Until that director goes.
    void follow(Director &director);

    const Frame &frame() const { return m_frame; }
    /// How often the wall has changed.
    qint64 changes() const { return m_changes; }
    /// If the frame is behind the wall, has a new one drawn.
    void catchUp();

signals:
    void watchedChanged();
    /// The wall has changed, or there is a new frame.
    void advanced();

private:
    void draw();
    void drawAhead();
    void publish(const QByteArray &jpeg, qint64 asOf);

    QPointer<Director> m_director;
    Renderer m_renderer;
    Frame m_frame;
    qint64 m_changes = 0;
    bool m_watched = false;
    bool m_busy = false; ///< From `catchUp` until its frame is out.
    QElapsedTimer m_sinceDrawn;
    QTimer m_idle;
    QThreadPool m_encoder; ///< Last, so that its work ends while the rest still stands.
};

QByteArray toJpeg(const QImage &image);

} // namespace goodcard::show
