#pragma once

#include "core/archive/Archive.h"
#include "core/common/Clock.h"

#include <QAbstractListModel>

class QSettings;

namespace goodcard {

/// The match that is being set up: its lines in seat order, their phones and the host's choices. The host and the
/// guests edit it at once. It is kept in the settings until the match starts, or until it has lain for half a day.
class Lobby : public QAbstractListModel {
    Q_OBJECT
public:
    /// A label tells namesakes apart.
    enum Role { LabelRole = Qt::UserRole, HasPhoneRole };

    struct Line {
        int key = 0; ///< Stays the same through moves and new names.
        QString name;
        Player picked; ///< The remembered player that the host picked, if any.
        QByteArray phone;
        bool addedByPhone = false;
    };

    Lobby(QSettings &settings, const Clock &clock);

    GameKind game() const { return m_game; }
    /// The names go along to the other game.
    void open(GameKind game);
    void clear();

    const QList<Line> &lines() const { return m_lines; }
    QStringList names() const;
    /// Empty for a player who is to be found or added by name.
    QStringList playerIds() const;
    void add(const Player &player);

    /// -1 if it has none.
    int rowOfPhone(const QByteArray &phone) const;
    /// Gives the phone that line, in place of the one that it had.
    Attempt signUpAt(int row, const QByteArray &phone);
    /// The same with a free line of that name, or else a new one.
    Attempt signUpAs(const QString &name, const QByteArray &phone);
    void freePhone(int row);

    /// By the name of their field.
    const QVariantMap &choices() const { return m_choices; }
    void setChoices(const QVariantMap &choices);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_lines.size()); }
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool removeRows(int row, int count, const QModelIndex &parent) override;
    bool moveRows(const QModelIndex &parent, int row, int count, const QModelIndex &newParent, int before) override;

signals:
    /// The lines or the game.
    void changed();

private:
    void load();
    void save();
    bool isStale() const;
    void announce();

    QSettings &m_settings;
    const Clock &m_clock;
    GameKind m_game = GameKind::GoodBoy;
    QList<Line> m_lines;
    QVariantMap m_choices;
    int m_lastKey = 0;
};

} // namespace goodcard
