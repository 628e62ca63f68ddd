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

QJsonValue chip(std::optional<Colour> colour)
{
    if (!colour)
        return {};
    return QJsonObject{{"word", bestcard::colourWords.at(size_t(*colour))}, {"name", words::colourName(*colour)}};
}

QJsonObject cardFace(bestcard::Card card)
{
    return {{"drawing", art::drawing(card)}, {"name", words::cardName(card)}};
}

/// Everyone's card and points. With real cards, only the best one is known.
QJsonArray shownCards(const bestcard::RoundView &round, const QStringList &names)
{
    QJsonArray places;
    for (const Choice place : round.bestCard ? bestcard::placesOf(round.seated) : QList<Choice>()) {
        QJsonObject shown{{"name", words::choiceName(place, names)}, {"best", place == round.bestCard}};
        if (const std::optional<bestcard::Card> card = round.cardAt(place))
            shown.insert("card", cardFace(*card));
        if (const auto points = place.kind == Choice::Player ? round.points.value(place.seat) : std::nullopt)
            shown.insert("points", words::signedNumber(points->sum()));
        places.append(shown);
    }
    return places;
}

QString noVoteHint(const bestcard::PublicView &table)
{
    return PhoneText::tr("calls the round off: everyone gets −1, and %1 gets no +3.")
        .arg(isolated(table.names.value(table.round->green.value_or(0))));
}

QJsonObject ballotPaper(const bestcard::SeatView &view, const TableState &state)
{
    const bestcard::OpenRoundView &round = *view.table.round;
    QJsonArray choices;
    for (const Choice choice : view.choices) {
        QJsonObject line{{"for", bestcard::ChoiceCodec::write(choice)},
                         {"label", words::choiceName(choice, view.table.names)},
                         {"colour", choice.kind == Choice::Player ? chip(round.colourOf(choice.seat)) : QJsonValue()},
                         {"chosen", choice == view.ballot}};
        if (choice.kind == Choice::NoVote)
            line.insert("hint", noVoteHint(view.table));
        choices.append(line);
    }
    const QString receipt = view.ballot ? PhoneText::tr("recorded: %1. you can change it until the vote closes.")
                                              .arg(isolated(words::choiceName(*view.ballot, view.table.names)))
                                        : PhoneText::tr("you have not voted.");
    //: Three numbers: ballots cast, players, and the majority.
    QString turnout =
        PhoneText::tr("voted: %1 of %2. it takes %3 to agree.")
            .arg(words::number(int(round.voted.count(true))), words::number(int(view.table.playing().count(true))),
                 words::number(view.table.majority));
    if (state.phase() == Phase::Voting && !state.awaited().isEmpty())
        turnout += ' ' + words::yetToVote(state.awaited(), view.table.names);
    return {{"vote", round.vote},
            {"choices", choices},
            {"receipt", receipt},
            {"turnout", turnout},
            {"open", round.ballotsOpen},
            {"privacy",
             round.ballotsOpen ? PhoneText::tr("ballots are open: everyone sees yours at once.")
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

/// Each stands beside the chip of the colour that it speaks of.
QJsonArray colourLines(const bestcard::SeatView &view)
{
    const std::optional<Seat> green = view.table.round->green;
    const std::optional<Colour> own = view.table.round->colourOf(view.seat);
    QJsonArray lines;
    const auto add = [&](Colour colour, const QString &text) {
        lines.append(QJsonObject{{"colour", chip(colour)}, {"text", text}});
    };
    if (own && own != Colour::Green) {
        const QString text = green ? PhoneText::tr("your colour is %1.")
                                   : PhoneText::tr("your colour is %1. nobody has green, so colours score nothing.");
        add(*own, text.arg(words::colourName(*own)));
    }
    if (green == view.seat) {
        add(Colour::Green, PhoneText::tr("you have green, the best colour: +3, unless the table votes not to vote."));
    } else if (green) {
        add(Colour::Green,
            PhoneText::tr("%1 has green, the best colour: +3, unless the table votes not to vote.")
                .arg(isolated(view.table.names.value(*green))));
    }
    return lines;
}

/// What is about to change for this player alone, if anything is.
QString ownNews(const TableState &state, Seat seat)
{
    const bool isOut = state.bestCard()->sittingOut.contains(seat);
    if (isOver(state.view))
        return {};
    if (state.leavers.contains(seat))
        return PhoneText::tr("you leave after this round.");
    if (isOut == state.sittingOutNext.contains(seat))
        return isOut ? PhoneText::tr("you are sitting out, and keep your score.") : QString();
    return isOut ? PhoneText::tr("you are back from the next round.")
                 : PhoneText::tr("you sit out from the next round.");
}

/// Empty where the status or a button says it.
QString nextStep(const TableState &state)
{
    const bestcard::OpenRoundView *round = state.round();
    if (state.buildUp)
        return {};
    if (isOver(state.view)) {
        return state.goesOnByItself ? PhoneText::tr("that was the last round.")
                                    : PhoneText::tr("that was the last round. the host tells who won.");
    }
    if (!round) {
        const bool isCalled = !state.proposals.isEmpty() && state.proposals.first().kind == Proposal::Deal;
        return isCalled ? QString() : PhoneText::tr("the host starts the next round.");
    }
    if (round->verdict && !round->dealt)
        return PhoneText::tr("everyone shows their card.");
    if (round->verdict)
        return state.goesOnByItself ? Text::tr("here come the cards.") : PhoneText::tr("the host shows the cards.");
    return round->ballotsOpen ? PhoneText::tr("the host has opened the ballots. everyone can see how you vote.")
                              : QString();
}

QString roundStatus(const bestcard::SeatView &view, Phase phase)
{
    const bestcard::OpenRoundView &round = *view.table.round;
    if (phase == Phase::BuildUp)
        return Text::tr("eyes on the big screen.");
    if (round.verdict)
        return words::verdict(*round.verdict, view.table.names);
    if (view.table.sittingOut.contains(view.seat))
        return PhoneText::tr("the others are playing.");
    return round.splitVotes > 0 ? PhoneText::tr("no majority. vote again.") : PhoneText::tr("argue, then vote.");
}

QJsonObject roundScreen(const bestcard::SeatView &view, const TableState &state)
{
    const bestcard::OpenRoundView &round = *view.table.round;
    QJsonObject screen{
        {"heading", view.table.lastRoundCalled ? PhoneText::tr("last round") : Text::tr("round %1").arg(round.number)},
        {"status", roundStatus(view, state.phase())},
        {"colours", colourLines(view)}};
    // While the wall counts a vote, the tally that is known here is the one before it.
    if (const QJsonArray lines = tally(view.table); !lines.isEmpty() && !state.buildUp)
        screen.insert("tally", lines);
    screen.insert("moment",
                  QStringLiteral("%1 %2 %3 %4")
                      .arg(round.serial)
                      .arg(round.splitVotes)
                      .arg(int(round.verdict || state.buildUp))
                      .arg(int(round.ballotsOpen)));
    const bool hasLooked = round.looks.value(view.seat) > 0;
    if (view.noted && view.held) {
        screen.insert("hand",
                      QJsonObject{{"round", round.serial},
                                  {"seen", hasLooked},
                                  {"noted", cardFace(*view.noted)},
                                  {"held", cardFace(*view.held)}});
    }
    if (state.deadline().isValid() && !state.buildUp)
        screen.insert("timerEndsAt", round.timerEndsAt.toMSecsSinceEpoch());
    if (view.choices.isEmpty())
        return screen;

    screen.insert("ballot", ballotPaper(view, state));
    if (state.closesAt.isValid())
        screen.insert("closesAt", state.closesAt.toMSecsSinceEpoch());
    if (!hasLooked && !view.ballot && round.splitVotes == 0) {
        screen.insert(
            "summons",
            QJsonObject{{"round", round.serial}, {"text", PhoneText::tr("round %1 has begun.").arg(round.number)}});
    }
    return screen;
}

QJsonObject intervalScreen(const bestcard::SeatView &view)
{
    const bestcard::RoundView *round = justPlayed(view.table);
    if (view.table.roundVoided || (!view.table.rounds.isEmpty() && view.table.rounds.last().voided))
        return {{"heading", Text::tr("that round does not count.")},
                {"status", PhoneText::tr("the host has voided it.")}};
    if (!round) {
        return {{"heading", PhoneText::tr("you are in.")},
                {"status", Text::tr("one card is the best. the others are pretty good.")}};
    }
    return {{"heading", Text::tr("round %1").arg(round->number)},
            {"status", words::outcome(*round, view.table.names)},
            {"reasons", QJsonArray::fromStringList(words::pointReasons(*round, view.seat))},
            {"cards", shownCards(*round, view.table.names)}};
}

} // namespace

QJsonObject playScreen(const bestcard::SeatView &view, const TableState &state)
{
    const bestcard::PublicView &table = view.table;
    QJsonObject screen = table.round ? roundScreen(view, state) : intervalScreen(view);
    if (const QString next = (ownNews(state, view.seat) + ' ' + nextStep(state)).trimmed(); !next.isEmpty())
        screen.insert("next", next);
    if (table.lastRoundCalled && !table.round && !table.over)
        screen.insert("banner", PhoneText::tr("the next round is the last. the leader wins."));
    else if (table.inPlayOff && !table.lastRoundCalled)
        screen.insert("banner", Text::tr("play-off. lead alone to win."));
    screen.insert("screen", "best-card");
    screen.insert("goal",
                  table.inPlayOff ? Text::tr("play-off. lead alone to win.")
                                  : Text::tr("first to %1 wins.").arg(table.rules.target));
    screen.insert("scores", scoreRows(table, view.seat, false));
    return screen;
}

QJsonObject resultScreen(const bestcard::FinalView &view, Seat seat)
{
    const QString rounds =
        Text::tr("after %n round(s). the others were pretty good.", nullptr, view.table.roundsCounted());
    return {{"screen", "result"},
            {"drawing", "cards/crown"},
            {"heading", words::winners(view.table.standings)},
            {"notes", QJsonArray{rounds}},
            {"next", PhoneText::tr("keep this page open. it follows you into the next match.")},
            {"scores", scoreRows(view.table, seat, true)}};
}

} // namespace goodcard::phones
