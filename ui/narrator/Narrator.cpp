#include "ui/narrator/Narrator.h"

#include "core/common/Settings.h"
#include "ui/common/Words.h"

#include <QRegularExpression>

namespace goodcard {

namespace {

/// A voice would read each emoji by its name. It is left to do so for a player whose name is nothing else.
QString withoutEmoji(QString line, const QStringList &names)
{
    // Symbols, also those newer than our tables, then skin tones, keycaps and whatever is marked as a picture.
    static const QString emoji = R"([\p{So}\p{Cn}\x{1F3FB}-\x{1F3FF}\x{20E3}\x{FE0E}\x{FE0F}]|\D\x{FE0F})";
    static const QRegularExpression letter(R"([\p{L}\p{N}])");
    QStringList kept;
    for (const QString &name : names) {
        if (!name.isEmpty() && !name.contains(letter))
            kept.append(QRegularExpression::escape(name));
    }
    const QString keep = kept.isEmpty() ? QString("(*FAIL)") : kept.join('|');
    line.replace(QRegularExpression("( ?(?:" + keep + "))| ?(?:" + emoji + ')'), "\\1");
    // Marks that join emoji, or keep a name's direction to itself, are for the eye too.
    static const QRegularExpression marks(R"(\p{Cf})");
    return line.remove(marks).trimmed();
}

} // namespace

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
        const words::LessonStep step = words::lesson(lesson->game, lesson->rules).value(lesson->step);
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

void Narrator::speak(const QString &line)
{
    if (line.isEmpty() || isSilent()) {
        m_speech.stop();
        return;
    }
    const QStringList names = m_room.table() ? namesOf(m_room.table()->state().view) : QStringList();
    m_speech.say(withoutEmoji(line, names), QLocale(), m_speaker.volume() / 100.0);
}

} // namespace goodcard
