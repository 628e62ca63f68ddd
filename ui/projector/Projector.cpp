#include "ui/projector/Projector.h"

#include "ui/projector/Displays.h"
#include "ui/projector/Show.h"

namespace goodcard {

namespace {

/// The Show menu. The show itself exists only while it runs.
class ShowControls : public QObject {
    Q_OBJECT
public:
    ShowControls(Desk &desk, Room &room, Archive &archive, Settings &settings)
        : QObject(&desk)
        , m_desk(desk)
        , m_room(room)
        , m_archive(archive)
        , m_settings(settings)
        , m_speaker(new Speaker(settings, this))
    {
        addShowActions();
        addSoundActions();
        run(false);
        connect(&room, &Room::stateChanged, this, &ShowControls::followCeremony);
        connect(&room, &Room::happened, this, [this](const TableEvents &events) {
            // A running show has this sound in its scene.
            if (events.contains(TableEvent{TableEvent::TimeUp}) && !m_show)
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
        m_run = m_desk.addAction("show", tr("&Run the show"), Qt::Key_F5, {Place::Header, Place::ShowMenu}, [] { });
        //: A noun: what the projector shows. It is on a small button.
        m_run->setIconText(tr("Show"));
        // Queued, since the show's window may be reporting its own closing.
        connect(m_run, &QAction::toggled, this, &ShowControls::run, Qt::QueuedConnection);
        m_windowed = add("showInWindow", tr("In a &window"), Qt::Key_F11, [this] {
            const bool windowed = m_windowed->isChecked();
            m_settings.set(setting::showInWindow, windowed);
            if (m_show)
                QTimer::singleShot(0, m_show.get(), [this, windowed] { m_show->setWindowed(windowed); });
            m_run->setChecked(true);
        });
        m_blackOut =
            add("blackOut", tr("&Black out"), Qt::Key_F7, [this] { m_show->setBlackedOut(m_blackOut->isChecked()); });
        m_whileRunning = {
            m_blackOut,
            add("skipAnimation", tr("S&kip the animation"), Qt::Key_F8, [this] { m_show->skip(); }),
            add("swapScreens", tr("&Swap screens"), Qt::Key_F6, [this] { m_show->swapScreens(); }),
        };
        add("identifyScreens", tr("&Identify screens"), Qt::SHIFT | Qt::Key_F6,
            [this] { show::identifyScreens(this); });
        for (QAction *action : {m_run, m_windowed, m_blackOut})
            action->setCheckable(true);
        m_windowed->setChecked(m_settings.get(setting::showInWindow));
    }

    void addSoundActions()
    {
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
            m_ranBeforeCeremony = m_run->isChecked();
        if (!m_ranBeforeCeremony)
            m_run->setChecked(ceremony);
    }

    void run(bool running)
    {
        m_show = running
            ? std::make_unique<show::Show>(m_desk, m_room, m_archive, m_settings, *m_speaker, m_windowed->isChecked())
            : nullptr;
        m_blackOut->setChecked(false);
        for (QAction *action : std::as_const(m_whileRunning))
            action->setEnabled(running);
        if (running)
            connect(m_show.get(), &show::Show::closed, this, [this] { m_run->setChecked(false); });
    }

    Desk &m_desk;
    Room &m_room;
    Archive &m_archive;
    Settings &m_settings;
    Speaker *m_speaker;
    std::unique_ptr<show::Show> m_show;
    QAction *m_run = nullptr;
    QAction *m_windowed = nullptr;
    QAction *m_blackOut = nullptr;
    QAction *m_mute = nullptr;
    QList<QAction *> m_whileRunning;
    bool m_inCeremony = false;
    bool m_ranBeforeCeremony = false;
};

} // namespace

void installProjector(Desk &desk, Room &room, Archive &archive, Settings &settings)
{
    new ShowControls(desk, room, archive, settings);
}

} // namespace goodcard

#include "Projector.moc"
