#include "ui/common/Desk.h"

#include <QAction>
#include <QWidget>

namespace goodcard {

Desk::Desk(const Services &services, QWidget *window)
    : m_services(services)
    , m_window(window)
{
    connect(&library(), &Library::removed, this, [this](const QString &id) {
        if (m_match && m_match->id() == id)
            goHome();
    });
}

void Desk::openMatch(const QString &id)
{
    if (const auto match = library().open(id); check(match))
        setMatch(*match);
}

Result<void> Desk::startMatch(const Setup &setup, const QStringList &playerIds)
{
    return library().create(setup, playerIds).map([this](const std::shared_ptr<Match> &match) {
        emit matchStarted(match);
        setMatch(match);
    });
}

void Desk::goHome()
{
    setMatch({});
}

void Desk::setMatch(std::shared_ptr<Match> match)
{
    const std::shared_ptr<Match> former = std::exchange(m_match, std::move(match)); // Outlives its listeners' slots.
    if (former)
        disconnect(former.get(), &Match::publicViewChanged, this, &Desk::publicViewChanged);
    if (m_match)
        connect(m_match.get(), &Match::publicViewChanged, this, &Desk::publicViewChanged);
    settings().setValue(setting::openMatch, m_match ? m_match->id() : QString());
    settings().sync();
    emit matchChanged();
}

QAction *Desk::addAction(const QString &name, const QString &text, const QKeySequence &key, const QList<Place> &places)
{
    auto *action = new QAction(text, m_window);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setAutoRepeat(false);
    m_window->addAction(action);
    for (const Place place : places)
        m_actions[place].append(action);
    return action;
}

void Desk::setCue(const Cue &cue)
{
    if (std::exchange(m_cue, cue) != cue)
        emit cueChanged();
}

void Desk::setInvitation(const Invitation &invitation)
{
    if (std::exchange(m_invitation, invitation) != invitation)
        emit invitationChanged();
}

} // namespace goodcard
