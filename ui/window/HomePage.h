#pragma once
#include "ui/common/Desk.h"
#include <QWidget>
namespace goodcard {
class HomePage : public QWidget {
public:
    explicit HomePage(Desk &) { }
};
} // namespace goodcard
