#include "core/common/Text.h"
#include "ui/bestcard/Steps.h"

#include "ui/bestcard/RoundFaces.h"
#include "ui/common/BestCardWords.h"

#include <QKeyEvent>

namespace goodcard::bestcard {

namespace {

QString howToDeal(const TableState &state)
{
    if (state.practice)
        return RevealStep::tr("the app shuffles and deals.");
    return state.bestCard()->rules.appDeals
        ? RevealStep::tr("the app shuffles. everyone sees their cards in private.")
        : RevealStep::tr("everyone notes a card. shuffle in the best card, and deal.");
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
    tell(Text::tr("eyes on the big screen."), tr("any key skips ahead."));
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
    const bool asksGreen = !view().over && state().asksForGreen();
    addTiles([this](Choice place) { m_table.play(StartRound{place.seat}); });
    if (asksGreen)
        prompt(Prompt::Green,
               [this](Choice place) { return place.kind == Choice::Player && view().playing()[place.seat]; });

    const auto latest = std::ranges::find(view().rounds.crbegin(), view().rounds.crend(), true, &RoundView::counted);
    const RoundView *played = latest == view().rounds.crend() || view().roundVoided ? nullptr : &*latest;
    QString heading =
        view().roundVoided ? Text::tr("that round does not count.") : tr("one of these will be the best card.");
    QString sentence = howToDeal(state());
    if (played) {
        heading = words::outcome(*played, view().names);
        if (played->verdict != Choice::noVote() || view().over)
            sentence = words::verdict(played->verdict, view().names);
    }
    // The heading is always what the tiles answer.
    if (asksGreen) {
        sentence = played || view().roundVoided ? heading : tr("deal, and draw the colours.");
        heading = tr("who has green in round %1?").arg(view().rounds.size() + 1);
    }
    tell(heading, sentence, played ? totalsOf(view().standings) : QString());
    dressTiles([&](Choice place) {
        TileFace face = played ? revealedFace(state(), *played, place) : TileFace{.drawing = "marks/back"};
        if (place.kind == Choice::Player && view().sittingOut.contains(place.seat))
            face.lines.append(tr("sits out"));
        return face;
    });

    if (view().over)
        addPrimary("winners", tr("so who won?"), [this] { m_table.tellWinners(); })->alsoOnClicker(Qt::Key_PageDown);
    else
        offerNextRound();
    offerPlayOff();
}

void RevealStep::offerNextRound()
{
    const QString number = QString::number(view().rounds.size() + 1);
    const auto start = [this] { m_table.play(StartRound()); };
    if (!state().asksForGreen())
        addPrimary("startRound", (view().rules.appDeals ? Text::tr("deal round %1") : tr("start round %1")).arg(number),
                   start);
    else if (view().playing().count(true) < maxPlayers) // With all nine colours drawn, someone has green.
        addButton("startRound", tr("nobody has green"), Qt::Key_N, start);
    if (m_table.allows(Action::LastRound) && offersLastRound(view(), m_table.clock().now())) {
        addButton("lastRound", Text::tr("make it the last round"), Qt::Key_L, [this] {
            m_table.play(LastRound());
        })->setDetail(tr("this game can go on for ever."));
    }
}

WinnersStep::WinnersStep(Table &table, const QList<QAction *> &actions)
    : StepPanel(table)
{
    tell(words::winners(view().standings),
         Text::tr("after %n round(s). the others were pretty good.", nullptr, view().roundsCounted()));
    Standings ranked = byRank(view().standings);
    ranked.removeIf([](const Standing &standing) { return standing.left; });
    for (const Standing &standing : std::as_const(ranked)) {
        auto *tile = new Tile(QStringLiteral("seat%1").arg(standing.seat + 1), standing.name);
        tile->setFace({.drawing = standing.winner ? "cards/crown" : "",
                       .figure = words::number(standing.score),
                       .lines = {standing.winner ? tr("the best") : Text::tr("place %1").arg(standing.rank)},
                       .marked = standing.winner});
        addTile(Choice::player(standing.seat), tile, int(ranked.size()));
    }
    buttons()->addWidget(makeResultBar(actions), 1);
    offerPlayOff();
}

} // namespace goodcard::bestcard
