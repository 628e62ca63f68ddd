#pragma once

#include "core/common/Fields.h"
#include "core/common/Moves.h"

#include <variant>

namespace goodcard {

/// A game's move with the fields that any move may carry.
template <class Move> struct Stamped {
    Move move;
    QDateTime at;
    QString ref; ///< The sender's own name for the move, by which a repeat is known.
};

QString unknownMove(const QString &type);

template <class M> QJsonObject writeMove(M move, QDateTime at = {}, QString ref = {})
{
    Fields json;
    QString type = QString::fromLatin1(M::type);
    json.required("type", type, codec::String());
    move.fields(json);
    json.optional("at", at, codec::Time());
    json.optional("ref", ref, codec::UnlessEmpty<codec::String>());
    return json.object();
}

template <class Move> QJsonObject writeStamped(const Stamped<Move> &stamped)
{
    return std::visit([&](const auto &move) { return writeMove(move, stamped.at, stamped.ref); }, stamped.move);
}

/// Reads whichever alternative of the variant `Move` the object's "type" names.
template <class Move> Result<Stamped<Move>> readMove(const QJsonObject &object)
{
    Fields json(object);
    QString type;
    Stamped<Move> stamped;
    json.required("type", type, codec::String());
    json.optional("at", stamped.at, codec::Time());
    json.optional("ref", stamped.ref, codec::String());
    const auto readIfNamed = [&]<class M>(std::type_identity<M>) {
        if (type.compare(QLatin1String(M::type), Qt::CaseInsensitive) != 0)
            return false;
        stamped.move.template emplace<M>().fields(json);
        return true;
    };
    const bool known = [&]<class... M>(std::type_identity<std::variant<M...>>) {
        return (readIfNamed(std::type_identity<M>()) || ...);
    }(std::type_identity<Move>());
    if (!json.error().isEmpty())
        return failure(json.error());
    if (!known)
        return failure(unknownMove(type));
    return stamped;
}

} // namespace goodcard
