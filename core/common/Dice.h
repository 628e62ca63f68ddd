#pragma once

#include <QList>
#include <QRandomGenerator>

#include <algorithm>

namespace goodcard {

/// The only source of chance in a match.
class Dice {
public:
    /// Unpredictable.
    Dice()
        : m_generator(*QRandomGenerator::system())
    {
    }
    explicit Dice(quint32 seed)
        : m_generator(seed)
    {
    }

    /// From 0 to `sides` − 1.
    int roll(int sides) { return m_generator.bounded(sides); }
    template <class T> void shuffle(QList<T> &items) { std::shuffle(items.begin(), items.end(), m_generator); }

private:
    QRandomGenerator m_generator;
};

} // namespace goodcard
