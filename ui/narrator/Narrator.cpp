#include "ui/narrator/Narrator.h"

#include "core/common/Settings.h"
#include "ui/common/Words.h"

namespace goodcard {

Narrator::Narrator(Desk &desk, Room &room, Settings &settings)
    : QObject(&desk)
    , m_room(room)
    , m_settings(settings)
    , m_speaker(settings, nullptr)
    , m_drawOver(room.clock())
    , m_warningDue(room.clock())
{
    connect(&room, &Room::started, this, &Narrator::open);
    connect(&room, &Room::pageChanged, this, &Narrator::followPage);
    connect(&room, &Room::happened, this, &Narrator::hear);
    connect(&room, &Room::stateChanged, this, &Narrator::awaitWarning);
    connect(&room, &Room::narrated, this, &Narrator::speak);
    connect(&m_drawOver, &Alarm::rang, this, [this] { tell(script().afterDraw()); });
    connect(&m_warningDue, &Alarm::rang, this, &Narrator::warn);
    connect(&room.clock(), &Clock::jumped, this, [this] {
        // Set back, it leaves no word of the end standing, and the warnings are due again.
        const QDateTime now = m_room.clock().now();
        if (deadline() <= now)
            return;
        if (now < m_toldAt && m_room.narration() == m_told)
            m_room.narrate({});
        awaitWarning();
    });
    connect(&settings, &Settings::changed, this, [this] {
        if (isSilent())
            m_speech.stop();
    });
}

Script &Narrator::script()
{
    const Table *table = m_room.table();
    std::unique_ptr<Script> &script = m_scripts[table];
    if (!script) {
        script = Script::of(table->kind());
        connect(table, &QObject::destroyed, this, [this, table] { m_scripts.erase(table); });
    }
    return *script;
}

void Narrator::open()
{
    const TableState &state = m_room.table()->state();
    tell(script().opening(state));
    constexpr int barkMs = 500;
    if (state.drewFirstHandler && state.goodBoy()->firstHandler)
        m_drawOver.setIn(std::chrono::milliseconds(firstDrawMs + barkMs));
}

void Narrator::followPage()
{
    m_drawOver.stop();
    if (const auto *lesson = m_room.state().showing<page::Lesson>()) {
        const words::LessonStep step = words::fullLesson(lesson->game, lesson->rules).value(lesson->step);
        tell(step.title + '\n' + step.text);
    } else if (!m_room.state().isCovered() || m_room.narration() == m_told) {
        // A page that has just come up may have a line of its own, which stays.
        m_room.narrate({});
    }
}

void Narrator::hear(const TableEvents &events)
{
    // In practice the coach has the floor, but for the telling of Good Boy!
    const TableState &state = m_room.table()->state();
    const bool coached = state.practice && !state.telling && (!state.goodBoy() || state.phase() != Phase::Finale);
    if (!coached && !m_room.state().isPerformance())
        tell(script().lineFor(events, state));
}

QDateTime Narrator::deadline() const
{
    return m_room.table() ? m_room.table()->state().deadline() : QDateTime();
}

void Narrator::awaitWarning()
{
    m_warningDue.stop();
    for (const qint64 seconds : deadline().isValid() ? script().warningSeconds() : QList<qint64>()) {
        if (deadline().addSecs(-seconds) > m_room.clock().now()) {
            m_warningSeconds = seconds;
            m_warningDue.setFor(deadline().addSecs(-seconds));
            return;
        }
    }
}

void Narrator::warn()
{
    // After the laptop has slept, the warning would give the wrong time.
    constexpr qint64 lateSeconds = 5;
    if (m_room.clock().now().secsTo(deadline()) >= m_warningSeconds - lateSeconds)
        tell(script().warning(m_warningSeconds));
    awaitWarning();
}

void Narrator::tell(const QString &line)
{
    if (line.isEmpty())
        return;
    m_drawOver.stop();
    m_told = line;
    m_toldAt = m_room.clock().now();
    m_room.narrate(line);
}

bool Narrator::isSilent() const
{
    return m_speaker.isMuted() || !m_settings.get(setting::narrator);
}

void Narrator::speak(QString line)
{
    // The marks that keep a name's direction to itself are for the eye.
    line.removeIf([](QChar letter) { return letter.category() == QChar::Other_Format; });
    if (line.isEmpty() || isSilent())
        m_speech.stop();
    else
        m_speech.say(line, QLocale(), m_speaker.volume() / 100.0);
}

} // namespace goodcard
