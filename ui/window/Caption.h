#pragma once

#include "core/table/Room.h"
#include "ui/common/Desk.h"

#include <QPointer>
#include <QWidget>

class QLabel;

namespace goodcard {

/// The narrator's line in writing, and the way to the lesson for a table with new players.
class Caption : public QWidget {
    Q_OBJECT
public:
    Caption(Room &room, QAction *lesson);
    /// The line leaves out what this page says itself.
    void setPage(QWidget *page);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void follow();
    QString news() const;
    /// A practice match has a coach, whose line is what the player reads first.
    void setCoaching(bool coaching);

    Room &m_room;
    QPointer<QWidget> m_page;
    QLabel *m_line;
    QWidget *m_lesson;
    bool m_coaching = false;
};

} // namespace goodcard
