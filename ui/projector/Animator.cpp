#include "ui/projector/Animator.h"

namespace goodcard::show {

Animator::Animator(const Clock &clock)
    : m_clock(clock)
    , m_nextFrame(clock)
{
    connect(&m_nextFrame, &Alarm::rang, this, &Animator::advance);
    // A clock that is set back would leave the next frame waiting.
    connect(&clock, &Clock::jumped, this, [this] {
        if (isMoving())
            advance();
    });
}

void Animator::present(Scene scene, Change change)
{
    const bool looksTheSame = scene.pieces == m_scene.pieces && scene.theme == m_scene.theme;
    const bool wasMoving = isMoving();
    m_scene = std::move(scene);
    m_lengths = m_scene.beats();
    if (change == Cut) {
        m_seen.clear();
        m_started.clear();
    }
    for (auto length = m_lengths.cbegin(); length != m_lengths.cend(); ++length) {
        if (change != Cut && !m_seen.contains(length.key()))
            m_started.insert(length.key(), m_clock.now());
        m_seen.insert(length.key());
    }
    if (looksTheSame && !wasMoving && !isMoving())
        emit outcomeShown();
    else if (change == Settle)
        skip();
    else
        advance();
}

void Animator::skip()
{
    const auto last =
        std::find_if(m_scene.sounds.crbegin(), m_scene.sounds.crend(), [this](auto &cue) { return isToCome(cue); });
    if (last != m_scene.sounds.crend())
        emit soundDue(last->sound);
    m_started.clear();
    advance();
}

Ages Animator::ages() const
{
    const QDateTime now = m_clock.now();
    Ages ages;
    for (auto started = m_started.cbegin(); started != m_started.cend(); ++started)
        ages.insert(started.key(), started->msecsTo(now));
    return ages;
}

bool Animator::isToCome(const SoundCue &cue) const
{
    return m_started.contains(cue.when.beat) && cue.when.ms > m_heard.value(cue.when.beat, -1);
}

void Animator::advance()
{
    const Ages reached = ages();
    for (const SoundCue &cue : std::as_const(m_scene.sounds)) {
        if (isToCome(cue) && cue.when.ms <= reached[cue.when.beat])
            emit soundDue(cue.sound);
    }
    m_heard = reached;
    for (auto age = reached.cbegin(); age != reached.cend(); ++age) {
        if (*age < 0 || *age >= m_lengths.value(age.key()))
            m_started.remove(age.key());
    }
    if (isMoving())
        m_nextFrame.setIn(std::chrono::milliseconds(16));
    else
        m_nextFrame.stop();
    emit frameDue();
    const std::optional<When> &outcome = m_scene.outcomeAt;
    if (!outcome || !m_started.contains(outcome->beat) || reached.value(outcome->beat) >= outcome->ms)
        emit outcomeShown();
}

} // namespace goodcard::show
