#include "ui/projector/Director.h"

#include "ui/projector/scenes/Scenes.h"

#include <QAction>
#include <QGuiApplication>

namespace goodcard::show {

namespace {

using namespace std::chrono_literals;

void readListings(Desk &desk, Situation &situation)
{
    constexpr int newest = 60;
    constexpr qint64 eveningSeconds = qint64(12) * 3600;
    const QDateTime now = desk.clock().now();
    Archive &archive = desk.library().archive();
    situation.tonight = archive.list(Archive::Filter::All, newest).value_or(QList<Listing>());
    situation.weekendEndsAt = {};
    for (const Listing &listing : archive.list(Archive::Filter::Running, newest).value_or(QList<Listing>())) {
        const bool sooner = !situation.weekendEndsAt.isValid() || listing.deadline < situation.weekendEndsAt;
        if (listing.deadline.isValid() && listing.deadline.secsTo(now) < eveningSeconds && sooner)
            situation.weekendEndsAt = listing.deadline;
    }
    situation.tonight.removeIf(
        [&](const Listing &listing) { return listing.over && listing.playedAt.secsTo(now) > eveningSeconds; });
}

QList<goodboy::Event> eventsIn(const std::optional<PublicView> &view)
{
    const auto *table = view ? std::get_if<goodboy::PublicView>(&*view) : nullptr;
    return table && table->card ? table->card->events : QList<goodboy::Event>();
}

} // namespace

Situation situationAt(Desk &desk)
{
    Situation situation{.cue = desk.cue(), .now = desk.clock().now(), .since = desk.clock().now()};
    if (const std::shared_ptr<Match> &match = desk.match()) {
        situation.view = match->publicView();
        situation.result = match->finalView();
    }
    readListings(desk, situation);
    return situation;
}

Director::Director(Desk &desk)
    : m_desk(desk)
    , m_animator(desk.clock())
    , m_situation(situationAt(desk))
    , m_sceneStale(desk.clock())
    , m_messageRead(desk.clock())
{
    m_keysShown.setSingleShot(true);
    connect(&m_keysShown, &QTimer::timeout, this, &Director::refresh);
    connect(&m_sceneStale, &Alarm::rang, this, &Director::refresh);
    connect(&m_messageRead, &Alarm::rang, this, [this] { showMessage({}); });
    connect(&desk.clock(), &Clock::jumped, this, &Director::refreshSoon);
    for (const auto changed :
         {&Desk::publicViewChanged, &Desk::cueChanged, &Desk::invitationChanged, &Desk::settingsChanged})
        connect(&desk, changed, this, &Director::refreshSoon);
    connect(&desk, &Desk::said, this, &Director::showMessage);
    connect(&desk, &Desk::matchChanged, this, [this] {
        m_cut = m_listStale = true;
        m_situation = {.since = m_desk.clock().now()};
        refreshSoon();
    });
    connect(&desk.library(), &Library::listChanged, this, [this] {
        m_listStale = true;
        refreshSoon();
    });
    refresh();
}

Scene Director::likelyNext() const
{
    const std::optional<Situation> next = onceDealt(m_situation);
    return next ? compose(*next, m_screenSize, Theme::of(QGuiApplication::palette())) : Scene();
}

void Director::setScreenSize(const QSize &size)
{
    if (!size.isEmpty() && std::exchange(m_screenSize, size) != size)
        refresh();
}

void Director::setCoversLaptop(bool covers)
{
    if (std::exchange(m_coversLaptop, covers) != covers)
        showMessage({});
}

void Director::skip()
{
    if (m_animator.isMoving()) {
        m_animator.skip();
        return;
    }
    m_situation.revealSkipped = true;
    refresh();
}

void Director::refreshSoon()
{
    // Posted now, it comes before the laptop's window is laid out and painted. That window's new keys come after.
    if (!std::exchange(m_refreshQueued, true))
        QMetaObject::invokeMethod(this, &Director::refresh, Qt::QueuedConnection);
    if (m_coversLaptop)
        m_keysShown.start();
}

void Director::showMessage(const QString &message)
{
    m_situation.message = m_coversLaptop ? message : QString();
    m_situation.message.isEmpty() ? m_messageRead.stop() : m_messageRead.setIn(6s);
    refreshSoon();
}

void Director::followView()
{
    const std::shared_ptr<Match> &match = m_desk.match();
    if (!match || m_situation.view == match->publicView())
        return;
    const QList<goodboy::Event> before = eventsIn(m_situation.view);
    m_situation.view = match->publicView();
    m_situation.result = match->finalView();
    m_situation.revealSkipped = false;
    const QList<goodboy::Event> after = eventsIn(m_situation.view);
    // What is taken back is not acted out.
    m_cut |= !stepsOf(*m_situation.view).redo.isEmpty() || after.size() < before.size();
    m_situation.newestEvent.reset();
    if (after.size() == before.size() + 1) {
        const auto differing = std::ranges::mismatch(after, before, {}, &goodboy::Event::fact, &goodboy::Event::fact);
        m_situation.newestEvent = int(differing.in1 - after.begin());
    }
}

void Director::refresh()
{
    m_refreshQueued = false;
    followView();
    if (std::exchange(m_listStale, false))
        readListings(m_desk, m_situation);
    m_situation.now = m_desk.clock().now();
    if (m_situation.cue.kind != m_desk.cue().kind) {
        m_situation.since = m_situation.now;
        if (m_desk.cue().kind == Cue::Finale)
            m_animator.forget();
    }
    m_situation.cue = m_desk.cue();
    m_situation.invitation = m_desk.invitation();
    m_situation.keys = m_coversLaptop ? keyHints(m_desk.window()) : QList<KeyHint>();

    Scene scene = compose(m_situation, m_screenSize, Theme::of(QGuiApplication::palette()));
    m_sceneStale.setFor(scene.staleAt);
    const bool reduced = m_desk.settings().value(setting::reducedMotion).toBool();
    const Animator::Change change = reduced ? Animator::Settle : Animator::Animate;
    m_animator.present(std::move(scene), std::exchange(m_cut, false) ? Animator::Cut : change);
}

} // namespace goodcard::show
