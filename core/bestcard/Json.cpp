#include "core/bestcard/Json.h"

#include "core/bestcard/Moves.h"
#include "core/common/Fields.h"
#include "core/common/Text.h"

namespace goodcard::bestcard {

namespace {

constexpr codec::Word<Card> cardCodec{cardWords};
constexpr codec::List<codec::Maybe<codec::Word<Card>>> cardsCodec{{cardCodec}};
constexpr codec::UnlessEmpty<codec::List<codec::Maybe<codec::Word<Colour>>>> coloursCodec{{{{colourWords}}}};

} // namespace

Result<Choice> ChoiceCodec::read(const QJsonValue &json, QLatin1String key)
{
    if (json.toInt() >= 1)
        return Choice::player(json.toInt() - 1);
    const QString word = json.toString().trimmed().toLower();
    if (word == u"centre" || word == u"center")
        return Choice::centre();
    if (word == u"no-vote")
        return Choice::noVote();
    if (word == u"none")
        return Choice::giveUp();
    //: The words in straight quotes are part of the file format and stay as they are.
    return failure(FileText::tr("“%1” takes a seat number, \"centre\", \"no-vote\" or \"none\".").arg(key));
}

QJsonValue ChoiceCodec::write(Choice choice)
{
    switch (choice.kind) {
    case Choice::Player: return choice.seat + 1;
    case Choice::Centre: return "centre";
    case Choice::NoVote: return "no-vote";
    case Choice::GiveUp: return "none";
    }
    return {};
}

void Deal::fields(Fields &json)
{
    json.required("noted", noted, cardsCodec);
    json.required("held", held, cardsCodec);
    json.required("centre", centre, cardCodec);
}

void Rules::fields(Fields &json)
{
    json.optional("target", target, codec::Number{1, maxTarget});
    json.optional("bestColour", bestColour, codec::Flag());
    json.optional("floorAtZero", floorAtZero, codec::Flag());
    json.optional("openBallots", openBallots, codec::Flag());
    json.optional("appDeals", appDeals, codec::UnlessEmpty<codec::Flag>());
    json.optional("drawColours", drawColours, codec::UnlessEmpty<codec::Flag>());
    json.optional("playOff", playOff, codec::UnlessEmpty<codec::Flag>());
}

void RuleChanges::fields(Fields &json)
{
    json.optional("target", target, codec::Maybe<codec::Number>{{1, maxTarget}});
    json.optional("bestColour", bestColour, codec::Maybe<codec::Flag>());
    json.optional("floorAtZero", floorAtZero, codec::Maybe<codec::Flag>());
    json.optional("playOff", playOff, codec::Maybe<codec::Flag>());
}

void Setup::fields(Fields &json)
{
    json.required("players", players, codec::List<codec::String>());
    json.optional("rules", rules, codec::Object<Rules>());
    json.optional("startsAt", startsAt, codec::Time());
}

void StartRound::fields(Fields &json)
{
    json.optional("green", green, codec::Maybe<codec::SeatNumber>());
    json.optional("colours", colours, coloursCodec);
    json.optional("deal", deal, codec::Maybe<codec::Object<Deal>>());
}

void Ballot::fields(Fields &json)
{
    json.required("seat", seat, codec::SeatNumber());
    json.required("for", choice, ChoiceCodec());
    json.optional("vote", vote, codec::Maybe<codec::Number>{{1}});
}

void Verdict::fields(Fields &json)
{
    json.required("for", choice, ChoiceCodec());
}

void Reveal::fields(Fields &json)
{
    json.optional("bestCard", bestCard, codec::Maybe<ChoiceCodec>());
}

void VoidRound::fields(Fields &json)
{
    json.optional("round", round, codec::Maybe<codec::Number>{{1}});
}

void CorrectRound::fields(Fields &json)
{
    json.required("round", round, codec::Number{1});
    json.required("verdict", verdict, ChoiceCodec());
    json.optional("bestCard", bestCard, codec::Maybe<ChoiceCodec>());
    json.optional("green", green, codec::Maybe<codec::SeatNumber>());
}

void SetTimer::fields(Fields &json)
{
    json.optional("endsAt", endsAt, codec::Time());
}

void SetBallots::fields(Fields &json)
{
    json.required("open", open, codec::Flag());
}

void SitOut::fields(Fields &json)
{
    json.required("seat", seat, codec::SeatNumber());
}

void SitIn::fields(Fields &json)
{
    json.required("seat", seat, codec::SeatNumber());
}

void SetRules::fields(Fields &json)
{
    json.required("rules", rules, codec::Object<RuleChanges>());
}

void ChangeVerdict::fields(Fields &json)
{
    json.required("for", choice, ChoiceCodec());
}

} // namespace goodcard::bestcard
