#pragma once

#include "core/common/Settings.h"
#include "core/stats/Recap.h"
#include "core/table/Room.h"
#include "ui/common/FileDialogs.h"

#include <QWidget>

class QLabel;

namespace goodcard {

/// One party: its picture, and the ways to celebrate and keep it.
class PartyPage : public QWidget {
    Q_OBJECT
public:
    /// Without a party, the latest.
    PartyPage(Desk &desk, Room &room, Library &library, FileDialogs &files, Settings &settings,
              std::optional<Party> party = {});

protected:
    void showEvent(QShowEvent *event) override;

private:
    class Poster;

    QWidget *makeActions();
    void reload();

    Desk &m_desk;
    Room &m_room;
    Library &m_library;
    FileDialogs &m_files;
    Settings &m_settings;
    std::optional<Party> m_party;
    Recap m_recap;
    Poster *m_poster;
    QLabel *m_name;
    QLabel *m_summary;
    QWidget *m_actions;
};

} // namespace goodcard
