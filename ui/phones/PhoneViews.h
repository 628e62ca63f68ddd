#pragma once

#include "core/table/TableState.h"

#include <QJsonObject>

// What a phone is sent: finished sentences and the moves on offer, made from views and nothing else.
namespace goodcard::phones {

QJsonObject playScreen(const bestcard::SeatView &view, const TableState &state);
QJsonObject playScreen(const goodboy::SeatView &view, bool briefed);
QJsonObject resultScreen(const bestcard::FinalView &view, Seat seat);
QJsonObject resultScreen(const goodboy::FinalView &view, Seat seat);
/// Adds to either screen of best card! what that player can call for or do, and in practice the coach.
void addOffers(QJsonObject &screen, const bestcard::SeatView &view, const TableState &state, const QDateTime &now);
/// What the wall shows of Good Boy! from the announcement of the end until the winners, and during the story.
/// `seat` is the phone's own, if it has one.
std::optional<QJsonObject> tellingPart(const TableState &state, std::optional<Seat> seat);

} // namespace goodcard::phones
