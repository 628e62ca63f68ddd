#pragma once

#include "ui/projector/Scene.h"
#include "ui/projector/Situation.h"

namespace goodcard::show {

/// The scene for a situation, on a screen of that shape.
Scene compose(const Situation &situation, const QSize &screen, const Theme &theme);
/// Between rounds of best card!, about how things will stand once the next has begun.
std::optional<Situation> onceDealt(Situation situation);

// What `compose` chooses from. Each fills `scene.area`.
void lobbyScene(Scene &scene, const Situation &situation);
void ceremonyScene(Scene &scene, const Ceremony &ceremony, const Invitation &invitation);
void replayScene(Scene &scene, const ReplayView &replay);
void setUpScene(Scene &scene, const Situation &situation);
void lessonScene(Scene &scene, const page::Lesson &shown);

void openCardScene(Scene &scene, const Situation &situation, const goodboy::PublicView &table);
void hiddenCardScene(Scene &scene, const Situation &situation, const goodboy::PublicView &table);
void tellingScene(Scene &scene, const Situation &situation, const Telling &telling, const goodboy::PublicView &table);
/// The match is over, and its winners wait for the tie question.
void finaleScene(Scene &scene, const goodboy::PublicView &table);
void winnersScene(Scene &scene, const goodboy::FinalView &result);
void storyEndScene(Scene &scene, const goodboy::FinalView &result);

/// What the phones can call for between rounds, and who has. It takes the foot of `scene.area`.
void addProposals(Scene &scene, const TableState &state);
void gatheringScene(Scene &scene, const Situation &situation, const bestcard::PublicView &table);
void roundScene(Scene &scene, const Situation &situation, const bestcard::PublicView &table);
/// The open round's closed vote or, if no round is open, the last round's.
void ballotsScene(Scene &scene, const bestcard::PublicView &table);
void revealScene(Scene &scene, const bestcard::PublicView &table);
void standingsScene(Scene &scene, const bestcard::PublicView &table);
void winnersScene(Scene &scene, const Situation &situation, const bestcard::PublicView &table);

} // namespace goodcard::show
