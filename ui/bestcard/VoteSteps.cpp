#include "ui/bestcard/Steps.h"

#include "core/common/Settings.h"
#include "core/common/Text.h"
#include "ui/bestcard/RoundFaces.h"
#include "ui/common/BestCardWords.h"
#include "ui/common/Widgets.h"
#include "ui/privacy/RoomQuestion.h"

#include <QCursor>

namespace goodcard::bestcard {

namespace {

QString votesSoFar(const PublicView &view)
{
    return BestCardText::tr("ballots in: %1 of %2. votes needed: %3.")
        .arg(view.round->voted.count(true))
        .arg(view.playing().count(true))
        .arg(view.majority);
}

} // namespace

TalkStep::TalkStep(Table &table)
    : StepPanel(table)
    , m_primary(addPrimary("ballots", {},
                           [this] {
                               if (hasEveryoneVoted())
                                   m_table.play(CloseVote());
                               else
                                   m_table.takeTurn(state().nextBallot());
                           }))
    , m_close(addButton("closeVote", Text::tr("close the vote"), Qt::Key_V, [this] { m_table.play(CloseVote()); }))
    , m_change(addButton("changeBallots", tr("change a ballot"), Qt::Key_B,
                         [this] { m_table.takeTurn(state().ballotOf(Seat(view().playing().indexOf(true)))); }))
    , m_overrule(addButton("overrule", tr("settle it aloud"), Qt::Key_A, [this] { setOverruling(true); }))
    , m_back(addButton("stepBack", tr("back to the ballots"), Qt::Key_Escape, [this] { setOverruling(false); }))
    , m_giveUp(addButton("giveUp", words::choiceName(Choice::giveUp(), {}), Qt::Key_G,
                         [this] { m_table.play(Verdict{Choice::giveUp()}); }))
    , m_look(addButton("lookAgain", tr("look again"), Qt::Key_L, [this] { m_table.takeTurn({Turn::PickLooker}); }))
{
    addTiles([this](Choice place) { m_table.play(Verdict{place}); });
    addNoVote([this] { m_table.play(Verdict{Choice::noVote()}); });
}

void TalkStep::setOverruling(bool overruling)
{
    m_overruling = overruling;
    m_table.steward().yieldToLaptop();
    refresh();
    (overruling ? m_back : m_primary)->setFocus();
}

void TalkStep::refresh()
{
    const bool voting = !m_overruling && state().phase() == Phase::Voting;
    const bool split = !m_overruling && state().phase() == Phase::Split;
    const bool aloud = !voting && !split;
    if (m_overruling)
        tell(tr("what does the table say?"), tr("this takes the place of the ballots."));
    else if (state().closesAt.isValid())
        tell(Text::tr("everyone has voted."), tr("the vote closes by itself, three seconds after the latest ballot."));
    else if (voting)
        tell(hasEveryoneVoted() ? Text::tr("everyone has voted.") : tr("the vote is open."), votesSoFar(view()));
    else if (split)
        tell(Text::tr("no majority."), tr("talk, and vote again. giving up scores as wrong."));
    else
        tell(Text::tr("where is the best card?"),
             tr("argue. then pick the table’s verdict, or take ballots. it takes %n vote(s).", nullptr,
                view().majority));

    m_primary->setLabel(hasEveryoneVoted() ? Text::tr("close the vote")
                            : split        ? tr("vote again")
                                           : tr("take ballots"));
    m_primary->setVisible(!m_overruling);
    m_close->setVisible(voting && !hasEveryoneVoted());
    m_change->setVisible(voting && hasEveryoneVoted());
    m_overrule->setVisible(!aloud);
    m_back->setVisible(m_overruling);
    m_giveUp->setVisible(!voting);
    m_look->setLabel(state().yetToLook().isEmpty() ? tr("look again") : tr("let someone look"));
    m_look->setVisible(round().dealt && !m_overruling);
    prompt(aloud ? Prompt::Verdict : Prompt::None);
    dressOpenTiles();
}

BallotStep::BallotStep(Table &table, Seat voter)
    : StepPanel(table)
    , m_voter(voter)
{
    const QList<Choice> choices = seatView(voter).choices;
    addTiles([this](Choice place) { cast(place); });
    addNoVote([this] { cast(Choice::noVote()); });
    prompt(Prompt::Ballot, [&](Choice place) { return choices.contains(place); });
    if (state().practice) // The bots cast their own.
        return;
    addButton("nextVoter", Text::tr("skip this player"), Qt::Key_S, [this] {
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
    tell(Text::tr("%1, where is it?").arg(m_table.nameOf(m_voter)), votesSoFar(view()));
    dressOpenTiles();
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
        tell(Text::tr("pass the laptop to %1.").arg(m_table.nameOf(voter)),
             Text::tr("ballots stay hidden until the vote closes."));
    auto *cover = new QWidget;
    cover->setLayout(makeRow({new Picture("marks/back", 14)}));
    setBody(cover);
    addPrimary("vote", tr("that is me"), [this, &settings, voter] {
        whenScreenIsPrivate(settings, m_table, this, [this, voter] { m_table.takeTurn({Turn::Ballot, voter}); });
    });
    addWayOut("skipBallots");
}

VerdictStep::VerdictStep(Table &table)
    : StepPanel(table)
    , m_reveal(round().dealt ? addPrimary("reveal", tr("turn the cards over"), [this] { m_table.play(Reveal()); })
                                   ->alsoOnClicker(Qt::Key_PageDown)
                             : nullptr)
    , m_change(addButton("changeVerdict", tr("change the verdict"), Qt::Key_V, [this] { setChanging(true); }))
    , m_back(addButton("stepBack", tr("keep the verdict"), Qt::Key_Escape, [this] { setChanging(false); }))
{
    addTiles([this](Choice place) { pick(place); });
    addNoVote([this] { m_table.play(ChangeVerdict{Choice::noVote()}); });
}

void VerdictStep::setChanging(bool changing)
{
    m_changing = changing;
    m_table.steward().yieldToLaptop();
    refresh();
    setFocus();
}

void VerdictStep::refresh()
{
    const QString verdict = words::verdict(round().verdict.value_or(Choice()), view().names);
    if (m_changing) {
        tell(tr("what does the table say instead?"), verdict);
        prompt(Prompt::Verdict);
    } else if (m_reveal) {
        tell(verdict, state().goesOnByItself ? Text::tr("here come the cards.") : QString());
        prompt(Prompt::None);
    } else {
        tell(tr("show your cards. who really has it?"), verdict);
        prompt(Prompt::Holder);
    }
    if (m_reveal)
        m_reveal->setVisible(!m_changing);
    m_change->setVisible(!m_changing);
    m_back->setVisible(m_changing);
    dressOpenTiles();
}

void VerdictStep::pick(Choice place)
{
    if (!m_changing)
        m_table.play(Reveal{place});
    else if (place != round().verdict)
        m_table.play(ChangeVerdict{place});
    else
        setChanging(false);
}

} // namespace goodcard::bestcard
