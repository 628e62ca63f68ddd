#pragma once

#include "ui/table/TableState.h"

#include <QJsonObject>

// What a phone is sent: finished sentences and the moves on offer, made from views and nothing else.
namespace goodcard::phones {

QJsonObject playScreen(const bestcard::SeatView &view, const TableState &state);
QJsonObject playScreen(const goodboy::SeatView &view, bool briefed);
QJsonObject resultScreen(const bestcard::FinalView &view, Seat seat);
QJsonObject resultScreen(const goodboy::FinalView &view, Seat seat);
/// While the laptop is still telling the result.
QJsonObject suspenseScreen();

} // namespace goodcard::phones
