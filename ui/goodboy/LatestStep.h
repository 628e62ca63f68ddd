#pragma once

#include "core/goodboy/Story.h"

#include <QVariantAnimation>
#include <QWidget>

namespace goodcard::goodboy {

/// The step that was told last, under its stamp and over its quote, for a room that has only the laptop to look at.
class LatestStep : public QWidget {
    Q_OBJECT
public:
    explicit LatestStep(bool reducedMotion);

    /// The stamp comes down if there is one more event than before.
    void setEvents(const QList<Event> &events, const QStringList &names);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintStamp(QPainter &painter, const QRectF &room) const;

    QVariantAnimation m_height; ///< Of the stamp above the paper, from 1 to 0.
    std::optional<qsizetype> m_count;
    QString m_stamp;
    QString m_sentence;
    QString m_quote;
};

} // namespace goodcard::goodboy
