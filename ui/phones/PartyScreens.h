#pragma once

#include "core/table/Room.h"
#include "ui/phones/Site.h"

#include <QJsonObject>

namespace goodcard::phones {

/// The closing ceremony on phones. Its last screen and the picture stay until the next match starts, through a
/// restart too, and follow the results.
class PartyScreens : public QObject {
    Q_OBJECT
public:
    PartyScreens(Room &room, Archive &archive, Settings &settings);

    std::optional<QJsonObject> screenOf(const QByteArray &phone) const;
    /// The picture, for whoever has been sent its address.
    std::optional<File> fileAt(const QByteArray &target);

private:
    void followRoom();
    void showCards();
    void take(const Ceremony &ceremony);
    std::optional<int> playerOf(const QByteArray &phone) const;

    Room &m_room;
    Archive &m_archive;
    Settings &m_settings;
    std::optional<Ceremony> m_ceremony;
    bool m_isLive = false; ///< The laptop is stepping through it.
    QString m_showing; ///< New for each ceremony, so that phones turn to it.
    std::optional<Party> m_celebrated; ///< Its champion has been named.
    /// The id of each phone's player, by the party's latest match that it sat in.
    QHash<QByteArray, QString> m_players;
    QByteArray m_pictureTarget;
    QByteArray m_png; ///< Drawn when it is first asked for.
};

} // namespace goodcard::phones
