#pragma once

#include <QList>

#include <algorithm>
#include <memory>
#include <utility>

namespace goodcard {

/// A stack whose copies share their items, so that copying a state costs the same on move 100,000 as on move 1.
template <class T> class Chain {
public:
    Chain() = default;
    Chain(const Chain &) = default;
    Chain(Chain &&) noexcept = default;
    Chain &operator=(Chain other) noexcept
    {
        std::swap(m_top, other.m_top);
        return *this;
    }

    // Unlinks in a loop: nested destructors would overflow the stack on a long match.
    ~Chain()
    {
        while (m_top && m_top.use_count() == 1)
            m_top = std::exchange(m_top->below, nullptr);
    }

    bool isEmpty() const { return !m_top; }
    const T &top() const { return m_top->item; }
    void push(T item) { m_top = std::make_shared<Link>(Link{std::move(item), m_top}); }
    void pop() { m_top = std::shared_ptr<Link>(m_top->below); }

    /// Oldest first.
    QList<T> toList() const
    {
        QList<T> items;
        for (const Link *link = m_top.get(); link; link = link->below.get())
            items.append(link->item);
        std::reverse(items.begin(), items.end());
        return items;
    }

private:
    struct Link {
        T item;
        std::shared_ptr<Link> below;
    };
    std::shared_ptr<Link> m_top;
};

} // namespace goodcard
