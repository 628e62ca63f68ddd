// The buttons by which a phone runs a match of best card! Each comes with the request that it sends.

#include "core/bestcard/Bot.h"
#include "core/common/Text.h"
#include "ui/common/BestCardWords.h"
#include "ui/phones/PhoneViews.h"
#include "ui/phones/Request.h"
#include "ui/practice/Coach.h"

#include <QJsonArray>

namespace goodcard::phones {

namespace {

struct Offers {
    QJsonArray main; ///< With the news, or the ballot.
    QJsonArray more; ///< At the foot of the page.
};

QJsonObject offer(const QString &label, const QJsonObject &request)
{
    return {{"label", label}, {"request", request}};
}

QJsonObject requestFor(const Proposal &proposal)
{
    if (proposal.kind == Proposal::Deal)
        return {{"type", "ready"}, {"round", proposal.about}};
    return {{"type", "call"}, {"for", proposalWords.at(proposal.kind)}, {"about", proposal.about}};
}

void addProposals(Offers &offers, const TableState &state, Seat seat, const QDateTime &now)
{
    const bestcard::PublicView &view = *state.bestCard();
    for (const Proposal &proposal : state.proposals) {
        const bool isMine = proposal.backers.contains(seat);
        QJsonObject request = requestFor(proposal);
        if (isMine)
            request.insert("takeBack", true);
        QJsonObject button = offer(words::proposal(proposal), request);
        button.insert("pressed", isMine);
        const bool isQuiet =
            proposal.kind == Proposal::LastRound && proposal.backers.isEmpty() && !offersLastRound(view, now);
        button.insert("quiet", isQuiet);
        if (!state.practice && !isQuiet)
            button.insert("note", words::backing(proposal, view.names));
        button.insert("main", proposal.kind == Proposal::Deal || proposal.kind == Proposal::Rematch);
        offers.main.append(button);
    }
}

void addTimer(Offers &offers, const TableState &state)
{
    const bool isDebated = state.round() && !state.round()->verdict && !state.buildUp;
    if (!isDebated || (state.deadline().isValid() && !state.timeUp))
        return;
    offers.main.append(
        offer(state.timeUp ? Text::tr("a minute more") : Text::tr("two-minute timer"), {{"type", "timer"}}));
}

void addComingAndGoing(Offers &offers, const TableState &state, Seat seat)
{
    if (state.leavers.contains(seat))
        return;
    if (state.sittingOutNext.contains(seat))
        offers.main.append(offer(PhoneText::tr("come back in"), {{"type", "sit-in"}}));
    else
        offers.more.append(offer(PhoneText::tr("sit out"), {{"type", "sit-out"}}));
    QJsonObject leave = offer(PhoneText::tr("leave the match"), {{"type", "leave"}});
    leave.insert("warning", PhoneText::tr("whoever has left cannot win. to keep your place, sit out instead."));
    offers.more.append(leave);
}

void addNewcomers(Offers &offers, const TableState &state)
{
    for (const QString &name : state.newcomers)
        offers.main.append(offer(PhoneText::tr("let %1 in").arg(isolated(name)), {{"type", "let-in"}, {"name", name}}));
}

/// What each player of a practice round has said.
QJsonArray talkLines(const TableState &state)
{
    QJsonArray lines;
    for (Seat seat = 0; seat < state.talk.claims.size(); ++seat) {
        const QStringList said = words::said(state.talk, seat);
        if (said.isEmpty())
            continue;
        //: %1 is a player, and %2 reads like "claims: kite; noted: fish".
        lines.append(PhoneText::tr("%1 %2").arg(isolated(namesOf(state.view).at(seat)), said.join(Text::tr("; "))));
    }
    return lines;
}

/// The learner looks, claims and votes, and sees one of these at a time.
void addPractice(QJsonObject &screen, Offers &offers, const bestcard::SeatView &view, const TableState &state)
{
    screen.insert("coach", coachLine(state, view));
    screen.remove(u"reasons");
    if (!state.round())
        return;
    screen.insert("said", talkLines(state));
    if (state.talk.claims.value(view.seat) || state.round()->voted.contains(true))
        return;

    screen.remove(u"ballot");
    if (state.phase() == Phase::Looking) {
        screen.insert("status", Text::tr("look at your two cards."));
        return;
    }
    screen.insert("status", Text::tr("what do you say that you hold?"));
    for (const bestcard::bot::Claim &claim : bestcard::bot::claimsOpenTo(view, state.talk)) {
        QJsonObject button =
            offer(words::claim(claim.card), {{"type", "say"}, {"card", bestcard::cardWords.at(size_t(claim.card))}});
        button.insert("hint", words::claimKind(claim.kind));
        offers.main.append(button);
    }
}

} // namespace

void addOffers(QJsonObject &screen, const bestcard::SeatView &view, const TableState &state, const QDateTime &now)
{
    Offers offers;
    if (!state.bestCard()->sittingOut.contains(view.seat))
        addProposals(offers, state, view.seat, now);
    if (state.practice) {
        addPractice(screen, offers, view, state);
    } else if (!isOver(state.view)) {
        addTimer(offers, state);
        addComingAndGoing(offers, state, view.seat);
    }
    addNewcomers(offers, state);
    screen.insert("offers", offers.main);
    screen.insert("moreOffers", offers.more);
}

} // namespace goodcard::phones
