#include "ui/projector/Director.h"

#include "core/common/Text.h"
#include "ui/projector/Feed.h"
#include "ui/projector/scenes/Scenes.h"

#include <QGuiApplication>
#include <QLabel>

namespace goodcard::show {

namespace {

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
    situation.tonight.removeIf([&](const Listing &listing) {
        return listing.putAway || (listing.over && std::abs(listing.playedAt.secsTo(now)) > eveningSeconds);
    });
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

} // namespace

Situation situationIn(const Room &room, Archive &archive)
{
    Situation situation{.since = room.clock().now()};
    readRoom(room, situation);
    readListings(archive, situation);
    return situation;
}

Director::Director(Desk &desk, Room &room, Archive &archive, Settings &settings)
    : m_desk(desk)
    , m_room(room)
    , m_archive(archive)
    , m_settings(settings)
    , m_animator(room.clock())
    , m_situation(situationIn(room, archive))
    , m_cut(!room.state().showing<Ceremony>()) // A ceremony starts the show, and its opening is to be seen.
    , m_sceneStale(room.clock())
    , m_messageRead(room.clock())
{
    m_keysShown.setSingleShot(true);
    connect(&m_keysShown, &QTimer::timeout, this, &Director::refresh);
    connect(&m_sceneStale, &Alarm::rang, this, &Director::refresh);
    connect(&m_messageRead, &Alarm::rang, this, [this] { showMessage({}); });
    connect(&room.clock(), &Clock::jumped, this, &Director::refreshSoon);
    connect(&room, &Room::stateChanged, this, &Director::refreshSoon);
    const auto followLaptop = [this] {
        if (m_coversLaptop)
            refreshSoon();
    };
    connect(&room, &Room::narrated, this, followLaptop);
    connect(&room.seating(), &PhoneSeating::changed, this, followLaptop);
    connect(&room, &Room::happened, this, &Director::follow);
    connect(&room, &Room::buildUpSkipped, this, [this] {
        refresh();
        m_animator.skip();
    });
    connect(&settings, &Settings::changed, this, &Director::refreshSoon);
    settings.onChange(setting::reducedMotion, this, [this] { setPace(); });
    connect(&m_animator, &Animator::outcomeShown, this, &Director::tellOutcome);
    connect(&m_animator, &Animator::frameDue, this, &Director::wallChanged);
    connect(this, &Director::blackOutChanged, this, &Director::wallChanged);
    connect(&room, &Room::pageChanged, this, &Director::followPage);
    connect(&desk, &Desk::said, this, &Director::showMessage);
    connect(&room, &Room::started, this, [this] {
        // A table comes up as it stands, unless the room is to watch its draw.
        m_situation.justDrawn = m_room.table()->state().drewFirstHandler;
        m_cut = !m_situation.justDrawn;
    });
    connect(&room, &Room::viewChanged, this, [this] { m_situation.revealSkipped = false; });
    connect(&room, &Room::tableChanged, this, &Director::followTable);
    connect(&room, &Room::listChanged, this, [this] {
        m_listStale = true;
        refreshSoon();
    });
    refresh();
}

Director::~Director()
{
    if (m_room.table())
        m_room.table()->setPaced(false);
}

Scene Director::likelyNext() const
{
    const std::optional<Situation> next = onceDealt(m_situation);
    return next ? compose(*next, m_screenSize, Theme::of(QGuiApplication::palette())) : Scene();
}

void Director::setScreenSize(const QSize &size)
{
    if (!size.isEmpty() && m_screenSize != size) {
        m_screenSize = size;
        refresh();
    }
}

void Director::setCoversLaptop(bool covers)
{
    if (m_coversLaptop != covers) {
        m_coversLaptop = covers;
        showMessage({});
    }
}

void Director::setOnScreen(bool onScreen)
{
    m_onScreen = onScreen;
    setPace();
}

void Director::setInBrowsers(bool inBrowsers)
{
    if (m_inBrowsers == inBrowsers)
        return;
    m_inBrowsers = inBrowsers;
    setPace();
    refresh();
}

void Director::setBlackedOut(bool blackedOut)
{
    if (m_blackedOut == blackedOut)
        return;
    m_blackedOut = blackedOut;
    setPace();
    emit blackOutChanged();
}

void Director::setPace()
{
    const bool isSeen = (m_onScreen || m_inBrowsers) && !m_blackedOut;
    if (m_room.table())
        m_room.table()->setPaced(isSeen && !m_settings.get(setting::reducedMotion));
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
    if (!m_refreshQueued) {
        m_refreshQueued = true;
        QMetaObject::invokeMethod(this, &Director::refresh, Qt::QueuedConnection);
    }
    if (m_coversLaptop)
        m_keysShown.start();
}

void Director::showMessage(const QString &message)
{
    m_situation.message = m_coversLaptop ? message : QString();
    m_messageRead.setFor(m_situation.message.isEmpty() ? QDateTime() : m_room.clock().now().addSecs(6));
    refreshSoon();
}

void Director::followTable()
{
    m_situation = {.since = m_room.clock().now()};
    m_cut = true;
    m_listStale = true;
    m_animator.forget();
    setPace();
}

void Director::followPage()
{
    // A ceremony's step plays each time that it comes up.
    if (m_room.state().showing<Ceremony>())
        m_animator.forget();
}

void Director::tellOutcome()
{
    // A scene from before the move has no say.
    if (m_room.table() && m_room.table()->state().buildUp && !m_refreshQueued)
        m_room.table()->tellOutcome();
}

void Director::follow(const TableEvents &events)
{
    for (const TableEvent &event : events)
        actOut(event);
}

void Director::actOut(const TableEvent &event)
{
    switch (event.kind) {
    case TableEvent::Entered:
    case TableEvent::Told:
    case TableEvent::Quoted:
        m_situation.news = {event.index, ++m_newsCount, event.kind == TableEvent::Quoted};
        m_situation.justDrawn = false;
        break;
    case TableEvent::TakenBack:
        m_cut = true; // What is taken back is not acted out.
        m_situation.news.reset();
        break;
    case TableEvent::Asked:
        m_situation.justDrawn = false;
        m_situation.since = m_room.clock().now();
        break;
    case TableEvent::Tied:
    case TableEvent::Won:
        m_animator.forget(); // An ending plays each time.
        m_situation.since = m_room.clock().now();
        m_situation.news.reset();
        m_situation.justDrawn = false;
        break;
    default: break;
    }
}

void Director::readLaptop()
{
    constexpr qsizetype mostHints = 3;
    m_situation.keys.clear();
    m_situation.places.clear();
    m_situation.narration.clear();
    if (!m_coversLaptop)
        return;
    // The last is the way out, to all that has no hint.
    m_situation.keys = stepHints(m_desk.window()).mid(0, mostHints - 1);
    m_situation.keys.append({Qt::Key_F5, ShowText::tr("Stop the show"), "showButton"});
    m_situation.places = placeHints(m_desk.window());
    if (!m_room.state().showing<page::Lesson>())
        m_situation.narration = m_room.narration();
    // Nobody is let in unseen.
    const auto *guest = m_desk.window()->findChild<QLabel *>("seatRequest");
    if (guest && guest->isVisibleTo(m_desk.window()))
        m_situation.narration = guest->text();
}

void Director::setWall(const Scene &scene)
{
    const Scene before = std::move(m_wall);
    if (m_coversLaptop || scene.size != Scene(Feed::size, *scene.theme).size) {
        Situation open = m_situation;
        open.keys.clear();
        open.places.clear();
        open.message.clear();
        open.narration.clear();
        m_wall = compose(open, Feed::size, *scene.theme);
    } else {
        m_wall = scene;
    }
    if (m_wall.pieces != before.pieces || m_wall.theme != before.theme)
        emit wallChanged();
}

void Director::refresh()
{
    m_refreshQueued = false;
    readRoom(m_room, m_situation);
    if (m_listStale)
        readListings(m_archive, m_situation);
    m_listStale = false;
    readLaptop();

    Scene scene = compose(m_situation, m_screenSize, Theme::of(QGuiApplication::palette()));
    if (m_inBrowsers) {
        setWall(scene);
        scene.changesAt(m_wall.staleAt);
    }
    m_sceneStale.setFor(scene.staleAt);
    const bool reduced = m_settings.get(setting::reducedMotion);
    const Animator::Change change = reduced ? Animator::Settle : Animator::Animate;
    const bool cuts = std::exchange(m_cut, false);
    m_animator.present(std::move(scene), cuts ? Animator::Cut : change);
}

} // namespace goodcard::show
