#include "ui/projector/Projector.h"

#include "ui/projector/Displays.h"
#include "ui/projector/Feed.h"
#include "ui/projector/Show.h"
#include "ui/sound/Speaker.h"

namespace goodcard {

namespace {

/// The Show menu. The show itself exists only while it runs here, or a browser watches.
class ShowControls : public QObject {
    Q_OBJECT
public:
    ShowControls(Desk &desk, Room &room, Archive &archive, Settings &settings, show::Feed &feed)
        : QObject(&desk)
        , m_desk(desk)
        , m_room(room)
        , m_archive(archive)
        , m_settings(settings)
        , m_feed(feed)
        , m_speaker(new Speaker(settings, this))
    {
        addShowActions();
        addSoundActions();
        followAudience();
        connect(&feed, &show::Feed::watchedChanged, this, &ShowControls::followAudience);
        // The toggle is queued, so the window is there by the time that the show starts.
        m_resumes = settings.get(setting::showOn);
        m_run->setChecked(m_resumes);
        connect(&room, &Room::stateChanged, this, &ShowControls::followCeremony);
        connect(&room, &Room::happened, this, [this](const TableEvents &events) {
            // A running show has this sound in its scene.
            if (events.contains(TableEvent{TableEvent::TimeUp}) && !m_director)
                m_speaker->play(Sound::TimeUp);
        });
    }

private:
    QAction *add(const QString &name, const QString &text, const QKeySequence &key, const std::function<void()> &act)
    {
        return m_desk.addAction(name, text, key, {Place::ShowMenu}, act);
    }

    void addShowActions()
    {
        m_desk.startGroup(Place::ShowMenu);
        m_run = m_desk.addAction("show", tr("&Run the show"), Qt::Key_F5, {Place::Header, Place::ShowMenu}, [] { });
        m_run->setIconText(tr("Projector"));
        // Queued, since the show's window may be reporting its own closing.
        connect(m_run, &QAction::toggled, this, &ShowControls::run, Qt::QueuedConnection);
        m_windowed = add("showInWindow", tr("In a &window"), Qt::Key_F11, [this] {
            const bool windowed = m_windowed->isChecked();
            m_settings.set(setting::showInWindow, windowed);
            if (m_show)
                QTimer::singleShot(0, m_show.get(), [this, windowed] { m_show->setWindowed(windowed); });
            m_run->setChecked(true);
        });
        m_blackOut = add("blackOut", tr("&Black out"), Qt::Key_F7,
                         [this] { m_director->setBlackedOut(m_blackOut->isChecked()); });
        m_skip = add("skipAnimation", tr("S&kip the animation"), Qt::Key_F8, [this] { m_director->skip(); });
        m_swap = add("swapScreens", tr("&Swap screens"), Qt::Key_F6, [this] { m_show->swapScreens(); });
        add("identifyScreens", tr("&Identify screens"), Qt::SHIFT | Qt::Key_F6,
            [this] { show::identifyScreens(this); });
        for (QAction *action : {m_run, m_windowed, m_blackOut})
            action->setCheckable(true);
        m_windowed->setChecked(m_settings.get(setting::showInWindow));
    }

    void addSoundActions()
    {
        m_desk.startGroup(Place::ShowMenu);
        m_mute = add("mute", tr("M&ute"), Qt::CTRL | Qt::Key_M, [this] {
            m_speaker->setMuted(m_mute->isChecked());
            m_desk.say(m_mute->isChecked() ? tr("The sound is off.") : tr("The sound is on."));
        });
        m_mute->setCheckable(true);
        m_mute->setChecked(m_speaker->isMuted());
        add("louder", tr("&Louder"), Qt::CTRL | Qt::Key_Up, [this] { changeVolume(10); });
        add("quieter", tr("&Quieter"), Qt::CTRL | Qt::Key_Down, [this] { changeVolume(-10); });
    }

    void changeVolume(int by)
    {
        m_mute->setChecked(false);
        m_speaker->setMuted(false);
        m_speaker->setVolume(m_speaker->volume() + by);
        m_speaker->play(Sound::Bark);
        m_desk.say(tr("The volume is %1 of 10.").arg(m_speaker->volume() / 10));
    }

    /// A ceremony is the show, so it starts one that is not running, and stops that again.
    void followCeremony()
    {
        const bool ceremony = m_room.state().showing<Ceremony>() != nullptr;
        if (m_inCeremony == ceremony)
            return;
        m_inCeremony = ceremony;
        if (ceremony)
            m_ranBeforeCeremony = m_run->isChecked() || m_feed.isWatched();
        if (!m_ranBeforeCeremony)
            m_run->setChecked(ceremony);
    }

    void run(bool running)
    {
        m_show.reset();
        if (running) {
            direct();
            m_show = std::make_unique<show::Show>(m_desk, m_room, *m_director, m_settings, m_resumes);
            connect(m_show.get(), &show::Show::closed, this, [this] { m_run->setChecked(false); });
            connect(m_show.get(), &show::Show::laptopClosed, this, [this] {
                m_isQuitting = true;
                m_run->setChecked(false);
            });
        }
        m_resumes = false;
        const bool isOnlyForCeremony = m_inCeremony && !m_ranBeforeCeremony;
        if (!m_isQuitting)
            m_settings.set(setting::showOn, running && !isOnlyForCeremony);
        followAudience();
    }

    void direct()
    {
        if (m_director)
            return;
        m_director = std::make_unique<show::Director>(m_desk, m_room, m_archive, m_settings);
        m_feed.follow(*m_director);
        connect(&m_director->animator(), &show::Animator::soundDue, this, [this](Sound sound) {
            if (!m_blackOut->isChecked())
                m_speaker->play(sound);
        });
    }

    /// One director serves the laptop's screens and all browsers.
    void followAudience()
    {
        const bool isUp = m_show || m_feed.isWatched();
        if (isUp) {
            direct();
            m_director->setInBrowsers(m_feed.isWatched());
        } else {
            m_director.reset();
            m_blackOut->setChecked(false);
        }
        m_speaker->setStandingBy(isUp);
        m_blackOut->setEnabled(isUp);
        m_skip->setEnabled(isUp);
        m_swap->setEnabled(m_show != nullptr);
    }

    Desk &m_desk;
    Room &m_room;
    Archive &m_archive;
    Settings &m_settings;
    show::Feed &m_feed;
    Speaker *m_speaker;
    std::unique_ptr<show::Director> m_director;
    std::unique_ptr<show::Show> m_show;
    QAction *m_run = nullptr;
    QAction *m_windowed = nullptr;
    QAction *m_blackOut = nullptr;
    QAction *m_mute = nullptr;
    QAction *m_skip = nullptr;
    QAction *m_swap = nullptr;
    bool m_resumes = false;
    bool m_isQuitting = false;
    bool m_inCeremony = false;
    bool m_ranBeforeCeremony = false;
};

} // namespace

void installProjector(Desk &desk, Room &room, Archive &archive, Settings &settings, show::Feed &feed)
{
    new ShowControls(desk, room, archive, settings, feed);
}

} // namespace goodcard

#include "Projector.moc"
