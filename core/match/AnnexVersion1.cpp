#include "core/match/Annex.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace goodcard {

namespace {

QDateTime timeOfSeconds(const QByteArray &seconds)
{
    return QDateTime::fromSecsSinceEpoch(seconds.toLongLong()).toUTC();
}

/// Of a row such as "pin/3".
void readSeatRow(SeatAnnex &seat, const QString &kind, const QByteArray &value)
{
    if (kind == u"pin") {
        seat.pin = value;
    } else if (kind == u"former-pin") {
        seat.formerPin = value;
    } else if (kind == u"phone") {
        seat.phone = value;
    } else if (kind == u"briefed") {
        seat.briefed = true;
    } else if (kind == u"wrong-pins") {
        const QByteArrayList countAndTime = value.split(':');
        seat.wrongPins = countAndTime.value(0).toInt();
        seat.wrongPinAt = timeOfSeconds(countAndTime.value(1));
    }
}

} // namespace

Annex annexOfVersion1(const AnnexRows &rows)
{
    Annex annex{.hasNewPlayers = rows.contains("new-players"), .looksSkippedIn = rows.value("looks-skipped").toInt()};
    for (auto row = rows.cbegin(); row != rows.cend(); ++row) {
        if (const int number = row.key().section('/', 1).toInt(); number > 0)
            readSeatRow(annex.seats[number - 1], row.key().section('/', 0, 0), row.value());
    }

    const QByteArray calls = rows.value("check-in");
    for (Seat seat = 0; seat < calls.size(); ++seat) {
        if (calls[seat] != '-')
            annex.seats[seat].checkIn = calls[seat] == 'c' ? SeatAnnex::Called : SeatAnnex::Skipped;
    }

    const QJsonArray waiting = QJsonDocument::fromJson(rows.value("next-round")).array();
    for (const auto move : waiting)
        annex.queue.append({.stage = Queued::Waiting, .move = move.toObject(), .promised = true, .named = true});
    if (rows.contains("lost-phones"))
        annex.lostPhones = rows.value("lost-phones").split(' ');
    if (const QByteArrayList given = rows.value("reminded").split(':'); given.size() >= 2)
        annex.reminded = {timeOfSeconds(given[0]), timeOfSeconds(given[1]), timeOfSeconds(given.value(2))};
    return annex;
}

} // namespace goodcard
