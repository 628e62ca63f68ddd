#include "core/common/MoveJson.h"

#include "core/common/Text.h"

namespace goodcard {

QString unknownMove(const QString &type)
{
    return FileText::tr("“%1” is not a move of this game.").arg(excerpt(type));
}

void Rename::fields(Fields &json)
{
    json.required("seat", seat, codec::SeatNumber());
    json.required("name", name, codec::String());
    json.optional("player", player, codec::UnlessEmpty<codec::String>());
}

void Join::fields(Fields &json)
{
    json.required("name", name, codec::String());
}

void Leave::fields(Fields &json)
{
    json.required("seat", seat, codec::SeatNumber());
    json.optional("to", to, codec::Maybe<codec::SeatNumber>());
}

void Rejoin::fields(Fields &json)
{
    json.required("seat", seat, codec::SeatNumber());
}

void Adjust::fields(Fields &json)
{
    json.required("seat", seat, codec::SeatNumber());
    json.required("by", by, codec::Number{-maxAdjustment, maxAdjustment});
}

void Look::fields(Fields &json)
{
    json.required("seat", seat, codec::SeatNumber());
    json.optional("readCard", readCard, codec::UnlessEmpty<codec::Flag>());
}

} // namespace goodcard
