#include "core/bestcard/Moves.h"

namespace goodcard::bestcard {

RuleChanges RuleChanges::between(const Rules &before, const Rules &after)
{
    const auto change = [&](auto Rules::*rule) {
        return before.*rule == after.*rule ? std::nullopt : std::optional(after.*rule);
    };
    return {change(&Rules::target), change(&Rules::bestColour), change(&Rules::floorAtZero), change(&Rules::playOff)};
}

RuleChanges RuleChanges::allOf(const Rules &rules)
{
    return {rules.target, rules.bestColour, rules.floorAtZero, rules.playOff};
}

Rules RuleChanges::appliedTo(Rules rules) const
{
    rules.target = target.value_or(rules.target);
    rules.bestColour = bestColour.value_or(rules.bestColour);
    rules.floorAtZero = floorAtZero.value_or(rules.floorAtZero);
    rules.playOff = playOff.value_or(rules.playOff);
    return rules;
}

} // namespace goodcard::bestcard
