#include "ui/common/BestCardWords.h"
#include "ui/projector/scenes/Props.h"
#include "ui/projector/scenes/Scenes.h"

namespace goodcard::show {

void addProposals(Scene &scene, const TableState &state)
{
    QList<Proposal> proposals = state.proposals;
    proposals.removeIf(
        [](const Proposal &proposal) { return proposal.kind == Proposal::LastRound && proposal.backers.isEmpty(); });
    if (proposals.isEmpty())
        return;

    constexpr qreal gap = 20;
    const Theme &theme = *scene.theme;
    const QStringList names = shortened(state.bestCard()->names);
    QRectF strip = takeBottom(scene.area, 84, 10);
    const qreal width = ((strip.width() + gap) / qreal(proposals.size())) - gap;
    for (const Proposal &proposal : std::as_const(proposals)) {
        QRectF box = takeLeft(strip, width, gap);
        Piece &piece = scene.add(box, scene.sticker(theme.card, 14));
        box.adjust(12, 10, -12, -12);
        const Label label = scene.text(words::proposal(proposal), 44).in(theme.onGreen).downTo(22);
        const QRectF button = takeLeft(box, std::min(label.width() + 48, box.width() * 0.36), 16);
        piece.with(button, Plate{.fill = theme.green, .radius = 10})
            .with(button.adjusted(10, 0, -10, 0), label.wrapped())
            .with(box, scene.text(words::backing(proposal, names), 44).in(theme.onCard).downTo(20).wrapped());
    }
}

} // namespace goodcard::show
