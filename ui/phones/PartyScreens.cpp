#include "ui/phones/PartyScreens.h"

#include "ui/common/PartyWords.h"
#include "ui/common/Words.h"
#include "ui/projector/scenes/RecapPicture.h"

#include <QBuffer>
#include <QJsonArray>
#include <QUuid>

namespace goodcard::phones {

namespace {

QJsonArray winsOfAll(const Recap &recap, std::optional<int> own)
{
    QJsonArray rows;
    for (const PartyPlayer &player : recap.players) {
        rows.append(QJsonObject{{"name", player.fame.label},
                                {"score", words::winCount(player.wins)},
                                {"mine", own == rows.size()},
                                {"winner", player.isChampion()}});
    }
    return rows;
}

} // namespace

PartyScreens::PartyScreens(Room &room)
    : m_room(room)
{
    connect(&room, &Room::stateChanged, this, &PartyScreens::followRoom);
    connect(&room, &Room::started, this, [this] { m_ceremony.reset(); });
    followRoom();
}

void PartyScreens::followRoom()
{
    const auto *shown = m_room.state().showing<Ceremony>();
    if (!shown) {
        // The host may well leave at the fanfare.
        if (m_ceremony && m_ceremony->step().part >= Ceremony::Crowning)
            m_ceremony->position = int(m_ceremony->steps().size()) - 1;
        else
            m_ceremony.reset();
        return;
    }
    if (!m_ceremony || m_ceremony->recap != shown->recap) {
        m_pictureTarget = "/party-" + QUuid::createUuid().toByteArray(QUuid::Id128) + ".png";
        m_png.clear();
        m_players.clear();
        for (const QString &id : shown->recap->matchIds)
            m_room.tableOf(id).map([this](const Table *table) {
                for (const Seat seat : seatsOf(seatedOf(table->state().view)))
                    m_players.insert(table->locks().phoneOf(seat), table->playerIds().value(seat));
            });
    }
    m_ceremony = *shown;
}

std::optional<int> PartyScreens::playerOf(const QByteArray &phone) const
{
    return m_players.contains(phone) ? m_ceremony->recap->indexOf(m_players.value(phone)) : std::nullopt;
}

std::optional<QJsonObject> PartyScreens::screenOf(const QByteArray &phone) const
{
    if (!m_ceremony)
        return {};
    const Recap &recap = *m_ceremony->recap;
    const Ceremony::Part part = m_ceremony->step().part;
    const std::optional<int> own = playerOf(phone);
    const words::Honour said = words::announcement(*m_ceremony);
    QJsonObject screen{{"screen", "party"},
                       {"id", "party"},
                       {"game", gameWord(GameKind::GoodBoy)},
                       {"title", words::partyName(recap.party)},
                       {"detail", words::days(recap.days)},
                       {"moment", QString::number(m_ceremony->position)},
                       {"drawing", said.drawing},
                       {"heading", said.title},
                       {"lead", said.quote.isEmpty() ? words::nameList(said.names) : said.quote},
                       {"notes", said.reason.isEmpty() ? QJsonArray() : QJsonArray{said.reason}},
                       {"scores", part == Ceremony::Crowning ? winsOfAll(recap, own) : QJsonArray()}};
    if (part == Ceremony::Closing)
        screen.insert("picture", QString::fromLatin1(m_pictureTarget));
    if (part == Ceremony::Closing && own) {
        screen.insert("lead", recap.players.at(*own).fame.label);
        screen.insert("notes", QJsonArray::fromStringList(words::keepsake(recap, *own)));
    }
    return screen;
}

std::optional<File> PartyScreens::fileAt(const QByteArray &target)
{
    if (!m_ceremony || target != m_pictureTarget)
        return {};
    if (m_png.isEmpty()) {
        QBuffer png(&m_png);
        show::recapPicture(*m_ceremony->recap).save(&png, "PNG");
    }
    return File{"image/png", m_png};
}

} // namespace goodcard::phones
