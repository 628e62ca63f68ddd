#pragma once

#include "ui/common/Desk.h"

namespace goodcard {

/// Adds the phone server to the window, and brings it back if it was on and a match is running.
void installPhones(Desk &desk);
/// Whether it has the form "ADDRESS:PORT".
Result<void> checkPhonesAddress(const QString &addressAndPort);
/// Turns phones on at "ADDRESS:PORT". `Desk::invitation` then has the URL.
Result<void> startPhones(Desk &desk, const QString &addressAndPort);

} // namespace goodcard
