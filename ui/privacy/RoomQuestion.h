#pragma once

#include "core/common/Settings.h"
#include "core/table/Table.h"

#include <QWidget>

// "Can the room see this screen?" A no holds for that arrangement of displays. Each yes leads on to a way of playing
// that puts no secret on the laptop.
namespace goodcard {

/// Records a no for the present displays.
void markScreenPrivate(Settings &settings, const QWidget *page);

/// Runs `start`, after the question if the set-up would show secrets on the laptop. A yes may change the set-up.
/// `draft` is asked again then, since guests may have signed up meanwhile.
void whenSetUpIsSafe(Settings &settings, QWidget *page, const std::function<Setup()> &draft, bool allHavePhones,
                     const std::function<void(const Setup &)> &start);

/// Runs `look` once the room is known not to see this screen.
void whenScreenIsPrivate(Settings &settings, Table &table, QWidget *page, const std::function<void()> &look);

/// For a screen that turns out to be seen after a no.
void askAboutScreenAgain(Settings &settings, Table &table, QWidget *page);

} // namespace goodcard
