#include "ui/bestcard/Steps.h"

#include "core/common/Settings.h"
#include "core/common/Text.h"
#include "ui/bestcard/RoundFaces.h"
#include "ui/common/BestCardWords.h"
#include "ui/common/Widgets.h"
#include "ui/privacy/PrivacyGuard.h"

#include <QCursor>

namespace goodcard::bestcard {

namespace {

constexpr auto anyPlace = [](Choice) { return true; };

QString votesSoFar(const PublicView &view)
{
    return Text::tr("ballots in: %1 of %2. votes needed: %3.")
        .arg(view.round->voted.count(true))
        .arg(view.playing().count(true))
        .arg(view.majority);
}

} // namespace

TalkStep::TalkStep(Table &table)
    : StepPanel(table)
    , m_primary(addPrimary(
          "ballots", {},
          [this] { hasEveryoneVoted() ? void(m_table.play(CloseVote())) : m_table.takeTurn(state().nextBallot()); }))
    , m_close(addButton("closeVote", tr("close the vote"), Qt::Key_V, [this] { m_table.play(CloseVote()); }))
    , m_change(addButton("changeBallots", tr("change a ballot"), Qt::Key_B,
                         [this] { m_table.takeTurn(state().ballotOf(Seat(view().playing().indexOf(true)))); }))
{
    addTiles(anyPlace, [this](Choice place) { m_table.play(Verdict{place}); });
    addNoVote([this] { m_table.play(Verdict{Choice::noVote()}); });
    addButton("giveUp", words::choiceName(Choice::giveUp(), {}), Qt::Key_G,
              [this] { m_table.play(Verdict{Choice::giveUp()}); });
    if (round().dealt)
        addButton("lookAgain", tr("look again"), Qt::Key_L, [this] { m_table.takeTurn({Turn::PickLooker}); });
}

void TalkStep::refresh()
{
    const bool voting = state().phase() == Phase::Voting;
    const bool split = state().phase() == Phase::Split;
    if (voting)
        tell(hasEveryoneVoted() ? tr("everyone has voted.") : tr("the vote is open."), votesSoFar(view()));
    else if (split)
        tell(tr("no majority."),
             tr("vote again, pick the verdict that the table agrees on, or give up, which scores as wrong."));
    else
        tell(tr("where is the best card?"),
             tr("argue. then pick the table’s verdict, or take ballots. it takes %n vote(s).", nullptr,
                view().majority));
    m_primary->setLabel(hasEveryoneVoted() ? tr("close the vote") : split ? tr("vote again") : tr("take ballots"));
    m_close->setVisible(voting && !hasEveryoneVoted());
    m_change->setVisible(hasEveryoneVoted());
    dressOpenTiles();
}

BallotStep::BallotStep(Table &table, Seat voter)
    : StepPanel(table)
    , m_voter(voter)
{
    const QList<Choice> choices = seatView(voter).choices;
    addTiles([&](Choice place) { return choices.contains(place); }, [this](Choice place) { cast(place); });
    addNoVote([this] { cast(Choice::noVote()); });
    if (state().practice) // The bots cast their own.
        return;
    addPrimary("nextVoter", tr("next player"), [this] {
        const auto next = Seat(view().playing().indexOf(true, m_voter + 1));
        m_table.takeTurn(next < 0 ? Turn() : state().ballotOf(next));
    });
    if (const auto before = Seat(view().playing().first(voter).lastIndexOf(true)); before >= 0)
        addButton("previousVoter", tr("player before"), Qt::Key_B,
                  [this, before] { m_table.takeTurn(state().ballotOf(before)); });
    addWayOut("skipBallots");
}

void BallotStep::refresh()
{
    tell(tr("%1, where is it?").arg(m_table.nameOf(m_voter)), votesSoFar(view()));
    dressOpenTiles();
    dressTiles([this](Choice place) {
        TileFace face = openFace(state(), place);
        face.marked = place == Choice::player(m_voter);
        return face;
    });
}

void BallotStep::cast(Choice choice)
{
    if (!m_table.play(Ballot{m_voter, choice, round().vote}))
        return;
    // A pointer left on a tile would tell the next voter.
    if (!round().ballotsOpen && underMouse())
        QCursor::setPos(mapToGlobal(QPoint(width() / 2, 0)));
    m_table.takeTurn(state().nextBallot(m_voter));
}

PassBallotStep::PassBallotStep(Table &table, Settings &settings, Seat voter)
    : StepPanel(table)
{
    if (state().seats.value(voter).place == PlayedAt::Phone)
        tell(tr("%1 votes on their phone.").arg(m_table.nameOf(voter)),
             tr("if it is out of reach, they can vote here."));
    else
        tell(tr("pass the laptop to %1.").arg(m_table.nameOf(voter)), tr("ballots stay hidden until the vote closes."));
    auto *cover = new QWidget;
    cover->setLayout(makeRow({new Picture("marks/back", 14)}));
    setBody(cover);
    addPrimary("vote", tr("that is me"), [this, &settings, voter] {
        whenScreenIsPrivate(settings, this, [this, voter] { m_table.takeTurn({Turn::Ballot, voter}); });
    });
    addWayOut("skipBallots");
}

VerdictStep::VerdictStep(Table &table)
    : StepPanel(table)
{
    addTiles(anyPlace, [this](Choice place) { pick(place); });
    addNoVote([this] { m_table.play(ChangeVerdict{Choice::noVote()}); });
    if (round().dealt) {
        addPrimary("reveal", tr("turn the cards over"), [this] {
            m_table.play(Reveal());
        })->alsoOnClicker(Qt::Key_PageDown);
    } else {
        m_change = addButton("changeVerdict", tr("change the verdict"), Qt::Key_V, [this] { refresh(); });
        m_change->setCheckable(true);
    }
}

void VerdictStep::refresh()
{
    const QString verdict = words::verdict(round().verdict.value_or(Choice()), view().names);
    if (!m_change)
        tell(verdict, tr("until the cards are turned over, picking another place changes that."));
    else if (m_change->isChecked())
        tell(verdict, tr("pick what the table says instead."));
    else
        tell(verdict, tr("everyone shows their card. pick where the best card was."));
    dressOpenTiles();
}

void VerdictStep::pick(Choice place)
{
    if (m_change && !m_change->isChecked())
        m_table.play(Reveal{place});
    else if (place != round().verdict)
        m_table.play(ChangeVerdict{place});
    else if (m_change)
        m_change->click();
}

} // namespace goodcard::bestcard
