#pragma once

#include <QKeySequence>

class QWidget;

// The keys that a window answers to now, for the sheet of shortcuts and for a show that covers the window.
namespace goodcard {

struct KeyHint {
    QKeySequence key;
    QString label;
    bool operator==(const KeyHint &) const = default;
};

/// Drops the "(H)" that stays of a Japanese mnemonic once Qt has dropped the ampersand.
QString withoutAltKey(QString label);
/// Of the enabled Buttons that are showing in `root`.
QList<KeyHint> keyHints(const QWidget *root);
/// For a screen reader.
QString spoken(const QList<KeyHint> &hints);
/// Clicks the Button or triggers the action in `root` that has this key. False if there is none.
bool pressKey(const QWidget *root, QKeySequence key);

} // namespace goodcard
