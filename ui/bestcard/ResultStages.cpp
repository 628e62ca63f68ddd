#include "ui/bestcard/ResultStages.h"

#include "ui/bestcard/RoundFaces.h"
#include "ui/common/BestCardWords.h"
#include "ui/common/ResultBar.h"

namespace goodcard::bestcard {

bool isToldGreen(const Rules &rules)
{
    return rules.bestColour && !rules.appDeals && !rules.drawColours;
}

RevealStage::RevealStage(Desk &desk, const std::shared_ptr<Match> &match)
    : Stage(desk, match)
{
    const bool asksGreen = !view().over && isToldGreen(view().rules);
    addTiles([asksGreen](Choice place) { return asksGreen && place.kind == Choice::Player; },
             [this](Choice place) { submit(StartRound{place.seat}); });

    const auto played = std::ranges::find(view().rounds.crbegin(), view().rounds.crend(), true, &RoundView::counted);
    QString sentence = view().rules.appDeals ? tr("the app shuffles. you pass the laptop round.")
                                             : tr("everyone notes a card. shuffle in the best card, and deal.");
    if (asksGreen)
        sentence = tr("deal, draw the colours, and pick who has green.");
    if (played == view().rounds.crend()) {
        tell(tr("one of these will be the best card."), sentence);
        dressTiles([](Choice) { return TileFace{.drawing = "marks/back"}; });
    } else {
        const bool repeats = played->verdict == Choice::noVote();
        tell(words::outcome(*played, view().names),
             asksGreen || (repeats && !view().over) ? sentence : words::verdict(played->verdict, view().names));
        dressTiles([&](Choice place) { return revealedFace(view(), *played, place); });
    }

    if (view().over)
        addPrimary("winners", tr("so who won?"), [this] { emit stepRequested({Step::Winners}); });
    else
        offerNextRound();
}

void RevealStage::offerNextRound()
{
    const QString number = QString::number(view().rounds.size() + 1);
    QString label = view().rules.appDeals ? tr("deal round %1").arg(number) : tr("start round %1").arg(number);
    if (isToldGreen(view().rules))
        label = tr("nobody has green");
    // With all nine colours drawn, someone has green.
    if (!isToldGreen(view().rules) || view().seated.count(true) < maxPlayers)
        addPrimary("startRound", label, [this] { submit(StartRound()); });
    if (offersLastRound(view(), desk().clock().now())) {
        addButton("lastRound", tr("make it the last round"), Qt::Key_L, [this] {
            submit(LastRound());
        })->setDetail(tr("this game can go on for ever."));
    }
}

WinnersStage::WinnersStage(Desk &desk, const std::shared_ptr<Match> &match)
    : Stage(desk, match)
{
    const int rounds = int(std::ranges::count(view().rounds, true, &RoundView::counted));
    tell(words::winners(view().standings), tr("after %n round(s). the others were pretty good.", nullptr, rounds));
    Standings ranked = byRank(view().standings);
    ranked.removeIf([](const Standing &standing) { return standing.left; });
    for (const Standing &standing : std::as_const(ranked)) {
        auto *tile = new Tile(QStringLiteral("seat%1").arg(standing.seat + 1), standing.name, {});
        tile->setFace({.drawing = standing.winner ? "cards/crown" : "",
                       .figure = words::number(standing.score),
                       .lines = {standing.winner ? tr("the best") : tr("place %1").arg(standing.rank)},
                       .marked = standing.winner});
        addTile(Choice::player(standing.seat), tile, int(ranked.size()));
    }
    buttons()->addWidget(makeResultBar(desk));
}

} // namespace goodcard::bestcard
