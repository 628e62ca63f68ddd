#include "core/bestcard/Json.h"
#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/BestCardWords.h"
#include "ui/phones/PhoneViews.h"

#include <QJsonArray>

namespace goodcard::phones {

namespace {

using bestcard::Choice;
using bestcard::Colour;

/// The round that was just scored, until the next one starts.
const bestcard::RoundView *justPlayed(const bestcard::PublicView &table)
{
    return table.round || table.roundVoided || table.rounds.isEmpty() || !table.rounds.last().counted
        ? nullptr
        : &table.rounds.last();
}

QJsonArray scoreRows(const bestcard::PublicView &table, Seat seat, bool told)
{
    const bestcard::RoundView *round = justPlayed(table);
    QJsonArray rows;
    const Standings standings = byRank(table.standings);
    for (const Standing &standing : standings) {
        if (standing.left)
            continue;
        QJsonObject row{{"name", standing.name},
                        {"score", words::number(standing.score)},
                        {"mine", standing.seat == seat},
                        {"winner", told && standing.winner}};
        if (const auto points = round ? round->points.value(standing.seat) : std::nullopt)
            row.insert("change", words::signedNumber(points->sum()));
        rows.append(row);
    }
    return rows;
}

QJsonValue colourOf(const bestcard::OpenRoundView &round, Seat seat)
{
    const std::optional<Colour> colour = round.colourOf(seat);
    if (!colour)
        return {};
    return QJsonObject{{"word", bestcard::colourWords.at(size_t(*colour))}, {"name", words::colourName(*colour)}};
}

QJsonObject cardFace(bestcard::Card card)
{
    return {{"drawing", art::drawing(card)}, {"name", words::cardName(card)}};
}

QString noVoteHint(const bestcard::PublicView &table)
{
    return Text::tr("calls the round off: everyone gets −1, and %1 gets no +3.")
        .arg(isolated(table.names.value(table.round->green.value_or(0))));
}

QJsonObject ballotPaper(const bestcard::SeatView &view)
{
    const bestcard::OpenRoundView &round = *view.table.round;
    QJsonArray choices;
    for (const Choice choice : view.choices) {
        QJsonObject line{{"for", bestcard::ChoiceCodec::write(choice)},
                         {"label", words::choiceName(choice, view.table.names)},
                         {"colour", choice.kind == Choice::Player ? colourOf(round, choice.seat) : QJsonValue()},
                         {"chosen", choice == view.ballot}};
        if (choice.kind == Choice::NoVote)
            line.insert("hint", noVoteHint(view.table));
        choices.append(line);
    }
    const QString receipt = view.ballot ? Text::tr("recorded: %1. you can change it until the vote closes.")
                                              .arg(isolated(words::choiceName(*view.ballot, view.table.names)))
                                        : Text::tr("you have not voted.");
    //: Three numbers: ballots cast, players, and the majority.
    const QString turnout =
        Text::tr("voted: %1 of %2. it takes %3 to agree.")
            .arg(words::number(int(round.voted.count(true))), words::number(int(view.table.playing().count(true))),
                 words::number(view.table.majority));
    return {{"vote", round.vote},
            {"choices", choices},
            {"receipt", receipt},
            {"turnout", turnout},
            {"open", round.ballotsOpen},
            {"privacy",
             round.ballotsOpen ? Text::tr("ballots are open: everyone sees yours at once.")
                               : Text::tr("ballots stay hidden until the vote closes.")}};
}

/// The latest closed vote, with the most votes first.
QJsonArray tally(const bestcard::PublicView &table)
{
    const bestcard::OpenRoundView &round = *table.round;
    const auto votesFor = [&](Choice choice) { return int(round.closedBallots.count(std::optional(choice))); };
    QList<Choice> choices = round.choices;
    choices.removeIf([&](Choice choice) { return votesFor(choice) == 0; });
    std::ranges::stable_sort(choices, std::greater(), votesFor);
    QJsonArray lines;
    for (const Choice choice : std::as_const(choices)) {
        QStringList voters;
        for (Seat seat = 0; seat < round.closedBallots.size(); ++seat) {
            if (round.closedBallots[seat] == choice)
                voters.append(table.names[seat]);
        }
        lines.append(QJsonObject{{"label", words::choiceName(choice, table.names)},
                                 {"count", words::number(votesFor(choice))},
                                 {"voters", words::nameList(voters)}});
    }
    return lines;
}

QString colourNote(const bestcard::SeatView &view, const QJsonValue &colour)
{
    const std::optional<Seat> green = view.table.round->green;
    if (green == view.seat)
        return Text::tr("you have green, the best colour: +3, unless the table votes not to vote.");
    if (green)
        return Text::tr("%1 has green, the best colour: +3, unless the table votes not to vote.")
            .arg(isolated(view.table.names.value(*green)));
    return colour.isObject()
        ? Text::tr("your colour is %1. nobody has green, so colours score nothing.").arg(colour[u"name"].toString())
        : QString();
}

/// Empty where the status says it.
QString nextStep(const bestcard::OpenRoundView &round)
{
    if (round.verdict)
        return round.verdict == Choice::noVote() ? Text::tr("the host scores the round.")
                                                 : Text::tr("the host shows the cards.");
    return round.ballotsOpen ? Text::tr("the host has opened the ballots. everyone can see how you vote.") : QString();
}

QString roundStatus(const bestcard::PublicView &table, Phase phase)
{
    if (phase == Phase::BuildUp)
        return Text::tr("eyes on the big screen.");
    if (table.round->verdict)
        return words::verdict(*table.round->verdict, table.names);
    return table.round->splitVotes > 0 ? Text::tr("no majority. vote again.") : Text::tr("argue, then vote.");
}

QJsonObject roundScreen(const bestcard::SeatView &view, Phase phase)
{
    const bestcard::OpenRoundView &round = *view.table.round;
    QJsonObject screen{
        {"heading", view.table.lastRoundCalled ? Text::tr("last round") : Text::tr("round %1").arg(round.number)},
        {"status", roundStatus(view.table, phase)}};
    const QJsonValue colour = colourOf(round, view.seat);
    if (colour.isObject())
        screen.insert("colour", colour);
    if (const QString note = colourNote(view, colour); !note.isEmpty())
        screen.insert("colourNote", note);
    if (const QString next = nextStep(round); !next.isEmpty() && phase != Phase::BuildUp)
        screen.insert("next", next);
    if (const QJsonArray lines = tally(view.table); !lines.isEmpty())
        screen.insert("tally", lines);
    screen.insert("moment",
                  QStringLiteral("%1 %2 %3 %4")
                      .arg(round.serial)
                      .arg(round.splitVotes)
                      .arg(int(round.verdict || phase == Phase::BuildUp))
                      .arg(int(round.ballotsOpen)));
    if (view.noted && view.held) {
        screen.insert("hand",
                      QJsonObject{{"round", round.serial},
                                  {"seen", round.looks.value(view.seat) > 0},
                                  {"noted", cardFace(*view.noted)},
                                  {"held", cardFace(*view.held)}});
    }
    if (!view.choices.isEmpty()) {
        screen.insert("ballot", ballotPaper(view));
        if (round.timerEndsAt.isValid())
            screen.insert("timerEndsAt", round.timerEndsAt.toMSecsSinceEpoch());
    }
    return screen;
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
        lines.append(Text::tr("%1 %2").arg(isolated(namesOf(state.view).at(seat)), said.join(Text::tr("; "))));
    }
    return lines;
}

QJsonObject intervalScreen(const bestcard::SeatView &view)
{
    const bestcard::RoundView *round = justPlayed(view.table);
    const QString next = view.table.over ? Text::tr("that was the last round. the host tells who won.")
                                         : Text::tr("the host starts the next round.");
    if (view.table.roundVoided || (!view.table.rounds.isEmpty() && view.table.rounds.last().voided))
        return {{"heading", Text::tr("that round does not count.")},
                {"status", Text::tr("the host has voided it.")},
                {"next", next}};
    if (!round)
        return {{"heading", Text::tr("you are in.")}, {"status", next}};
    return {{"heading", Text::tr("round %1").arg(round->number)},
            {"status", words::outcome(*round, view.table.names)},
            {"reasons", QJsonArray::fromStringList(words::pointReasons(*round, view.seat))},
            {"next", next}};
}

} // namespace

QJsonObject playScreen(const bestcard::SeatView &view, const TableState &state)
{
    QJsonObject screen = view.table.round ? roundScreen(view, state.phase()) : intervalScreen(view);
    if (view.table.sittingOut.contains(view.seat) && !view.table.over)
        screen.insert("next", Text::tr("you are sitting out, and keep your score. tell the host when you are back."));
    if (state.turn.kind == Turn::Claim)
        screen.insert("next", Text::tr("make your claim on the laptop."));
    if (const QJsonArray said = talkLines(state); view.table.round && !said.isEmpty())
        screen.insert("reasons", said);
    screen.insert("screen", "best-card");
    screen.insert("goal",
                  view.table.inPlayOff ? Text::tr("play-off. lead alone to win.")
                                       : Text::tr("first to %1 wins.").arg(view.table.rules.target));
    screen.insert("scores", scoreRows(view.table, view.seat, false));
    return screen;
}

QJsonObject resultScreen(const bestcard::FinalView &view, Seat seat)
{
    QJsonArray notes;
    if (const bestcard::RoundView *round = justPlayed(view.table))
        notes.append(words::outcome(*round, view.table.names));
    return {{"screen", "result"},
            {"drawing", "cards/crown"},
            {"heading", words::winners(view.table.standings)},
            {"notes", notes},
            {"next", Text::tr("keep this page open. it follows you into the next match.")},
            {"scores", scoreRows(view.table, seat, true)}};
}

} // namespace goodcard::phones
