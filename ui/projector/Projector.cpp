#include "ui/projector/Projector.h"

#include "ui/projector/Displays.h"
#include "ui/projector/Pictures.h"
#include "ui/projector/Show.h"

#include <QAction>

namespace goodcard {

namespace {

constexpr auto windowedKey = "show/windowed";

/// The Show menu. The show itself exists only while it runs.
class ShowControls : public QObject {
    Q_OBJECT
public:
    explicit ShowControls(Desk &desk)
        : QObject(&desk)
        , m_desk(desk)
        , m_speaker(new Speaker(desk.settings(), this))
    {
        addShowActions();
        addSoundActions();
        run(false);
    }

private:
    template <class Slot> QAction *add(const QString &name, const QString &text, const QKeySequence &key, Slot slot)
    {
        QAction *action = m_desk.addAction(name, text, key, {Place::ShowMenu});
        connect(action, &QAction::triggered, this, slot);
        return action;
    }

    void addShowActions()
    {
        m_run = m_desk.addAction("show", tr("&Run the show"), Qt::Key_F5, {Place::Header, Place::ShowMenu});
        //: A noun: what the projector shows. It is on a small button.
        m_run->setIconText(tr("Show"));
        // Queued, since the show's window may be reporting its own closing.
        connect(m_run, &QAction::toggled, this, &ShowControls::run, Qt::QueuedConnection);
        m_windowed = add("showInWindow", tr("In a &window"), Qt::Key_F11, [this](bool windowed) {
            m_desk.settings().setValue(windowedKey, windowed);
            if (m_show)
                QTimer::singleShot(0, m_show.get(), [this, windowed] { m_show->setWindowed(windowed); });
            m_run->setChecked(true);
        });
        m_blackOut = add("blackOut", tr("&Black out"), Qt::Key_F7, [this](bool on) { m_show->setBlackedOut(on); });
        m_whileRunning = {
            m_blackOut,
            add("skipAnimation", tr("S&kip the animation"), Qt::Key_F8, [this] { m_show->skip(); }),
            add("swapScreens", tr("&Swap screens"), Qt::Key_F6, [this] { m_show->swapScreens(); }),
        };
        add("identifyScreens", tr("&Identify screens"), Qt::SHIFT | Qt::Key_F6,
            [this] { show::identifyScreens(this); });
        for (QAction *action : {m_run, m_windowed, m_blackOut})
            action->setCheckable(true);
        m_windowed->setChecked(m_desk.settings().value(windowedKey).toBool());
    }

    void addSoundActions()
    {
        m_mute = add("mute", tr("M&ute"), Qt::CTRL | Qt::Key_M, [this](bool muted) {
            m_speaker->setMuted(muted);
            m_desk.say(muted ? tr("The sound is off.") : tr("The sound is on."));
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

    void run(bool running)
    {
        m_show = running ? std::make_unique<show::Show>(m_desk, *m_speaker, m_windowed->isChecked()) : nullptr;
        m_blackOut->setChecked(false);
        for (QAction *action : std::as_const(m_whileRunning))
            action->setEnabled(running);
        if (running)
            connect(m_show.get(), &show::Show::closed, this, [this] { m_run->setChecked(false); });
    }

    Desk &m_desk;
    Speaker *m_speaker;
    std::unique_ptr<show::Show> m_show;
    QAction *m_run = nullptr;
    QAction *m_windowed = nullptr;
    QAction *m_blackOut = nullptr;
    QAction *m_mute = nullptr;
    QList<QAction *> m_whileRunning;
};

} // namespace

void installProjector(Desk &desk)
{
    new ShowControls(desk);
    show::addPictureActions(desk);
}

} // namespace goodcard

#include "Projector.moc"
