#pragma once

#include "core/table/Lobby.h"

#include <QAbstractListModel>

namespace goodcard {

/// The lines of the lobby as a list. An edit goes to the lobby, and comes back as a change of it.
class LobbyModel : public QAbstractListModel {
    Q_OBJECT
public:
    /// A label tells namesakes apart. A name that the archive knows has a note on who that is.
    enum Role { LabelRole = Qt::UserRole, HasPhoneRole, NoteRole };

    LobbyModel(Lobby &lobby, QObject *parent);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_lines.size()); }
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex &parent, int row, int count, const QModelIndex &newParent, int before) override;

private:
    void follow();

    Lobby &m_lobby;
    QList<Lobby::Line> m_lines;
    QStringList m_labels;
    QStringList m_notes;
};

} // namespace goodcard
