#pragma once

#include <QString>

#include <memory>

// All that Good Card asks of the desktop beyond Qt. Another system needs only its own version of these.
namespace goodcard::desktop {

/// Plain text. Does nothing where nobody listens.
void notify(const QString &title, const QString &text);

/// Holds the screensaver off until the result is destroyed.
[[nodiscard]] std::shared_ptr<void> holdOffScreenSaver(const QString &reason);

} // namespace goodcard::desktop
