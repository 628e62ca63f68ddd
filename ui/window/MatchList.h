#pragma once

#include "core/table/Room.h"
#include "ui/common/Desk.h"
#include "ui/window/MatchListModel.h"

#include <QListView>

namespace goodcard {

/// A click or Enter opens a match, and Delete asks to delete it.
class MatchList : public QListView {
    Q_OBJECT
public:
    /// `whenEmpty` is shown in place of no rows.
    MatchList(Desk &desk, Room &room, Library &library, Archive::Filter filter, const QString &whenEmpty);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Room &m_room;
    Library &m_library;
    MatchListModel m_matches;
    QString m_whenEmpty;
};

} // namespace goodcard
