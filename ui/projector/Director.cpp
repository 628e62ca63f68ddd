#include "ui/projector/Director.h"

#include "ui/projector/scenes/Scenes.h"

#include <QGuiApplication>

namespace goodcard::show {

namespace {

using namespace std::chrono_literals;

void readListings(Archive &archive, Situation &situation)
{
    constexpr int newest = 60;
    constexpr qint64 eveningSeconds = qint64(12) * 3600;
    const QDateTime &now = situation.now;
    situation.tonight = archive.list(Archive::Filter::All, newest).value_or(QList<Listing>());
    situation.weekendEndsAt = {};
    for (const Listing &listing : archive.list(Archive::Filter::Running, newest).value_or(QList<Listing>())) {
        const bool sooner = !situation.weekendEndsAt.isValid() || listing.deadline < situation.weekendEndsAt;
        if (listing.deadline.isValid() && listing.deadline.secsTo(now) < eveningSeconds && sooner)
            situation.weekendEndsAt = listing.deadline;
    }
    situation.tonight.removeIf(
        [&](const Listing &listing) { return listing.over && listing.playedAt.secsTo(now) > eveningSeconds; });
    const std::optional<Party> party =
        situation.table ? std::nullopt : presentParty(archive, now).value_or(std::nullopt);
    situation.party.reset();
    if (const Result<Recap> standings = party ? partyStandings(archive, *party) : Recap();
        standings && standings->matches > 0)
        situation.party = *standings;
}

void readRoom(const Room &room, Situation &situation)
{
    situation.table = room.table() ? std::optional(room.table()->stateAhead()) : std::nullopt;
    situation.room = room.state();
    situation.now = room.clock().now();
}

/// Equal for as long as the show stays with one subject.
auto subjectOf(const Situation &situation)
{
    const bool over = situation.table && situation.table->result;
    return std::tuple(situation.room.setUp, situation.room.lesson,
                      over ? std::optional(situation.table->phase()) : std::nullopt);
}

} // namespace

Situation situationIn(const Room &room, Archive &archive)
{
    Situation situation{.since = room.clock().now()};
    readRoom(room, situation);
    readListings(archive, situation);
    return situation;
}

Director::Director(Desk &desk, Room &room, Archive &archive, QSettings &settings)
    : m_desk(desk)
    , m_room(room)
    , m_archive(archive)
    , m_settings(settings)
    , m_animator(room.clock())
    , m_situation(situationIn(room, archive))
    , m_cut(!room.state().ceremony) // A ceremony starts the show, and its opening is to be seen.
    , m_sceneStale(room.clock())
    , m_messageRead(room.clock())
{
    m_keysShown.setSingleShot(true);
    connect(&m_keysShown, &QTimer::timeout, this, &Director::refresh);
    connect(&m_sceneStale, &Alarm::rang, this, &Director::refresh);
    connect(&m_messageRead, &Alarm::rang, this, [this] { showMessage({}); });
    connect(&room.clock(), &Clock::jumped, this, &Director::refreshSoon);
    connect(&room, &Room::stateChanged, this, &Director::refreshSoon);
    connect(&room, &Room::narrated, this, [this] {
        if (m_coversLaptop)
            refreshSoon();
    });
    connect(&room, &Room::happened, this, &Director::follow);
    connect(&room, &Room::buildUpSkipped, this, [this] {
        refresh();
        m_animator.skip();
    });
    connect(&desk, &Desk::settingsChanged, this, &Director::refreshSoon);
    connect(&desk, &Desk::settingsChanged, this, &Director::setPace);
    connect(&desk, &Desk::said, this, &Director::showMessage);
    connect(&room, &Room::tableChanged, this, [this] {
        m_cut = m_listStale = true;
        m_situation = {.since = m_room.clock().now()};
        setPace();
    });
    connect(&room, &Room::listChanged, this, [this] {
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

void Director::setWatched(bool watched)
{
    m_watched = watched;
    setPace();
}

void Director::setPace()
{
    if (m_room.table())
        m_room.table()->setPaced(m_watched && !m_settings.value(setting::reducedMotion).toBool());
}

void Director::skip()
{
    if (m_room.table() && m_room.table()->state().buildUp) {
        m_room.table()->skipBuildUp();
    } else if (m_animator.isMoving()) {
        m_animator.skip();
    } else {
        m_situation.revealSkipped = true;
        refresh();
    }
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

void Director::follow(const TableEvent &event)
{
    // What is taken back is not acted out.
    m_cut |= event.kind == TableEvent::TakenBack;
    if (event.kind == TableEvent::Entered || event.kind == TableEvent::TakenBack)
        m_situation.newestEvent = event.kind == TableEvent::Entered ? std::optional(event.index) : std::nullopt;
}

void Director::refresh()
{
    m_refreshQueued = false;
    const Situation before = m_situation;
    readRoom(m_room, m_situation);
    if (std::exchange(m_listStale, false))
        readListings(m_archive, m_situation);
    if (before.table && m_situation.table && before.table->view != m_situation.table->view)
        m_situation.revealSkipped = false;
    if (subjectOf(before) != subjectOf(m_situation)) {
        m_situation.since = m_situation.now;
        // A finale plays again each time that it is started.
        if (m_situation.table && m_situation.table->result
            && (m_situation.table->finaleStep || !before.table || !before.table->result))
            m_animator.forget();
    }
    if (before.room.ceremony != m_situation.room.ceremony && m_situation.room.ceremony)
        m_animator.forget();
    m_situation.keys = m_coversLaptop ? keyHints(m_desk.window()) : QList<KeyHint>();
    m_situation.narration = m_coversLaptop && !m_room.state().lesson ? m_room.narration() : QString();

    Scene scene = compose(m_situation, m_screenSize, Theme::of(QGuiApplication::palette()));
    m_sceneStale.setFor(scene.staleAt);
    const bool reduced = m_settings.value(setting::reducedMotion).toBool();
    const Animator::Change change = reduced ? Animator::Settle : Animator::Animate;
    m_animator.present(std::move(scene), std::exchange(m_cut, false) ? Animator::Cut : change);
}

} // namespace goodcard::show
