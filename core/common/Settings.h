#pragma once

#include <QSettings>

namespace goodcard {

/// One setting: its key in the file, its type, and its value until it is set.
template <class T> struct Setting {
    const char *key;
    T fallback{};
};

namespace setting {

// An empty language or theme follows the system.
inline const Setting<QString> language{"window/language"};
inline const Setting<QString> theme{"window/theme"}; ///< "light" or "dark".
inline constexpr Setting<bool> reducedMotion{"window/reducedMotion"};
inline constexpr Setting<bool> togglePeek{"window/togglePeek"};
inline const Setting<QString> openMatch{"window/match"};
inline const Setting<QString> lastFolder{"window/folder"};
/// The arrangement of displays of which the host has said that the room cannot see the laptop's.
inline const Setting<QString> privateDisplays{"window/privateDisplays"};
inline const Setting<QString> paper{"print/paper"};

inline constexpr Setting<bool> narrator{"show/narrator", true};
inline constexpr Setting<int> volume{"show/volume", 80};
inline constexpr Setting<bool> muted{"show/muted"};
inline constexpr Setting<bool> showOn{"show/on"};
inline constexpr Setting<bool> showHadScreen{"show/hadScreen"}; ///< Of its own, beside the laptop's.
inline constexpr Setting<bool> showInWindow{"show/windowed"};
// By the screen's name.
inline const Setting<QString> showScreen{"show/screen"};
inline const Setting<QString> swappedTo{"show/swappedTo"};

inline constexpr Setting<bool> phonesOn{"phones/on"};
inline constexpr Setting<int> port{"phones/port", 8642};
inline const Setting<QString> roomCode{"phones/code"};
inline const Setting<QString> chosenAddress{"phones/address"};
inline const Setting<QString> fixedAddress{"phones/fixedAddress"}; ///< From the command line.
// In milliseconds since 1970, or 0.
inline constexpr Setting<qint64> phonesOnAt{"phones/onAt"};
inline constexpr Setting<qint64> celebratedParty{"phones/celebrated"}; ///< The end of the party whose cards they show.

} // namespace setting

/// A match that is being set up.
struct StoredSetUp {
    struct Line {
        int key = 0; ///< Stays the same through moves and new names.
        QString name;
        // The remembered player that the host picked, if any.
        QString pickedId;
        QString pickedName;
        QByteArray phone;
        bool addedByGuest = false; ///< And the host has not named them since.
        bool promised = false; ///< They were told that they are in from the next match.
    };

    bool isBestCard = false;
    QList<Line> lines;
    QVariantMap choices;
    qint64 savedAt = 0; ///< In seconds since 1970.
};

/// The settings file of a data folder.
class Settings : public QObject {
    Q_OBJECT
public:
    explicit Settings(const QString &path);

    template <class T> T get(const Setting<T> &setting) const
    {
        return m_file.value(setting.key, setting.fallback).template value<T>();
    }

    template <class T> void set(const Setting<T> &setting, const std::type_identity_t<T> &value)
    {
        if (get(setting) == value)
            return;
        m_file.setValue(setting.key, value);
        emit changed(QLatin1String(setting.key));
    }

    /// Calls `slot` whenever that setting has changed, for as long as `context` lives.
    template <class T, class Slot>
    void onChange(const Setting<T> &setting, const QObject *context, Slot slot,
                  Qt::ConnectionType type = Qt::AutoConnection)
    {
        const auto ifMeant = [meant = QLatin1String(setting.key), slot](const QString &key) {
            if (key == meant)
                slot();
        };
        connect(this, &Settings::changed, context, ifMeant, type);
    }

    StoredSetUp setUp();
    void setSetUp(const StoredSetUp &setUp);

    /// Writes now what would otherwise be written in a moment.
    void save() { m_file.sync(); }
    /// For a file that has been deleted.
    void saveAll();

signals:
    void changed(const QString &key);

private:
    QSettings m_file;
};

} // namespace goodcard
