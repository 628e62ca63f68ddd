#include "app/phones/PhoneViews.h"
#include "core/bestcard/Json.h"
#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/BestCardWords.h"

#include <QJsonArray>

namespace goodcard::phones {

namespace {

using bestcard::Choice;
using bestcard::Colour;

/// The round that was just scored, until the next one starts.
const bestcard::RoundView *justPlayed(const bestcard::PublicView &table)
{
    return table.round || table.rounds.isEmpty() || !table.rounds.last().counted ? nullptr : &table.rounds.last();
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

QJsonObject ballotPaper(const bestcard::SeatView &view)
{
    const bestcard::OpenRoundView &round = *view.table.round;
    QJsonArray choices;
    for (const Choice choice : view.choices) {
        choices.append(
            QJsonObject{{"for", bestcard::ChoiceCodec::write(choice)},
                        {"label", words::choiceName(choice, view.table.names)},
                        {"colour", choice.kind == Choice::Player ? colourOf(round, choice.seat) : QJsonValue()},
                        {"chosen", choice == view.ballot}});
    }
    const QString receipt = view.ballot ? Text::tr("recorded: %1. you can change it until the vote closes.")
                                              .arg(words::isolated(words::choiceName(*view.ballot, view.table.names)))
                                        : Text::tr("you have not voted.");
    //: Three numbers: ballots cast, players, and the majority.
    const QString turnout =
        Text::tr("voted: %1 of %2. it takes %3 to agree.")
            .arg(words::number(int(round.voted.count(true))), words::number(int(view.table.seated.count(true))),
                 words::number(view.table.majority));
    return {{"vote", round.vote}, {"choices", choices}, {"receipt", receipt}, {"turnout", turnout}};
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
    if (const QJsonValue colour = colourOf(round, view.seat); colour.isObject()) {
        screen.insert("colour", colour);
        screen.insert("colourNote",
                      round.green == view.seat ? Text::tr("you have green, the best colour.")
                                               : Text::tr("your colour is %1.").arg(colour[u"name"].toString()));
    }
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

QJsonObject intervalScreen(const bestcard::SeatView &view)
{
    const bestcard::RoundView *round = justPlayed(view.table);
    if (!round)
        return {{"heading", Text::tr("you are in.")}, {"status", Text::tr("the host starts the next round.")}};
    return {{"heading", Text::tr("round %1").arg(round->number)},
            {"status", words::outcome(*round, view.table.names)},
            {"reasons", QJsonArray::fromStringList(words::pointReasons(*round, view.seat))}};
}

} // namespace

QJsonObject playScreen(const bestcard::SeatView &view, Phase phase)
{
    QJsonObject screen = view.table.round ? roundScreen(view, phase) : intervalScreen(view);
    screen.insert("screen", "best-card");
    screen.insert("goal", Text::tr("first to %1 wins.").arg(view.table.rules.target));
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
            {"scores", scoreRows(view.table, seat, true)}};
}

} // namespace goodcard::phones
