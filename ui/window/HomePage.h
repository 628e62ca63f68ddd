#pragma once

#include "ui/common/Desk.h"

#include <QWidget>

namespace goodcard {

/// The two games, the matches in progress and the finished ones.
class HomePage : public QWidget {
    Q_OBJECT
public:
    explicit HomePage(Desk &desk);
};

} // namespace goodcard
