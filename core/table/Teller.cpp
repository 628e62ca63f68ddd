#include "core/table/Teller.h"

#include "core/table/Table.h"

namespace goodcard {

using goodboy::EntryKind;
using goodboy::Fact;
using goodboy::nobody;

namespace {

/// Of the untold notes that fit, the first that has words.
std::optional<Fact> noteThatLendsWords(const goodboy::TellingView &telling, EntryKind kind, Seat author, Seat other)
{
    for (const Fact &note : telling.untoldNotes) {
        if (note.hasWords() && entryKindOf(note) == kind && note.author == author && note.other == other)
            return note;
    }
    return {};
}

} // namespace

Teller::Teller(Table &table, Match &match)
    : m_table(table)
    , m_match(match)
{
}

const goodboy::PublicView &Teller::view() const
{
    return std::get<goodboy::PublicView>(m_match.publicView());
}

int Teller::steps() const
{
    return view().telling ? int(view().telling->card.events.size()) : 0;
}

std::optional<Bookmark> Teller::bookmark() const
{
    // A match file may be in its telling.
    if (!m_match.annex().telling && view().telling)
        return Bookmark{Telling::WhatHappened};
    return m_match.annex().telling;
}

Attempt Teller::keep(const Bookmark &bookmark)
{
    m_reminding = false;
    const Attempt kept = m_match.changeAnnex([&](Annex &annex) { annex.telling = bookmark; });
    emit changed({});
    return kept;
}

Attempt Teller::turnTo(Telling::Question question, Seat subject)
{
    return keep({question, subject, steps(), bookmark().value_or(Bookmark()).checkFrom});
}

std::optional<Telling> Teller::read() const
{
    if (m_match.kind() != GameKind::GoodBoy)
        return {};
    if (view().over)
        return m_storyStep ? std::optional(readStory(*m_storyStep)) : std::nullopt;
    const std::optional<Bookmark> mark = bookmark();
    return mark ? std::optional(readQuestion(*mark)) : std::nullopt;
}

Telling Teller::readQuestion(const Bookmark &mark) const
{
    const goodboy::TellingView told = view().telling.value_or(goodboy::TellingView{blankCard(view())});
    const bool isCurrent = mark.steps == steps();
    Telling telling{.card = told.card, .mayResume = !view().telling && !m_table.stateAhead().practice};

    if (mark.question == Telling::Gather && !view().telling) {
        telling.question = Telling::Gather;
    } else if (mark.checkFrom >= 0 && isCurrent && mark.question == Telling::WhoCaught) {
        telling.question = Telling::WhoCaught;
        telling.subject = mark.subject;
    } else if (mark.checkFrom >= 0 && told.untoldNotes.isEmpty()) {
        telling.question = Telling::AreNumbersRight;
    } else if (mark.checkFrom >= 0) {
        telling.question = Telling::DidItHappen;
        telling.note = told.untoldNotes.first();
    } else {
        telling.question =
            isCurrent && mark.question != Telling::Gather ? Telling::Question(mark.question) : Telling::WhatHappened;
        telling.subject = isCurrent && mark.subject != nobody ? mark.subject : told.card.handler.value_or(0);
        telling.card.handler = telling.subject;
        const auto own = std::ranges::find(told.untoldNotes, telling.subject, &Fact::author);
        if (m_reminding && own != told.untoldNotes.end())
            telling.note = *own;
        telling.asksRoom = !telling.note && (m_reminding || !view().seated.value(telling.subject));
    }
    return telling;
}

Telling Teller::readStory(int step) const
{
    const qsizetype events = view().card->events.size();
    if (step > events)
        return {.question = Telling::StoryEnd, .card = *view().card};
    const goodboy::CardView card = cardAfter(view(), step);
    return {.question = Telling::Story, .subject = card.handler.value_or(nobody), .card = card};
}

bool Teller::isAsking(std::initializer_list<Telling::Question> questions) const
{
    const std::optional<Telling> telling = read();
    return telling && std::ranges::find(questions, telling->question) != questions.end();
}

Attempt Teller::endGame(const Witnesses &witnesses)
{
    if (!view().rules.hidesCard())
        return m_table.attempt(Finish());
    if (view().over)
        return Refusal::MatchOver;
    if (read())
        return Refusal::InTelling;
    return m_table.checkEarlyEnd(witnesses).then([this] { return keep({Telling::Gather}); });
}

Attempt Teller::resumePlay()
{
    if (view().telling)
        return Refusal::InTelling;
    return m_match.changeAnnex([](Annex &annex) { annex.telling.reset(); });
}

Attempt Teller::open()
{
    return view().telling ? Attempt() : m_table.attempt(goodboy::StartTelling());
}

Attempt Teller::ask(Telling::Question question)
{
    if (!isAsking({Telling::Gather, Telling::WhatHappened, Telling::WhoFoundIt, Telling::WhoHadIt}))
        return Refusal::NoTelling;
    // The first question names the first Handler. If that was a secret, play cannot be resumed.
    const Attempt opened = view().firstHandler ? Attempt() : open();
    return opened.then([&] { return turnTo(question, read()->subject); });
}

Attempt Teller::tell(EntryKind kind, Seat author, Seat other)
{
    if (Attempt opened = open(); !opened)
        return opened;
    const goodboy::Details words = noteThatLendsWords(*view().telling, kind, author, other).value_or(Fact()).details;
    const std::optional<Seat> known = author == nobody ? std::nullopt : std::optional(author);
    m_reminding = false;
    return m_table.attempt(goodboy::Tell{kind, known, other, words.command, words.quote}).then([this] {
        return turnTo(Telling::WhatHappened);
    });
}

Attempt Teller::name(Seat seat)
{
    const Telling telling = read().value_or(Telling());
    if (telling.question != Telling::WhoCaught || seat != nobody) {
        if (const Objection objection = checkSeat(view().seated, seat))
            return *objection;
    }
    if (seat == telling.subject)
        return Refusal::SameSeat;

    switch (telling.question) {
    case Telling::WhatHappened: return tell(EntryKind::Catch, telling.subject, seat);
    case Telling::WhoFoundIt: return tell(EntryKind::Challenge, telling.subject, seat);
    case Telling::WhoHadIt: return turnTo(Telling::WhatHappened, seat);
    case Telling::AreNumbersRight: return turnTo(Telling::WhoCaught, seat);
    case Telling::WhoCaught: return tell(EntryKind::Catch, seat, telling.subject);
    default: return Refusal::NoTelling;
    }
}

Attempt Teller::stillHasIt()
{
    if (!isAsking({Telling::WhatHappened}))
        return Refusal::NoTelling;
    const Seat handler = read()->subject;
    return open().then([&] { return keep({Telling::AreNumbersRight, handler, steps(), steps()}); });
}

Attempt Teller::remind()
{
    if (!isAsking({Telling::WhatHappened}))
        return Refusal::NoTelling;
    const Attempt opened = open();
    m_reminding = bool(opened);
    emit changed({});
    return opened;
}

Attempt Teller::settleNote(bool happened)
{
    if (!isAsking({Telling::DidItHappen}))
        return Refusal::NoTelling;
    const Fact note = *read()->note;
    if (!happened)
        return m_table.attempt(goodboy::Withdraw{note.author, note.entry});
    return m_table.attempt(
        goodboy::Tell{entryKindOf(note), note.author, note.other, note.details.command, note.details.quote});
}

Attempt Teller::nameWinners()
{
    if (!isAsking({Telling::AreNumbersRight}))
        return Refusal::NoTelling;
    // A note that arrived after its step was told lends its words now.
    const goodboy::TellingView told = *view().telling;
    Attempt made;
    for (const goodboy::Event &step : told.card.events) {
        const std::optional<Fact> &note = told.noteOfStep.at(step.fact.entry - 1);
        if (made && note && note->hasWords() && !step.fact.hasWords())
            made = m_table.attempt(goodboy::Retell{step.fact.entry, note->details.command, note->details.quote});
    }
    return made.then([this] { return m_table.attempt(Finish()); });
}

Attempt Teller::settleTie(bool byCatches)
{
    const bool changes = catchesWouldSettleTie(view()) && view().rules.catchesBreakTies != byCatches;
    Attempt settled = changes ? m_table.attempt(goodboy::SetRules{{byCatches}}) : Attempt();
    if (settled)
        m_table.tellWinners();
    return settled;
}

Attempt Teller::takeBack()
{
    const std::optional<Telling> telling = read();
    if (!telling || telling->isStory())
        return Refusal::NoTelling;
    const Bookmark mark = *bookmark();
    const bool isCurrent = mark.steps == steps();

    if (telling->question == Telling::WhoFoundIt || telling->question == Telling::WhoHadIt)
        return turnTo(Telling::WhatHappened, telling->subject);
    if (telling->question == Telling::WhoCaught)
        return turnTo(Telling::AreNumbersRight);
    if (telling->isCheck() && steps() <= mark.checkFrom)
        return keep({Telling::WhatHappened, isCurrent ? mark.subject : nobody, steps()});
    if (steps() == 0)
        return telling->mayResume ? resumePlay() : Refusal::NothingToUndo;

    const Seat author = telling->card.events.last().fact.author;
    return m_table.attempt(goodboy::Untell()).then([&] { return turnTo(Telling::WhatHappened, author); });
}

Attempt Teller::fix()
{
    if (!view().over)
        return Refusal::InTelling;
    // Stored first, so that no restart can find the telling open at its first question.
    constexpr int allOfThem = std::numeric_limits<int>::max();
    return keep({Telling::AreNumbersRight, nobody, 0, allOfThem})
        .then([this] { return m_table.attempt(goodboy::StartTelling()); })
        .then([this] { return keep({Telling::AreNumbersRight, nobody, steps(), steps()}); });
}

void Teller::showStory(std::optional<int> step)
{
    // Totals from paper have no story.
    const bool hasStory = m_match.kind() == GameKind::GoodBoy && view().over && view().card->handler;
    const bool isWithin = hasStory && step && *step >= 0 && *step <= view().card->events.size() + 1;
    const bool isNextEvent = isWithin && m_storyStep == *step - 1 && *step <= view().card->events.size();
    m_storyStep = isWithin ? step : std::nullopt;
    emit changed(isNextEvent ? TableEvents{{TableEvent::Told, *step - 1}} : TableEvents());
}

} // namespace goodcard
