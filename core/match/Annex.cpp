#include "core/match/Annex.h"

#include "core/common/Fields.h"
#include "core/common/Moves.h"

#include <QJsonDocument>

namespace goodcard {

namespace {

constexpr auto matchRow = "match";
/// The archive removes a row that ends in "/N" along with seat N.
constexpr QStringView seatRow = u"seat/";

constexpr codec::Number anyNumber{-1, std::numeric_limits<int>::max()};

/// For hashes, which are spelt in ASCII.
struct HashCodec {
    using Value = QByteArray;
    static Result<QByteArray> read(const QJsonValue &json, QLatin1String) { return json.toString().toLatin1(); }
    static QJsonValue write(const QByteArray &bytes) { return QString::fromLatin1(bytes); }
};

struct MoveCodec {
    static Result<QJsonObject> read(const QJsonValue &json, QLatin1String) { return json.toObject(); }
    static QJsonValue write(const QJsonObject &move) { return move; }
};

template <class T> QByteArray encoded(const T &value)
{
    return QJsonDocument(codec::Object<T>().write(value).toObject()).toJson(QJsonDocument::Compact);
}

/// Takes every field that can be read.
template <class T> T decoded(const QByteArray &row)
{
    Fields json(QJsonDocument::fromJson(row).object());
    T value;
    value.fields(json);
    return value;
}

} // namespace

void SeatAnnex::setPhone(const QByteArray &next)
{
    if (next == phone)
        return;
    formerPhone = phone;
    phone = next;
    restingPhone.clear();
}

void SeatAnnex::fields(Fields &json)
{
    static constexpr std::array calls{"at-rest", "called", "skipped"};
    json.optional("pin", pin, codec::UnlessEmpty<HashCodec>());
    json.optional("formerPin", formerPin, codec::UnlessEmpty<HashCodec>());
    json.optional("pinChosenAt", pinChosenAt, codec::Time());
    json.optional("wrongPins", wrongPins, codec::UnlessEmpty<codec::Number>());
    json.optional("wrongPinAt", wrongPinAt, codec::Time());
    json.optional("phone", phone, codec::UnlessEmpty<HashCodec>());
    json.optional("formerPhone", formerPhone, codec::UnlessEmpty<HashCodec>());
    json.optional("restingPhone", restingPhone, codec::UnlessEmpty<HashCodec>());
    json.optional("checkIn", checkIn, codec::Word<Call>{calls});
    json.optional("briefed", briefed, codec::UnlessEmpty<codec::Flag>());
}

bool Queued::isJoin() const
{
    return move[u"type"] == QLatin1String(Join::type) || returnsTo();
}

QJsonObject Queued::returnOf(Seat seat, const QString &name)
{
    return {{"type", Rejoin::type}, {"seat", seat + 1}, {"name", name}};
}

std::optional<Seat> Queued::returnsTo() const
{
    if (move[u"type"] != QLatin1String(Rejoin::type))
        return {};
    return move[u"seat"].toInt() - 1;
}

void Queued::fields(Fields &json)
{
    static constexpr std::array stages{"asked", "declined", "waiting", "made", "taken-back"};
    json.required("stage", stage, codec::Word<Stage>{stages});
    json.optional("move", move, MoveCodec());
    json.optional("seat", seat, codec::Maybe<codec::SeatNumber>());
    json.optional("player", player, codec::Object<SeatAnnex>());
    json.optional("promised", promised, codec::Flag());
    json.optional("named", named, codec::Flag());
    json.optional("depth", depth, anyNumber);
}

void Bookmark::fields(Fields &json)
{
    json.required("question", question, anyNumber);
    json.required("subject", subject, anyNumber);
    json.required("steps", steps, anyNumber);
    json.required("checkFrom", checkFrom, anyNumber);
}

void Reminded::fields(Fields &json)
{
    json.optional("deadline", deadline, codec::Time());
    json.optional("due", due, codec::Time());
    json.optional("rangAt", rangAt, codec::Time());
}

void Backing::fields(Fields &json)
{
    json.required("proposal", proposal, anyNumber);
    json.required("seat", seat, anyNumber);
}

void Annex::fields(Fields &json)
{
    json.optional("queue", queue, codec::List<codec::Object<Queued>>());
    json.optional("lostPhones", lostPhones, codec::List<HashCodec>());
    json.optional("hasNewPlayers", hasNewPlayers, codec::Flag());
    json.optional("looksSkippedIn", looksSkippedIn, anyNumber);
    json.optional("backings", backings, codec::List<codec::Object<Backing>>());
    json.optional("ledByPhones", ledByPhones, codec::Flag());
    json.optional("telling", telling, codec::Maybe<codec::Object<Bookmark>>());
    json.optional("reminded", reminded, codec::Maybe<codec::Object<Reminded>>());
}

QString Annex::rowOfSeat(Seat seat)
{
    return seatRow.toString() + QString::number(seat + 1);
}

Annex Annex::from(const AnnexRows &rows)
{
    Annex annex = rows.contains(matchRow) ? decoded<Annex>(rows.value(matchRow)) : annexOfVersion1(rows);
    annex.untold = rows.contains(untoldRow);
    annex.putAway = rows.contains(putAwayRow);
    for (auto row = rows.cbegin(); row != rows.cend(); ++row) {
        if (row.key().startsWith(seatRow))
            annex.seats.insert(row.key().sliced(seatRow.size()).toInt() - 1, decoded<SeatAnnex>(row.value()));
    }
    return annex;
}

AnnexRows Annex::rows() const
{
    AnnexRows rows{{matchRow, encoded(*this)}};
    if (untold)
        rows.insert(untoldRow, "1");
    if (putAway)
        rows.insert(putAwayRow, "1");
    for (auto seat = seats.cbegin(); seat != seats.cend(); ++seat)
        rows.insert(rowOfSeat(seat.key()), encoded(seat.value()));
    return rows;
}

} // namespace goodcard
