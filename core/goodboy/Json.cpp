#include "core/common/MoveJson.h"
#include "core/goodboy/Moves.h"

#include <array>

namespace goodcard::goodboy {

constexpr std::array entryKindWords{"catch", "challenge"};

void Rules::fields(Fields &json)
{
    json.optional("marksToLose", marksToLose, codec::Number{1, maxMarksToLose});
    json.optional("secret", secret, codec::Flag());
    json.optional("paper", paper, codec::UnlessEmpty<codec::Flag>());
    json.optional("catchesBreakTies", catchesBreakTies, codec::Flag());
    json.optional("followCard", followCard, codec::UnlessEmpty<codec::Flag>());
    json.optional("onHonour", onHonour, codec::UnlessEmpty<codec::Flag>());
    json.optional("openStart", openStart, codec::UnlessEmpty<codec::Flag>());
}

void Details::fields(Fields &json)
{
    json.optional("command", command, codec::UnlessEmpty<codec::String>());
    json.optional("quote", quote, codec::UnlessEmpty<codec::String>());
    json.optional("happenedAt", happenedAt, codec::Time());
}

void Setup::fields(Fields &json)
{
    json.required("players", players, codec::List<codec::String>());
    json.optional("rules", rules, codec::Object<Rules>());
    json.required("firstHandler", firstHandler, codec::SeatNumber());
    json.optional("commands", commands, codec::Maybe<codec::List<codec::String>>());
    json.optional("startsAt", startsAt, codec::Time());
    json.optional("endsAt", endsAt, codec::Time());
}

void Catch::fields(Fields &json)
{
    json.required("by", by, codec::SeatNumber());
    json.required("victim", victim, codec::SeatNumber());
    details.fields(json);
}

void Challenge::fields(Fields &json)
{
    json.required("holder", holder, codec::SeatNumber());
    json.required("challenger", challenger, codec::SeatNumber());
    details.fields(json);
}

QJsonObject writeEntry(EntryKind kind, Seat author, Seat other, const QDateTime &at, const QString &ref,
                       const Details &details)
{
    return kind == EntryKind::Catch ? writeMove(Catch{author, other, details}, at, ref)
                                    : writeMove(Challenge{author, other, details}, at, ref);
}

void Amend::fields(Fields &json)
{
    json.required("author", author, codec::SeatNumber());
    json.optional("entry", entry, codec::Maybe<codec::Number>{{1}});
    json.required("kind", kind, codec::Word<EntryKind>{entryKindWords});
    json.required("other", other, codec::SeatNumber());
    json.required("when", when, codec::Time());
    details.fields(json);
}

void Withdraw::fields(Fields &json)
{
    json.required("author", author, codec::SeatNumber());
    json.required("entry", entry, codec::Number{1});
}

void Dispute::fields(Fields &json)
{
    json.required("author", author, codec::SeatNumber());
    json.required("entry", entry, codec::Number{1});
}

void Uphold::fields(Fields &json)
{
    json.required("author", author, codec::SeatNumber());
    json.required("entry", entry, codec::Number{1});
}

void HandOver::fields(Fields &json)
{
    json.required("to", to, codec::SeatNumber());
}

void Totals::fields(Fields &json)
{
    json.required("marks", marks, codec::List<codec::Number>{{0, maxMarksToLose}});
    json.optional("catches", catches, codec::UnlessEmpty<codec::List<codec::Number>>());
}

void SetDeadline::fields(Fields &json)
{
    json.optional("endsAt", endsAt, codec::Time());
}

void SetCommands::fields(Fields &json)
{
    json.required("commands", commands, codec::List<codec::String>());
}

void RuleChanges::fields(Fields &json)
{
    json.optional("catchesBreakTies", catchesBreakTies, codec::Maybe<codec::Flag>());
}

void SetRules::fields(Fields &json)
{
    json.required("rules", rules, codec::Object<RuleChanges>());
}

void PinReset::fields(Fields &json)
{
    json.required("seat", seat, codec::SeatNumber());
    json.required("witnesses", witnesses, codec::List<codec::SeatNumber>());
}

void Tell::fields(Fields &json)
{
    json.required("kind", kind, codec::Word<EntryKind>{entryKindWords});
    json.optional("author", author, codec::Maybe<codec::SeatNumber>());
    json.required("other", other, codec::SeatNumber());
    json.optional("command", command, codec::UnlessEmpty<codec::String>());
    json.optional("quote", quote, codec::UnlessEmpty<codec::String>());
}

void Untell::fields(Fields &json)
{
    json.optional("step", step, codec::Maybe<codec::Number>{{1}});
}

void Retell::fields(Fields &json)
{
    json.required("step", step, codec::Number{1});
    json.optional("command", command, codec::UnlessEmpty<codec::String>());
    json.optional("quote", quote, codec::UnlessEmpty<codec::String>());
}

} // namespace goodcard::goodboy
