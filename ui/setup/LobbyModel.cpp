#include "ui/setup/LobbyModel.h"

#include "ui/common/PartyWords.h"

namespace goodcard {

LobbyModel::LobbyModel(Lobby &lobby, QObject *parent)
    : QAbstractListModel(parent)
    , m_lobby(lobby)
{
    follow();
    connect(&lobby, &Lobby::changed, this, &LobbyModel::follow);
}

/// Line by line, so that the view keeps its selection and its open editor when a guest arrives.
void LobbyModel::follow()
{
    const QList<Lobby::Line> &lines = m_lobby.lines();
    const auto rowIn = [](const QList<Lobby::Line> &list, int key) {
        return int(std::ranges::find(list, key, &Lobby::Line::key) - list.begin());
    };
    m_labels = labelsFor(m_lobby.names());
    m_notes.clear();
    for (const QDateTime &playedAt : m_lobby.lastPlayed()) {
        const QDate day = playedAt.toLocalTime().date();
        if (playedAt.isValid())
            m_notes.append(tr("played %1").arg(words::days({day, day})));
        else
            m_notes.append(m_lobby.hasKnownName(int(m_notes.size())) ? tr("new here") : QString());
    }

    for (int row = rowCount() - 1; row >= 0; --row) {
        if (rowIn(lines, m_lines[row].key) < lines.size())
            continue;
        beginRemoveRows({}, row, row);
        m_lines.removeAt(row);
        endRemoveRows();
    }
    for (int row = 0; row < lines.size(); ++row) {
        const int former = rowIn(m_lines, lines[row].key);
        if (former == rowCount()) {
            beginInsertRows({}, row, row);
            m_lines.insert(row, lines[row]);
            endInsertRows();
        } else if (former != row) {
            beginMoveRows({}, former, former, {}, row);
            m_lines.move(former, row);
            endMoveRows();
        }
    }

    m_lines = lines;
    if (!lines.isEmpty()) // One name can change the labels of its namesakes.
        emit dataChanged(index(0), index(rowCount() - 1));
}

QVariant LobbyModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Lobby::Line &line = m_lines.at(index.row());
    switch (role) {
    case Qt::AccessibleTextRole:
    case LabelRole: return m_labels.value(index.row());
    case Qt::DisplayRole:
    case Qt::EditRole: return line.name;
    case Qt::AccessibleDescriptionRole: {
        QStringList parts{line.phone.isEmpty() ? QString() : tr("On a phone"), m_notes.value(index.row()),
                          data(index, Qt::ToolTipRole).toString()};
        parts.removeAll(QString());
        return parts.join(", ");
    }
    case Qt::ToolTipRole:
        return m_notes.value(index.row()).isEmpty() ? QString() : tr("Press Space if this is someone else.");
    case NoteRole: return m_notes.value(index.row());
    case HasPhoneRole: return !line.phone.isEmpty();
    default: return {};
    }
}

bool LobbyModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    m_lobby.rename(index.row(), value.toString());
    return true;
}

Qt::ItemFlags LobbyModel::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index)
        | (index.isValid() ? Qt::ItemIsEditable | Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

bool LobbyModel::moveRows(const QModelIndex &parent, int row, int count, const QModelIndex &newParent, int before)
{
    const int to = before > row ? before - 1 : before;
    if (count != 1 || !hasIndex(row, 0, parent) || !hasIndex(to, 0, newParent) || to == row)
        return false;
    m_lobby.move(row, to);
    return true;
}

} // namespace goodcard
