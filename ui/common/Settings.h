#pragma once

#include <QSettings>

/// The keys of the settings that more than one part reads.
namespace goodcard::setting {

inline constexpr auto language = "window/language";
inline constexpr auto theme = "window/theme"; ///< "light", "dark", or absent to follow the system.
inline constexpr auto reducedMotion = "window/reducedMotion";
inline constexpr auto narrator = "show/narrator"; ///< On unless it is false.
inline constexpr auto togglePeek = "window/togglePeek";

} // namespace goodcard::setting
