#pragma once

#include <QStringList>

#include <memory>

// All that Good Card asks of the desktop beyond Qt. Each system has its own version of these.
namespace goodcard::desktop {

/// Before any application object or output.
void prepareProcess();
/// Before the application object of a command that draws and opens no window.
void prepareToDrawOnly();
/// The part of listing fonts that needs no application object. On any thread; a second call waits for the first.
void readFontSettings();
/// Gives the system back the memory that the program has freed, where that does not happen by itself.
void returnSpareMemory();

/// Plain text. Does nothing where nobody listens.
void notify(const QString &title, const QString &text);

/// Lasts until its last copy is destroyed. Null where the system has no way to be asked.
using Hold = std::shared_ptr<void>;
/// Keeps the screens lit.
[[nodiscard]] Hold holdOffScreenSaver(const QString &reason);
/// Keeps an idle laptop from suspending. Its screen may go dark, and closing its lid still suspends it.
[[nodiscard]] Hold holdOffSleep(const QString &reason);
/// False where the system does not tell. Nothing reports a change, so ask again now and then.
bool isOnMainsPower();

/// The font that has this system's colour emoji.
QString emojiFamily();
/// Has the system take what those families lack from `standIns`, in that order. False where it cannot be told.
bool setStandIns(const QStringList &families, const QStringList &standIns);

// Sentences for the host.
/// How to let phones through this system's firewall.
QString firewallHint();
/// How to come by a voice for `Speech`.
QString voiceHint();
/// What Good Card cannot do on this system. Empty where it can do everything.
QString shortcomings();

} // namespace goodcard::desktop
