#pragma once

#include <QKeySequence>

#include <optional>

class QKeyEvent;
class QWidget;

// The keys that a window answers to now, for the sheet of shortcuts and for a show that covers the window.
namespace goodcard {

struct KeyHint {
    QKeySequence key;
    QString label;
    QString button; ///< Its object name.
    bool isPrimary = false;
    bool operator==(const KeyHint &) const = default;
};

/// Drops the "(H)" that stays of a Japanese mnemonic once Qt has dropped the ampersand.
QString withoutAltKey(QString label);
/// Of the enabled Buttons that are showing in `root`.
QList<KeyHint> keyHints(const QWidget *root);
/// Of the seats and the centre that can be picked, with a key or without.
QList<KeyHint> placeHints(const QWidget *root);
/// Of the other Buttons that a match is played with, the likeliest first.
QList<KeyHint> stepHints(const QWidget *root);
/// The object name of the Button that picks that seat.
QString seatButton(int seat);
/// For a screen reader.
QString spoken(const QList<KeyHint> &hints);
/// Clicks the Button or triggers the action in `root` that has this key. False if there is none.
bool pressKey(const QWidget *root, QKeySequence key);
/// For a key whose character means nothing to us, such as a Cyrillic letter or the é on a French 2: its place's.
std::optional<QKeyCombination> keyByPlace(const QKeyEvent &event);
/// Clicks the Button of that name. False if there is none.
bool pressButton(const QWidget *root, const QString &name);

} // namespace goodcard
