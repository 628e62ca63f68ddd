#pragma once

#include "core/common/Chain.h"

#include <QString>

namespace goodcard {

/// The types of the moves that undo and redo would touch; empty where one is not allowed.
/// Only the type, because a label such as "undo Ana's ballot for Ben" would give a secret away.
struct Steps {
    QString undo;
    QString redo;
    bool operator==(const Steps &) const = default;
};

/// Snapshots of the part of a state that undo takes back.
template <class Play> class History {
public:
    void remember(const Play &before, const char *moveType)
    {
        m_past.push({before, moveType});
        m_future = {};
        ++m_depth;
    }

    const Play *previous() const { return m_past.isEmpty() ? nullptr : &m_past.top().play; }
    const Play *next() const { return m_future.isEmpty() ? nullptr : &m_future.top().play; }
    int depth() const { return m_depth; }

    void undo(Play &play)
    {
        shift(play, m_past, m_future);
        --m_depth;
    }

    void redo(Play &play)
    {
        shift(play, m_future, m_past);
        ++m_depth;
    }

    /// Whether undo or redo can come to a snapshot that `wanted` accepts.
    template <class Wanted> bool reaches(Wanted wanted) const
    {
        return std::ranges::any_of(m_past.toList() + m_future.toList(), wanted, &Snapshot::play);
    }

    Steps steps() const { return {topType(m_past), topType(m_future)}; }

private:
    struct Snapshot {
        Play play;
        const char *moveType = nullptr;
    };

    static void shift(Play &play, Chain<Snapshot> &from, Chain<Snapshot> &to)
    {
        to.push({play, from.top().moveType});
        play = from.top().play;
        from.pop();
    }

    static QString topType(const Chain<Snapshot> &chain)
    {
        return chain.isEmpty() ? QString() : QString::fromLatin1(chain.top().moveType);
    }

    Chain<Snapshot> m_past;
    Chain<Snapshot> m_future;
    int m_depth = 0;
};

} // namespace goodcard
