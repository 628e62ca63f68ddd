#pragma once

#include "core/table/Room.h"
#include "ui/common/Desk.h"

#include <QWidget>

namespace goodcard {

/// The two games, the matches in progress and the finished ones.
class HomePage : public QWidget {
    Q_OBJECT
public:
    HomePage(Desk &desk, Room &room, Library &library);

signals:
    void gameChosen(goodcard::GameKind game);
};

} // namespace goodcard
