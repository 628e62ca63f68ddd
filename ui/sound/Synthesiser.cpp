#include "ui/sound/Sound.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace goodcard {

namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// Rings at one pitch when it is fed anything: a throat, a drum skin, the bell of a trumpet.
class Resonator {
public:
    Resonator(double hertz, double width)
        : m_damping(std::exp(-std::numbers::pi * width / sampleRate))
        , m_feedback(2 * m_damping * std::cos(fullTurn * hertz / sampleRate))
    {
    }

    double operator()(double input)
    {
        const double output = (input * (1 - m_damping)) + (m_feedback * m_last) - (m_damping * m_damping * m_older);
        const double change = output - m_older;
        m_older = std::exchange(m_last, output);
        return change;
    }

private:
    double m_damping;
    double m_feedback;
    double m_last = 0;
    double m_older = 0;
};

/// Voices are added up on it. Times are in seconds.
class Tape {
public:
    /// `voice` is asked for each sample, with the time since its own start. Its ends are faded, or they would click.
    template <class Voice> void record(double start, double length, Voice voice)
    {
        const auto first = size_t(start * sampleRate);
        const auto count = size_t(length * sampleRate);
        m_samples.resize(std::max(m_samples.size(), first + count));
        for (size_t index = 0; index < count; ++index) {
            const double time = double(index) / sampleRate;
            m_samples[first + index] += voice(time) * std::min({1.0, time / 0.002, (length - time) / 0.02});
        }
    }

    double noise() { return (m_noise.generateDouble() * 2) - 1; }

    QList<qint16> mastered(double level) const
    {
        const auto [lowest, highest] = std::ranges::minmax(m_samples);
        const double gain = level * 32'767 / std::max(-lowest, highest);
        QList<qint16> samples;
        samples.reserve(qsizetype(m_samples.size()));
        for (const double sample : m_samples)
            samples.append(qint16(sample * gain));
        return samples;
    }

private:
    std::vector<double> m_samples;
    QRandomGenerator m_noise{1};
};

double sawtooth(double &phase, double hertz)
{
    phase += hertz / sampleRate;
    phase -= std::floor(phase);
    return (phase * 2) - 1;
}

/// A rough voice that leaps up and falls, through a mouth that opens from "oo" to "ah" and closes again.
void woof(Tape &tape, double start, double pitch)
{
    constexpr double length = 0.2;
    Resonator chest(380, 160);
    Resonator mouth(880, 240);
    Resonator teeth(1750, 420);
    double phase = 0;
    tape.record(start, length, [&](double time) {
        const double open = std::sin(std::numbers::pi * std::pow(time / length, 0.45));
        const double growl = 1 + (0.35 * std::sin(fullTurn * 62 * time));
        const double breath = (sawtooth(phase, pitch * (0.55 + (0.6 * open))) * growl) + (tape.noise() * 0.8);
        return std::tanh(2 * open * (chest(breath) + (1.5 * open * mouth(breath)) + (0.6 * open * teeth(breath))));
    });
}

void tap(Tape &tape, double start, double hertz, double decay, double level)
{
    Resonator body(hertz, hertz * 0.8);
    tape.record(start, (decay * 5) + 0.02,
                [&](double time) { return body(tape.noise()) * level * std::exp(-time / decay); });
}

void thump(Tape &tape, double start, double hertz, double level)
{
    tape.record(start, 0.2, [&](double time) {
        return level * std::sin(fullTurn * hertz * time * (1 - time)) * std::exp(-time / 0.04);
    });
}

void bell(Tape &tape, double start, double hertz, double decay)
{
    tape.record(start, decay * 4, [&](double time) {
        const double fading = std::exp(-time / decay);
        const double angle = fullTurn * hertz * time;
        return fading * (std::sin(angle) + (0.4 * fading * std::sin(angle * 2.76)));
    });
}

/// `slide` is the share of its pitch that the note loses on the way.
void brass(Tape &tape, double start, double length, double hertz, double slide = 0)
{
    Resonator horn(hertz * 2.5, hertz * 3);
    double phase = 0;
    tape.record(start, length, [&](double time) {
        const double vibrato = 1 + (0.015 * time * std::sin(fullTurn * 6 * time));
        const double swell = std::min({1.0, time / 0.025, (length - time) / (length * 0.3)});
        return swell * horn(sawtooth(phase, hertz * vibrato * (1 - (slide * time / length))));
    });
}

void fanfare(Tape &tape)
{
    constexpr double g = 392;
    constexpr double c = 523.25;
    constexpr double e = 659.25;
    double start = 0;
    for (const auto &[hertz, length] : {std::pair{g, 0.13}, {c, 0.13}, {e, 0.13}, {g * 2, 0.28}, {e, 0.14}}) {
        brass(tape, start, length, hertz);
        start += length;
    }
    for (const double hertz : {c / 2, c, e, g * 2})
        brass(tape, start, 0.9, hertz);
    tap(tape, start, 6000, 0.15, 0.8);
    thump(tape, start, 110, 1);
}

} // namespace

QList<qint16> synthesise(Sound sound)
{
    Tape tape;
    switch (sound) {
    case Sound::Bark:
        woof(tape, 0, 400);
        woof(tape, 0.27, 360);
        break;
    case Sound::Deal:
        for (int card = 0; card < 8; ++card)
            tap(tape, card * 0.08, 2400 + (card % 3 * 500), 0.014, 1);
        return tape.mastered(0.6);
    case Sound::Ballot:
        tap(tape, 0, 1800, 0.008, 1);
        thump(tape, 0, 420, 0.7);
        return tape.mastered(0.5);
    case Sound::DrumRoll:
        for (int stroke = 0; stroke < 24; ++stroke) {
            const double level = (0.3 + (stroke / 34.0)) * (stroke % 2 == 0 ? 1 : 0.8);
            tap(tape, stroke * 0.042, 3000, 0.03, level);
            thump(tape, stroke * 0.042, 190, level * 0.3);
        }
        break;
    case Sound::Right:
        bell(tape, 0, 783.99, 0.12);
        bell(tape, 0.1, 1046.5, 0.12);
        bell(tape, 0.2, 1318.5, 0.22);
        break;
    case Sound::Wrong:
        brass(tape, 0, 0.26, 185, 0.03);
        brass(tape, 0.3, 0.65, 155.6, 0.14);
        break;
    case Sound::TimeUp:
        for (int strike = 0; strike < 10; ++strike)
            bell(tape, strike * 0.075, strike % 2 == 0 ? 1175 : 1397, strike < 9 ? 0.05 : 0.25);
        break;
    case Sound::Fanfare: fanfare(tape); break;
    }
    return tape.mastered(0.85);
}

} // namespace goodcard
