#pragma once

#include "ui/common/FileDialogs.h"

// What saving a match and saving a backup have in common.
namespace goodcard {

/// Runs `then` at once or, if there is a `warning`, after the user has agreed to it.
void confirmSecrets(Desk &desk, const QString &warning, const std::function<void()> &then);

/// "best-card-2026-10-23-Ana-Ben-Cleo": short, and only letters, digits and dashes, whatever the names are.
QString fileStem(const Summary &summary);

} // namespace goodcard
