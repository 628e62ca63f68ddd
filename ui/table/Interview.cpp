#include "ui/table/Interview.h"

#include "ui/table/Table.h"

namespace goodcard {

using goodboy::EntryKind;
using goodboy::Fact;

Interview::Interview(Table &table, Seat seat)
    : QObject(&table)
    , m_table(table)
    , m_seat(seat)
{
}

goodboy::SeatView Interview::view() const
{
    return std::get<goodboy::SeatView>(m_table.seatView(m_seat));
}

Interview::Question Interview::question() const
{
    return m_table.state().seats.value(m_seat).briefed ? m_question : Briefing;
}

std::array<Interview::Answer, 3> Interview::answers() const
{
    switch (question()) {
    case Briefing: return {StartsWithMe, StartsElsewhere, Later};
    case HadIt: return {Yes, No, Later};
    case WhatHappened:
    case Who: return {Caught, Found, StillMine};
    case CameBack: return {Yes, No, TakeBack};
    case Card:
    case EntryToCome: break;
    }
    return {Caught, Found, Done};
}

std::optional<Fact> Interview::entry() const
{
    const QList<Fact> entries = view().entries;
    const auto found = std::ranges::find(entries, m_entry, &Fact::entry);
    return found == entries.end() ? std::nullopt : std::optional(*found);
}

Attempt Interview::answer(Answer answer)
{
    switch (answer) {
    case StartsWithMe:
    case StartsElsewhere:
        if ((answer == StartsWithMe) != view().firstHandler)
            return Refusal::BriefingMisread;
        m_table.markBriefed(m_seat);
        return moveOn(HadIt);
    case Yes: return moveOn(WhatHappened);
    case Caught:
    case Found: m_kind = answer == Caught ? EntryKind::Catch : EntryKind::Challenge; return moveOn(Who);
    // The reading is on record before the card is shown.
    case StillMine: return view().handler ? moveOn(Card, m_table.attempt(Look{m_seat})) : moveOn(EntryToCome);
    case TakeBack: return moveOn(HadIt, m_table.attempt(goodboy::Withdraw{m_seat, m_entry}));
    case Back: return moveOn(m_question == Who && !m_correcting ? WhatHappened : HadIt);
    case No:
    case Done: m_question = HadIt; break;
    case Later: break;
    }
    emit ended(answer != Later);
    return {};
}

Attempt Interview::name(Seat other)
{
    if (const std::optional<Fact> former = m_correcting ? entry() : std::nullopt) {
        goodboy::Amend amend = amendOf(*former);
        amend.kind = m_kind;
        amend.other = other;
        return moveOn(HadIt, m_table.attempt(amend));
    }
    const Attempt written = m_table.attemptJson(writeEntry(m_kind, m_seat, other));
    if (written)
        m_entry = std::ranges::max(view().entries, {}, &Fact::entry).entry;
    return moveOn(CameBack, written);
}

void Interview::correct(const Fact &entry)
{
    m_entry = entry.entry;
    m_kind = entryKindOf(entry);
    m_correcting = true;
    moveOn(Who);
}

Attempt Interview::describe(const Fact &entry, const goodboy::Details &details)
{
    goodboy::Amend amend = amendOf(entry);
    amend.details = details;
    if (!m_table.state().goodBoy()->rules.followCard && details.happenedAt.isValid())
        amend.when = std::exchange(amend.details.happenedAt, {});
    return amend.when == entry.at && amend.details == entry.details ? Attempt() : m_table.attempt(amend);
}

void Interview::pause()
{
    if (m_question == Card || m_question == EntryToCome)
        moveOn(HadIt);
}

Attempt Interview::moveOn(Question question, const Attempt &attempt)
{
    if (attempt) {
        m_question = question;
        m_correcting = m_correcting && question == Who;
        emit changed();
    }
    return attempt;
}

} // namespace goodcard
