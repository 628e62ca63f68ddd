#pragma once

#include "core/bestcard/Bot.h"
#include "core/table/Proposal.h"
#include "ui/common/Words.h"

// The voice of best card! is lower-case and deadpan.
namespace goodcard::words {

QString cardName(bestcard::Card card);
QString colourName(bestcard::Colour colour);
/// A name, "the centre", "vote not to vote" or "give up".
QString choiceName(bestcard::Choice choice, const QStringList &names);
/// "the table says that Ana has it."
QString verdict(bestcard::Choice choice, const QStringList &names);
/// "right. Ana had the best card."
QString outcome(const bestcard::PlayedRound &round, const QStringList &names);
/// "claims: kite", "noted: fish": as much as a player has said.
QStringList said(const bestcard::Talk &talk, Seat seat);
/// "“kite.”"
QString claim(bestcard::Card card);
/// "a lie: made up"
QString claimKind(bestcard::bot::Claim::Kind kind);
/// "deal round 3", as on its button.
QString proposal(const Proposal &proposal);
/// "ready: Ana and Ben. it takes 2 more."
QString backing(const Proposal &proposal, const QStringList &names);
/// The two together: "deal round 3? ready: Ana and Ben. it takes 2 more."
QString proposalAndBacking(const Proposal &proposal, const QStringList &names);
/// "yet to vote: Ana and Ben."
QString yetToVote(const QList<Seat> &seats, const QStringList &names);
/// "first to 5. scores stop at zero."
QString ruleChanges(const bestcard::RuleChanges &changes);
/// "+2, the table found it", "+3, best colour". Empty for a seat that was not in the round.
QStringList pointReasons(const bestcard::RoundView &round, Seat seat);
/// "+2, the table found it; +3, best colour".
QString pointsExplained(const bestcard::RoundView &round, Seat seat);

} // namespace goodcard::words
