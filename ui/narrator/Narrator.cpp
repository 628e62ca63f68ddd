#include "ui/narrator/Narrator.h"

#include "ui/common/Settings.h"
#include "ui/common/Words.h"

namespace goodcard {

Narrator::Narrator(Desk &desk, Room &room, QSettings &settings)
    : QObject(&desk)
    , m_room(room)
    , m_settings(settings)
    , m_speaker(settings, nullptr)
    , m_drawOver(room.clock())
    , m_warningDue(room.clock())
{
    connect(&room, &Room::started, this, [this](const Table *table) { m_unopened = table; });
    connect(&room, &Room::stateChanged, this, &Narrator::follow);
    connect(&room, &Room::narrated, this, &Narrator::speak);
    connect(&m_drawOver, &Alarm::rang, this, [this] { tell(script().afterDraw()); });
    connect(&m_warningDue, &Alarm::rang, this, &Narrator::warn);
    connect(&room.clock(), &Clock::jumped, this, [this] {
        // Set back, it leaves no word of the end standing, and the warnings are due again.
        const QDateTime now = m_room.clock().now();
        if (!m_table || m_state.deadline() <= now)
            return;
        if (now < m_toldAt && m_room.narration() == m_told)
            m_room.narrate({});
        awaitWarning();
    });
    connect(&desk, &Desk::settingsChanged, this, [this] {
        if (isSilent())
            m_speech.stop();
    });
}

Script &Narrator::script()
{
    std::unique_ptr<Script> &script = m_scripts[m_table];
    if (!script)
        script = Script::of(m_table->kind());
    return *script;
}

void Narrator::follow()
{
    const RoomState &room = m_room.state();
    const RoomState roomBefore = std::exchange(m_roomState, room);
    const bool sameTable = std::exchange(m_table, m_room.table()) == m_room.table();
    const TableState before = std::exchange(m_state, m_table ? m_table->state() : TableState());
    const bool sameLesson = room.lesson == roomBefore.lesson && room.lessonStep == roomBefore.lessonStep;
    if (room.lesson && !sameLesson) {
        const words::LessonStep step = words::fullLesson(*room.lesson, room.lessonRules).value(room.lessonStep);
        tell(step.title + '\n' + step.text);
    } else if (m_table && m_table == m_unopened && !room.covered) {
        m_unopened = nullptr;
        tell(script().opening(m_state));
        constexpr int barkMs = 500;
        if (m_state.drewFirstHandler && m_state.goodBoy()->firstHandler)
            m_drawOver.setIn(std::chrono::milliseconds(firstDrawMs + barkMs));
    } else if (!sameTable || !sameLesson || room.covered != roomBefore.covered) {
        m_drawOver.stop();
        // A page that has just come up may have a line of its own.
        if (!room.covered || m_room.narration() == m_told)
            m_room.narrate({});
    } else if (m_table && !room.lesson) {
        followTable(before);
    }
    awaitWarning();
}

void Narrator::followTable(const TableState &before)
{
    // In practice the coach has the floor, but for the story of Good Boy!
    const bool coached = m_state.practice && m_state.phase() != Phase::Story;
    if (!coached && before != m_state)
        tell(script().lineFor(before, m_state));
}

void Narrator::awaitWarning()
{
    const QDateTime deadline = m_table ? m_state.deadline() : QDateTime();
    m_warningDue.stop();
    for (const qint64 seconds : deadline.isValid() ? script().warningSeconds() : QList<qint64>()) {
        if (deadline.addSecs(-seconds) > m_room.clock().now()) {
            m_warningSeconds = seconds;
            m_warningDue.setFor(deadline.addSecs(-seconds));
            return;
        }
    }
}

void Narrator::warn()
{
    // After the laptop has slept, the warning would give the wrong time.
    constexpr qint64 lateSeconds = 5;
    if (m_room.clock().now().secsTo(m_state.deadline()) >= m_warningSeconds - lateSeconds)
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
    return m_speaker.isMuted() || !m_settings.value(setting::narrator, true).toBool();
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
