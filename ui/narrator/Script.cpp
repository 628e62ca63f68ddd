#include "ui/narrator/Script.h"

namespace goodcard {

std::unique_ptr<Script> Script::of(GameKind game)
{
    if (game == GameKind::GoodBoy)
        return std::make_unique<GoodBoyScript>();
    return std::make_unique<BestCardScript>();
}

QString Script::opening(const TableState &state)
{
    m_state = state;
    open();
    return std::exchange(m_sentences, {}).join(' ');
}

QString Script::afterDraw()
{
    tellStart();
    return std::exchange(m_sentences, {}).join(' ');
}

QString Script::lineFor(const TableEvents &events, const TableState &state)
{
    m_state = state;
    m_events = events;
    for (const TableEvent &event : events)
        tell(event);
    return std::exchange(m_sentences, {}).join(' ');
}

QString Script::oneOf(const QStringList &lines)
{
    return lines.at(m_uses[lines.first()]++ % lines.size());
}

void Script::teach(const QString &rule)
{
    if (m_state.hasNewPlayers && !m_taught.contains(rule))
        say(*m_taught.insert(rule));
}

} // namespace goodcard
