#include "core/common/Text.h"
#include "ui/bestcard/Steps.h"

#include "ui/bestcard/Overrule.h"
#include "ui/bestcard/RoundFaces.h"
#include "ui/common/BestCardWords.h"

#include <QKeyEvent>

namespace goodcard::bestcard {

namespace {

/// Whether the host says who drew green from real colour cards.
bool isToldGreen(const Rules &rules)
{
    return rules.bestColour && !rules.appDeals && !rules.drawColours;
}

QString totalsOf(const Standings &standings)
{
    QStringList totals;
    for (const Standing &standing : byRank(standings)) {
        if (!standing.left)
            totals.append(isolated(standing.name) + ": " + words::number(standing.score));
    }
    return totals.join("; ");
}

} // namespace

WaitStep::WaitStep(Table &table)
    : StepPanel(table)
{
    tell(tr("eyes on the big screen."), tr("any key skips ahead."));
    addTiles();
    dressTiles([](Choice) { return TileFace{.drawing = "marks/back"}; });
}

bool WaitStep::event(QEvent *event)
{
    // Queued, or the key would also act on the step that it brings up.
    if (event->type() == QEvent::ShortcutOverride && !static_cast<QKeyEvent *>(event)->isAutoRepeat())
        QMetaObject::invokeMethod(&m_table, &Table::skipBuildUp, Qt::QueuedConnection);
    return StepPanel::event(event);
}

RevealStep::RevealStep(Table &table)
    : StepPanel(table)
{
    const bool asksGreen = !view().over && isToldGreen(view().rules);
    addTiles([asksGreen](Choice place) { return asksGreen && place.kind == Choice::Player; },
             [this](Choice place) { m_table.play(StartRound{place.seat}); });

    const auto played = std::ranges::find(view().rounds.crbegin(), view().rounds.crend(), true, &RoundView::counted);
    QString sentence = view().rules.appDeals ? tr("the app shuffles. everyone sees their cards in private.")
                                             : tr("everyone notes a card. shuffle in the best card, and deal.");
    if (state().practice)
        sentence = tr("the app shuffles and deals.");
    if (asksGreen)
        sentence = tr("deal, draw the colours, and pick who has green.");
    if (played == view().rounds.crend() || view().roundVoided) {
        tell(view().roundVoided ? Text::tr("that round does not count.") : tr("one of these will be the best card."),
             sentence);
        dressTiles([](Choice) { return TileFace{.drawing = "marks/back"}; });
    } else {
        const bool repeats = played->verdict == Choice::noVote();
        tell(words::outcome(*played, view().names),
             asksGreen || (repeats && !view().over) ? sentence : words::verdict(played->verdict, view().names),
             totalsOf(view().standings));
        dressTiles([&](Choice place) { return revealedFace(state(), *played, place); });
    }

    if (view().over)
        addPrimary("winners", tr("so who won?"), [this] { m_table.tellWinners(); })->alsoOnClicker(Qt::Key_PageDown);
    else
        offerNextRound();
    offerPlayOff();
}

void RevealStep::offerNextRound()
{
    const QString number = QString::number(view().rounds.size() + 1);
    QString label = view().rules.appDeals ? tr("deal round %1").arg(number) : tr("start round %1").arg(number);
    if (isToldGreen(view().rules))
        label = tr("nobody has green");
    // With all nine colours drawn, someone has green.
    if (!isToldGreen(view().rules) || view().playing().count(true) < maxPlayers)
        addPrimary("startRound", label, [this] { m_table.play(StartRound()); });
    if (m_table.allows(Action::ChangeRules)) {
        // A dialog of the page, which outlasts this step.
        addButton("sitOutButton", view().sittingOut.isEmpty() ? tr("sit out…") : tr("who is back?"), Qt::Key_I,
                  [this] { askWhoSitsOut(parentWidget(), m_table); });
    }
    if (m_table.allows(Action::LastRound) && offersLastRound(view(), m_table.clock().now())) {
        addButton("lastRound", tr("make it the last round"), Qt::Key_L, [this] {
            m_table.play(LastRound());
        })->setDetail(tr("this game can go on for ever."));
    }
}

WinnersStep::WinnersStep(Table &table, const QList<QAction *> &actions)
    : StepPanel(table)
{
    tell(words::winners(view().standings),
         tr("after %n round(s). the others were pretty good.", nullptr, view().roundsCounted()));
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
    buttons()->addWidget(makeResultBar(actions), 1);
    offerPlayOff();
}

} // namespace goodcard::bestcard
