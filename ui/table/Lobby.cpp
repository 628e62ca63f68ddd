#include "ui/table/Lobby.h"

#include <QSettings>

namespace goodcard {

namespace {

constexpr qint64 keptSeconds = qint64(12) * 3600;

constexpr auto group = "set-up";
constexpr auto gameKey = "set-up/game";
constexpr auto linesKey = "set-up/lines";
constexpr auto choicesKey = "set-up/choices";
constexpr auto savedKey = "set-up/saved";

} // namespace

Lobby::Lobby(QSettings &settings, const Clock &clock)
    : m_settings(settings)
    , m_clock(clock)
{
    if (!isStale())
        load();
}

bool Lobby::isStale() const
{
    return m_clock.now().toSecsSinceEpoch() - m_settings.value(savedKey).toLongLong() > keptSeconds;
}

void Lobby::load()
{
    m_game = m_settings.value(gameKey) == gameWord(GameKind::BestCard) ? GameKind::BestCard : GameKind::GoodBoy;
    m_choices = m_settings.value(choicesKey).toMap();
    const int count = m_settings.beginReadArray(linesKey);
    for (int row = 0; row < std::min(count, goodboy::maxPlayers); ++row) {
        m_settings.setArrayIndex(row);
        m_lines.append({m_settings.value("key").toInt(),
                        m_settings.value("name").toString(),
                        {m_settings.value("pickedId").toString(), m_settings.value("pickedName").toString()},
                        m_settings.value("phone").toByteArray(),
                        m_settings.value("addedByPhone").toBool()});
        m_lastKey = std::max(m_lastKey, m_lines.last().key);
    }
    m_settings.endArray();
}

void Lobby::save()
{
    m_settings.remove(group);
    m_settings.setValue(savedKey, m_clock.now().toSecsSinceEpoch());
    m_settings.setValue(gameKey, QString(gameWord(m_game)));
    m_settings.setValue(choicesKey, m_choices);
    m_settings.beginWriteArray(linesKey);
    for (int row = 0; row < m_lines.size(); ++row) {
        const Line &line = m_lines.at(row);
        m_settings.setArrayIndex(row);
        m_settings.setValue("key", line.key);
        m_settings.setValue("name", line.name);
        m_settings.setValue("pickedId", line.picked.id);
        m_settings.setValue("pickedName", line.picked.name);
        m_settings.setValue("phone", line.phone);
        m_settings.setValue("addedByPhone", line.addedByPhone);
    }
    m_settings.endArray();
}

void Lobby::announce()
{
    save();
    if (!m_lines.isEmpty()) // One name can change the labels of its namesakes.
        emit dataChanged(index(0), index(rowCount() - 1));
    emit changed();
}

void Lobby::open(GameKind game)
{
    if (isStale())
        clear();
    m_game = game;
    announce();
}

void Lobby::clear()
{
    beginResetModel();
    m_lines.clear();
    m_choices.clear();
    endResetModel();
    announce();
}

QStringList Lobby::names() const
{
    QStringList names;
    for (const Line &line : m_lines)
        names.append(line.name);
    return names;
}

QStringList Lobby::playerIds() const
{
    QStringList ids;
    for (const Line &line : m_lines) // Written over with another name, the line is another person.
        ids.append(nameKey(line.picked.name) == nameKey(line.name) ? line.picked.id : QString());
    return ids;
}

void Lobby::add(const Player &player)
{
    beginInsertRows({}, rowCount(), rowCount());
    m_lines.append({++m_lastKey, player.name, player});
    endInsertRows();
    announce();
}

int Lobby::rowOfPhone(const QByteArray &phone) const
{
    const auto found = std::ranges::find(m_lines, phone, &Line::phone);
    return found == m_lines.end() ? -1 : int(found - m_lines.begin());
}

Attempt Lobby::signUpAt(int row, const QByteArray &phone)
{
    if (row < 0 || row >= m_lines.size())
        return Refusal::NoSuchSeat;
    const int former = rowOfPhone(phone);
    if (former == row)
        return {};
    if (!m_lines.at(row).phone.isEmpty())
        return Refusal::SeatHasPhone;
    m_lines[row].phone = phone;
    if (former < 0)
        announce();
    else if (m_lines.at(former).addedByPhone)
        removeRow(former);
    else
        freePhone(former);
    return {};
}

Attempt Lobby::signUpAs(const QString &name, const QByteArray &phone)
{
    if (const Objection objection = checkNewName(name))
        return *objection;
    const int own = rowOfPhone(phone);
    if (own >= 0 && nameKey(m_lines.at(own).name) == nameKey(name))
        return {};
    for (int row = 0; row < m_lines.size(); ++row) {
        if (m_lines.at(row).phone.isEmpty() && nameKey(m_lines.at(row).name) == nameKey(name))
            return signUpAt(row, phone);
    }
    if (own >= 0 && m_lines.at(own).addedByPhone) {
        m_lines[own].name = name;
        announce();
        return {};
    }
    if (m_lines.size() >= (m_game == GameKind::GoodBoy ? goodboy::maxPlayers : bestcard::maxPlayers))
        return Refusal::TableFull;
    add({{}, name});
    m_lines.last().addedByPhone = true;
    return signUpAt(rowCount() - 1, phone);
}

void Lobby::freePhone(int row)
{
    if (row < 0 || row >= m_lines.size())
        return;
    m_lines[row].phone.clear();
    m_lines[row].addedByPhone = false;
    announce();
}

void Lobby::setChoices(const QVariantMap &choices)
{
    m_choices.insert(choices);
    save();
}

QVariant Lobby::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Line &line = m_lines.at(index.row());
    switch (role) {
    case Qt::AccessibleTextRole:
    case LabelRole: return labelsFor(names()).at(index.row());
    case Qt::DisplayRole:
    case Qt::EditRole: return line.name;
    case Qt::AccessibleDescriptionRole: return line.phone.isEmpty() ? QString() : tr("On a phone");
    case HasPhoneRole: return !line.phone.isEmpty();
    default: return {};
    }
}

bool Lobby::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    m_lines[index.row()].name = value.toString().trimmed();
    announce();
    return true;
}

Qt::ItemFlags Lobby::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index)
        | (index.isValid() ? Qt::ItemIsEditable | Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

bool Lobby::removeRows(int row, int count, const QModelIndex &parent)
{
    if (parent.isValid() || row < 0 || count < 1 || row + count > m_lines.size())
        return false;
    beginRemoveRows({}, row, row + count - 1);
    m_lines.remove(row, count);
    endRemoveRows();
    announce();
    return true;
}

bool Lobby::moveRows(const QModelIndex &parent, int row, int count, const QModelIndex &newParent, int before)
{
    const bool fits = count == 1 && hasIndex(row, 0, parent) && before >= 0 && before <= rowCount(newParent);
    if (!fits || !beginMoveRows(parent, row, row, newParent, before))
        return false;
    m_lines.move(row, before > row ? before - 1 : before);
    endMoveRows();
    announce();
    return true;
}

} // namespace goodcard
