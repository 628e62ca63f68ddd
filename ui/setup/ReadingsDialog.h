#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace goodcard {

/// Shows the ways to read a pasted list, and calls `chosen` with one of them unless the host cancels.
void askWhichReading(QWidget *parent, const QList<QStringList> &readings,
                     const std::function<void(const QStringList &)> &chosen);

} // namespace goodcard
