#pragma once

#include "ui/common/Art.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/projector/scenes/Props.h"

namespace goodcard::show {

/// The dog that stands beside the card of Good Boy!, and what it has to say.
struct Host {
    words::Question says;
    std::optional<When> speaksAt; ///< Until then it has no bubble.
    art::Mood mood = art::Mood::Sly;
    // What has just been told, which stays up for those who missed its shout.
    QString step;
    QString quote;
    std::optional<goodboy::Fact> note; ///< Pinned up in place of those two.
};

/// Takes the side of `room` or, for a long roster, its top.
QRectF takeHostsPlace(QRectF &room, qsizetype players);
void addHost(Scene &scene, QRectF place, const Host &host, const QStringList &names);
/// A headline over its advice, as large as `box` allows.
void addQuestion(const Scene &scene, Piece &piece, QRectF box, const words::Question &question);

} // namespace goodcard::show
