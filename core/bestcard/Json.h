#pragma once

#include "core/bestcard/Cards.h"
#include "core/common/Codecs.h"

namespace goodcard::bestcard {

/// A seat, "centre", "no-vote" or "none".
struct ChoiceCodec {
    using Value = Choice;
    static Result<Choice> read(const QJsonValue &json, QLatin1String key);
    static QJsonValue write(Choice choice);
};

} // namespace goodcard::bestcard
