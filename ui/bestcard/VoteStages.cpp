#include "ui/bestcard/VoteStages.h"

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
        .arg(view.seated.count(true))
        .arg(view.majority);
}

} // namespace

Step ballotOf(const OpenRoundView &round, std::optional<Seat> voter)
{
    return voter ? Step{round.ballotsOpen ? Step::Ballot : Step::PassBallot, *voter} : Step();
}

TalkStage::TalkStage(Desk &desk, const std::shared_ptr<Match> &match)
    : Stage(desk, match)
    , m_primary(addPrimary("ballots", {}, [this] { hasEveryoneVoted() ? void(submit(CloseVote())) : openBallots(); }))
    , m_close(addButton("closeVote", tr("close the vote"), Qt::Key_V, [this] { submit(CloseVote()); }))
    , m_change(addButton("changeBallots", tr("change a ballot"), Qt::Key_B,
                         [this] { emit stepRequested(ballotOf(round(), Seat(view().seated.indexOf(true)))); }))
{
    addTiles(anyPlace, [this](Choice place) { submit(Verdict{place}); });
    if (round().green)
        m_noVote = addButton("noVote", words::choiceName(Choice::noVote(), {}), Qt::Key_N,
                             [this] { submit(Verdict{Choice::noVote()}); });
    addButton("giveUp", words::choiceName(Choice::giveUp(), {}), Qt::Key_G,
              [this] { submit(Verdict{Choice::giveUp()}); });
    if (round().dealt)
        addButton("lookAgain", tr("look again"), Qt::Key_L, [this] { emit stepRequested({Step::PickLooker}); });
}

bool TalkStage::hasEveryoneVoted() const
{
    return round().voted == view().seated;
}

void TalkStage::openBallots()
{
    // Those at the laptop first; the host enters a phone's ballot only when it is the one missing.
    const auto voter = nextSeat(view(), -1, [this](Seat seat) { return !round().voted[seat] && !isOnPhone(seat); });
    emit stepRequested(
        ballotOf(round(), voter ? voter : nextSeat(view(), -1, [this](Seat seat) { return !round().voted[seat]; })));
}

void TalkStage::refresh()
{
    const bool voting = round().voted.contains(true);
    const bool split = round().splitVotes > 0 && !voting;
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
    if (m_noVote) {
        const int votes = int(visibleBallots(round()).count(std::optional(Choice::noVote())));
        m_noVote->setDetail(votes > 0 ? tr("%n vote(s)", nullptr, votes) : QString());
    }
    dressTiles([this](Choice place) { return openFace(view(), place); });
}

BallotStage::BallotStage(Desk &desk, const std::shared_ptr<Match> &match, Seat voter)
    : Stage(desk, match)
    , m_voter(voter)
{
    const QList<Choice> choices = seatView(voter).choices;
    addTiles([&](Choice place) { return choices.contains(place); }, [this](Choice place) { cast(place); });
    addPrimary("nextVoter", tr("next player"),
               [this] { emit stepRequested(ballotOf(round(), nextSeat(view(), m_voter, [](Seat) { return true; }))); });
    if (choices.contains(Choice::noVote()))
        addButton("noVote", words::choiceName(Choice::noVote(), {}), Qt::Key_N, [this] { cast(Choice::noVote()); });
    if (const qsizetype before = view().seated.first(voter).lastIndexOf(true); before >= 0)
        addButton("previousVoter", tr("player before"), Qt::Key_B,
                  [this, before] { emit stepRequested(ballotOf(round(), Seat(before))); });
    addButton("skipBallots", tr("to the table"), Qt::Key_S, [this] { emit stepRequested({}); });
}

void BallotStage::refresh()
{
    tell(tr("%1, where is it?").arg(nameOf(m_voter)), votesSoFar(view()));
    dressTiles([this](Choice place) {
        TileFace face = openFace(view(), place);
        face.marked = place == Choice::player(m_voter);
        return face;
    });
}

void BallotStage::cast(Choice choice)
{
    if (!submit(Ballot{m_voter, choice, round().vote}))
        return;
    // A pointer left on a tile would tell the next voter.
    if (!round().ballotsOpen && underMouse())
        QCursor::setPos(mapToGlobal(QPoint(width() / 2, 0)));
    const auto next = nextSeat(view(), m_voter, [this](Seat seat) { return !round().voted[seat] && !isOnPhone(seat); });
    emit stepRequested(ballotOf(round(), next));
}

PassBallotStage::PassBallotStage(Desk &desk, const std::shared_ptr<Match> &match, Seat voter)
    : Stage(desk, match)
{
    tell(tr("pass the laptop to %1.").arg(nameOf(voter)), tr("ballots stay hidden until the vote closes."));
    auto *cover = new QWidget;
    cover->setLayout(makeRow({new Picture("marks/back", 14)}));
    setBody(cover);
    addPrimary("vote", tr("that is me"), [this, voter] {
        whenScreenIsPrivate(this->desk(), this, [this, voter] { emit stepRequested({Step::Ballot, voter}); });
    });
    addButton("skipBallots", tr("to the table"), Qt::Key_S, [this] { emit stepRequested({}); });
}

VerdictStage::VerdictStage(Desk &desk, const std::shared_ptr<Match> &match)
    : Stage(desk, match)
{
    const QString verdict = words::verdict(round().verdict.value_or(Choice()), view().names);
    if (round().dealt) {
        tell(verdict, tr("once the cards are shown, this vote cannot be taken back."));
        addTiles();
        addPrimary("reveal", tr("turn the cards over"), [this] { submit(Reveal()); });
    } else {
        tell(verdict, tr("everyone shows their card. pick where the best card was."));
        addTiles(anyPlace, [this](Choice place) { submit(Reveal{place}); });
    }
    dressTiles([this](Choice place) { return openFace(view(), place); });
}

} // namespace goodcard::bestcard
