#include "ui/phones/PartyScreens.h"

#include "core/common/Settings.h"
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
                                {"score", words::winCount(player.fame.overall)},
                                {"mine", own == rows.size()},
                                {"winner", player.isChampion()}});
    }
    return rows;
}

} // namespace

PartyScreens::PartyScreens(Room &room, Archive &archive, Settings &settings)
    : m_room(room)
    , m_archive(archive)
    , m_settings(settings)
{
    connect(&room, &Room::stateChanged, this, &PartyScreens::followRoom);
    connect(&room, &Room::listChanged, this, &PartyScreens::showCards);
    connect(&room, &Room::started, this, [this] {
        m_celebrated.reset();
        m_settings.set(setting::celebratedParty, 0);
        showCards();
    });
    if (const qint64 stored = settings.get(setting::celebratedParty); stored != 0) {
        const QDateTime end = QDateTime::fromMSecsSinceEpoch(stored);
        m_celebrated = Party{.from = end, .to = end};
    }
    showCards();
    followRoom();
}

void PartyScreens::followRoom()
{
    const auto *shown = m_room.state().showing<Ceremony>();
    if (!shown) {
        if (m_isLive) {
            m_isLive = false;
            showCards();
        }
        return;
    }
    if (!m_isLive || !m_ceremony || m_ceremony->recap != shown->recap) {
        m_showing = QUuid::createUuid().toString(QUuid::Id128);
        take(*shown);
    }
    m_isLive = true;
    m_ceremony = *shown;
    // The host may well leave at the fanfare.
    if (shown->step().part >= Ceremony::Crowning)
        m_celebrated = shown->recap->party;
    if (m_celebrated)
        m_settings.set(setting::celebratedParty, m_celebrated->to.toMSecsSinceEpoch());
}

/// The last step of the ceremony that has been held, by the results as they are now.
void PartyScreens::showCards()
{
    if (m_isLive)
        return;
    const std::optional<Party> party =
        m_celebrated ? partyAsItIsNow(m_archive, *m_celebrated).value_or(std::nullopt) : std::nullopt;
    const Recap recap = party ? recapOf(m_archive, *party).value_or(Recap()) : Recap();
    if (recap.matches == 0) {
        m_ceremony.reset();
        return;
    }
    Ceremony closing{std::make_shared<Recap>(recap)};
    closing.position = int(closing.steps().size()) - 1;
    take(closing);
    m_settings.set(setting::celebratedParty, recap.party.to.toMSecsSinceEpoch());
}

void PartyScreens::take(const Ceremony &ceremony)
{
    if (!m_ceremony || words::recapText(*m_ceremony->recap) != words::recapText(*ceremony.recap)) {
        m_pictureTarget = "/party-" + QUuid::createUuid().toByteArray(QUuid::Id128) + ".png";
        m_png.clear();
    }
    m_players.clear();
    for (const QString &id : ceremony.recap->matchIds) {
        m_room.tableOf(id).map([this](const Table *table) {
            // Also of those who left it.
            for (Seat seat = 0; seat < table->playerIds().size(); ++seat)
                m_players.insert(table->locks().phoneOf(seat), table->playerIds().at(seat));
        });
    }
    m_ceremony = ceremony;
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
                       {"showing", m_showing},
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
    return File{"image/png", m_png, {"Cache-Control: private, max-age=2592000, immutable"}};
}

} // namespace goodcard::phones
