#pragma once

#include "core/table/Room.h"
#include "ui/phones/Site.h"

#include <QJsonObject>

namespace goodcard::phones {

/// The closing ceremony on phones. Its last screen and the picture stay until the next match starts.
class PartyScreens : public QObject {
    Q_OBJECT
public:
    explicit PartyScreens(Room &room);

    std::optional<QJsonObject> screenOf(const QByteArray &phone) const;
    /// The picture, for whoever has been sent its address.
    std::optional<File> fileAt(const QByteArray &target);

private:
    void followRoom();
    std::optional<int> playerOf(const QByteArray &phone) const;

    Room &m_room;
    std::optional<Ceremony> m_ceremony;
    QHash<QByteArray, QString>
        m_players; ///< The id of each phone's player, by the party's latest match that it sat in.
    QByteArray m_pictureTarget;
    QByteArray m_png; ///< Drawn when it is first asked for.
};

} // namespace goodcard::phones
