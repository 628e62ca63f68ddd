#pragma once

#include "core/common/Settings.h"
#include "core/table/Room.h"
#include "ui/common/Desk.h"
#include "ui/narrator/Script.h"
#include "ui/platform/Speech.h"
#include "ui/sound/Speaker.h"

#include <map>

namespace goodcard {

/// Gives the room its lines as the laptop's table plays or a lesson turns, and speaks each line that the room is given.
class Narrator : public QObject {
    Q_OBJECT
public:
    /// The desk owns it.
    Narrator(Desk &desk, Room &room, Settings &settings);

private:
    Script &script();
    void open();
    void followPage();
    void hear(const TableEvents &events);
    QDateTime deadline() const;
    void awaitWarning();
    void warn();
    void tell(const QString &line);
    bool isSilent() const;
    void speak(const QString &line);

    Room &m_room;
    Settings &m_settings;
    Speaker m_speaker; ///< For the volume, which sounds and speech share.
    desktop::Speech m_speech;
    Alarm m_drawOver;
    Alarm m_warningDue;
    qint64 m_warningSeconds = 0;
    std::map<const Table *, std::unique_ptr<Script>> m_scripts;
    QString m_told;
    QDateTime m_toldAt;
};

} // namespace goodcard
