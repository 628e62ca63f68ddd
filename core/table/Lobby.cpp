#include "core/table/Lobby.h"

#include "core/archive/People.h"
#include "core/archive/Seating.h"

namespace goodcard {

Lobby::Lobby(Settings &settings, const Clock &clock, Archive &archive)
    : m_settings(settings)
    , m_clock(clock)
    , m_archive(archive)
    , m_setUp(settings.setUp())
{
    if (isStale())
        m_setUp = {};
    m_setUp.lines = m_setUp.lines.mid(0, goodboy::maxPlayers);
    for (const Line &line : std::as_const(m_setUp.lines))
        m_lastKey = std::max(m_lastKey, line.key);
}

bool Lobby::isStale() const
{
    constexpr qint64 keptSeconds = qint64(12) * 3600;
    return m_clock.now().toSecsSinceEpoch() - m_setUp.savedAt > keptSeconds;
}

void Lobby::save()
{
    m_setUp.savedAt = m_clock.now().toSecsSinceEpoch();
    m_settings.setSetUp(m_setUp);
}

void Lobby::announce()
{
    save();
    emit changed();
}

void Lobby::open(GameKind game)
{
    if (isStale())
        m_setUp = {};
    m_setUp.isBestCard = game == GameKind::BestCard;
    m_isOpen = true;
    announce();
}

void Lobby::close()
{
    if (!m_isOpen)
        return;
    m_isOpen = false;
    emit changed();
}

void Lobby::clear()
{
    m_setUp.lines.clear();
    m_setUp.choices.clear();
    m_dropped.clear();
    announce();
}

QStringList Lobby::names() const
{
    QStringList names;
    for (const Line &line : lines())
        names.append(line.name);
    return names;
}

QStringList Lobby::playerIds() const
{
    QStringList ids;
    for (const Line &line : lines()) {
        // A picked player whose name has been typed over is somebody else.
        ids.append(nameKey(line.pickedName) == nameKey(line.name) ? line.pickedId : QString());
    }
    return ids;
}

QStringList Lobby::people() const
{
    QStringList ids = playerIds();
    for (int row = 0; row < ids.size(); ++row) {
        if (!ids[row].isEmpty())
            continue;
        QStringList bearers = people::named(m_archive, lines().at(row).name);
        bearers.removeIf([&](const QString &id) { return ids.contains(id); });
        ids[row] = bearers.value(0);
    }
    return ids;
}

QList<QDateTime> Lobby::lastPlayed() const
{
    QList<QDateTime> times;
    for (const QString &id : people())
        times.append(people::appearancesOf(m_archive, id, 1).value(0).at);
    return times;
}

bool Lobby::hasKnownName(int row) const
{
    const QString likeliest = people::named(m_archive, lines().value(row).name).value(0);
    return !people::appearancesOf(m_archive, likeliest, 1).isEmpty();
}

void Lobby::takeForSomeoneElse(int row)
{
    if (!hasRow(row))
        return;
    QStringList others = people();
    const QString present = others.takeAt(row);
    QStringList bearers = people::named(m_archive, lines().at(row).name);
    bearers.removeIf([&](const QString &id) { return others.contains(id); });
    const bool isNewcomer = people::nameOf(m_archive, present).isEmpty();
    if (!isNewcomer && !bearers.contains(present))
        bearers.prepend(present);
    pick(row, bearers.value(bearers.indexOf(present) + 1, seating::newId()));
}

void Lobby::identify(int row, const QString &id)
{
    const QStringList picked = playerIds();
    if (hasRow(row) && !id.isEmpty() && picked.at(row).isEmpty() && !picked.contains(id))
        pick(row, id);
}

void Lobby::pick(int row, const QString &id)
{
    m_setUp.lines[row].pickedId = id;
    m_setUp.lines[row].pickedName = lines().at(row).name;
    announce();
}

Lobby::Line &Lobby::append(const QString &name)
{
    m_setUp.lines.append({.key = ++m_lastKey, .name = name});
    return m_setUp.lines.last();
}

int Lobby::add(const Player &player)
{
    const auto isTheirs = [&](const Line &line) {
        return line.addedByGuest && nameKey(line.name) == nameKey(player.name);
    };
    const int row = int(std::ranges::find_if(lines(), isTheirs) - lines().begin());
    Line &line = hasRow(row) ? m_setUp.lines[row] : append(player.name);
    line.addedByGuest = false;
    // A name that is only typed leaves the line the person whom its phone knows.
    if (!player.id.isEmpty()) {
        line.pickedId = player.id;
        line.pickedName = player.name;
    }
    announce();
    return row;
}

void Lobby::rename(int row, const QString &name)
{
    m_setUp.lines[row].name = name.trimmed();
    announce();
}

void Lobby::remove(int row)
{
    if (!hasRow(row))
        return;
    if (m_isOpen)
        m_dropped.insert(lines().at(row).phone);
    m_setUp.lines.removeAt(row);
    announce();
}

void Lobby::move(int from, int to)
{
    if (!hasRow(from) || !hasRow(to))
        return;
    m_setUp.lines.move(from, to);
    announce();
}

int Lobby::rowOfPhone(const QByteArray &phone) const
{
    const auto found = std::ranges::find(lines(), phone, &Line::phone);
    return found == lines().end() || phone.isEmpty() ? -1 : int(found - lines().begin());
}

int Lobby::rowOf(const QString &name, const QByteArray &phone) const
{
    if (const int row = rowOfPhone(phone); row >= 0)
        return row;
    for (int row = 0; row < lines().size(); ++row) {
        const Line &line = lines().at(row);
        if ((phone.isEmpty() || line.phone.isEmpty()) && nameKey(line.name) == nameKey(name))
            return row;
    }
    return -1;
}

Attempt Lobby::signUpAt(int row, const QByteArray &phone)
{
    if (!hasRow(row))
        return Refusal::NoSuchSeat;
    const int former = rowOfPhone(phone);
    if (former == row)
        return {};
    if (!lines().at(row).phone.isEmpty())
        return Refusal::SeatHasPhone;

    m_setUp.lines[row].phone = phone;
    if (former < 0)
        announce();
    else if (lines().at(former).addedByGuest)
        remove(former);
    else
        freePhone(former);
    return {};
}

Attempt Lobby::signUpAs(const Player &guest, const QByteArray &phone)
{
    const QString &name = guest.name;
    if (const Objection objection = checkNewName(name))
        return *objection;
    const int own = rowOfPhone(phone);
    if (own >= 0 && nameKey(lines().at(own).name) == nameKey(name))
        return {};
    const int theirs = guest.id.isEmpty() ? -1 : int(people().indexOf(guest.id));
    if (theirs >= 0 && (theirs == own || lines().at(theirs).phone.isEmpty()))
        return signUpAt(theirs, phone);
    for (int row = 0; row < lines().size(); ++row) {
        if (lines().at(row).phone.isEmpty() && nameKey(lines().at(row).name) == nameKey(name))
            return signUpAt(row, phone);
    }
    if (own >= 0 && lines().at(own).addedByGuest) {
        rename(own, name);
        return {};
    }
    if (lines().size() >= mostPlayersOf(game()))
        return Refusal::TableFull;
    append(name).addedByGuest = true;
    return signUpAt(int(lines().size()) - 1, phone);
}

void Lobby::freePhone(int row)
{
    if (!hasRow(row))
        return;
    Line &line = m_setUp.lines[row];
    if (m_isOpen)
        m_dropped.insert(line.phone);
    line.phone.clear();
    if (!line.promised)
        line.addedByGuest = false;
    announce();
}

void Lobby::promise(const QString &name, const QByteArray &phone)
{
    if (isStale())
        m_setUp = {};
    int row = rowOf(name, phone);
    if (row < 0) {
        row = int(lines().size());
        append(name).addedByGuest = true;
    }
    if (!phone.isEmpty())
        m_setUp.lines[row].phone = phone;
    m_setUp.lines[row].promised = true;
    announce();
    m_settings.save();
}

bool Lobby::hasPromised(const QString &name, const QByteArray &phone) const
{
    return !isStale() && lines().value(rowOf(name, phone)).promised;
}

void Lobby::withdrawPromise(const QString &name, const QByteArray &phone)
{
    if (hasPromised(name, phone))
        remove(rowOf(name, phone));
    m_dropped.remove(phone);
}

QList<Lobby::Line> Lobby::guests() const
{
    QList<Line> guests = isStale() ? QList<Line>() : lines();
    guests.removeIf([](const Line &line) { return !line.promised && line.phone.isEmpty(); });
    return guests;
}

void Lobby::setChoices(const QVariantMap &choices)
{
    m_setUp.choices.insert(choices);
    save();
}

} // namespace goodcard
