#pragma once

#include "tests/phones/Phone.h"

#include <QElapsedTimer>

namespace goodcard::test {

/// Asks for the show's pictures as its page does, one after another.
class Tv : public QObject {
public:
    struct Arrival {
        QByteArray jpeg;
        qint64 atMs = 0;
    };

    /// `url` is the room's.
    Tv(QUrl url, QByteArray name)
        : m_url(std::move(url))
        , m_name(std::move(name))
    {
        m_age.start();
        ask();
    }

    QImage picture() const { return pictures.isEmpty() ? QImage() : QImage::fromData(pictures.last().jpeg, "JPEG"); }

    QList<Arrival> pictures;
    int signsOfLife = 0;

private:
    void ask()
    {
        constexpr qsizetype mostBytesOfAPixel = 1000;
        auto *wire = new Wire(m_url);
        wire->setParent(this);
        connect(wire, &QTcpSocket::readChannelFinished, this, [this, wire] {
            const QByteArray answer = wire->readAll();
            wire->deleteLater();
            if (!answer.startsWith("HTTP/1.1 200"))
                return;
            const QByteArray jpeg = answer.mid(answer.indexOf("\r\n\r\n") + 4);
            if (jpeg.size() < mostBytesOfAPixel)
                ++signsOfLife;
            else
                pictures.append({jpeg, m_age.elapsed()});
            ask();
        });
        wire->write(wire->get(m_url.path().toLatin1() + "/show.jpg?screen=" + m_name));
        wire->flush();
    }

    QUrl m_url;
    QByteArray m_name;
    QElapsedTimer m_age;
};

} // namespace goodcard::test
