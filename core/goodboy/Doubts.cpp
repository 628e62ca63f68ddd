#include "core/goodboy/Doubts.h"

namespace goodcard::goodboy {

Attempt checkLikely(const PublicView &view, Seat author, Seat other)
{
    if (!view.card || !view.card->handler)
        return {};
    if (view.card->handler != author)
        return {Refusal::CardIsElsewhere, view.names.value(*view.card->handler)};
    if (view.card->standings.value(other).out)
        return {Refusal::AlreadyOut, view.names.value(other)};
    return {};
}

} // namespace goodcard::goodboy
