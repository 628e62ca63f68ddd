#pragma once

class QWidget;

namespace goodcard {

class Lobby;

/// Puts the fields inside `form` as the lobby has them, by their object names, and keeps the lobby up to date.
void keepChoices(QWidget *form, Lobby &lobby);

} // namespace goodcard
