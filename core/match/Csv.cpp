#include "core/match/Csv.h"

#include "core/common/MoveJson.h"

#include <QRegularExpression>
#include <QSet>

namespace goodcard {

namespace {

/// The words that a spreadsheet takes for a part of a date, a time or a number, in the app's languages.
QSet<QString> wordsOfValues()
{
    QSet<QString> words{"am", "pm", "e", "de", "sept", "mrz", "年", "月", "日", "時", "分"};
    for (const QLocale locale : {QLocale::English, QLocale::German, QLocale::French, QLocale::Spanish, QLocale::Italian,
                                 QLocale::Portuguese, QLocale::Arabic}) {
        for (int month = 1; month <= 12; ++month) {
            for (const QLocale::FormatType length : {QLocale::LongFormat, QLocale::ShortFormat})
                words << locale.standaloneMonthName(month, length).toLower().remove('.');
        }
    }
    return words;
}

/// "3/4", "007", "May 5" and "True", but not "50 Cent" or "May".
bool looksLikeAValue(const QString &text)
{
    static const QStringList truths{"true", "false",     "wahr",  "falsch", "vrai",
                                    "faux", "verdadero", "falso", "vero",   "verdadeiro"};
    static const QRegularExpression word(QStringLiteral("\\p{L}+"));
    if (std::ranges::none_of(text, [](QChar c) { return c.isDigit(); }))
        return truths.contains(text, Qt::CaseInsensitive);
    static const QSet<QString> valueWords = wordsOfValues();
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        if (!valueWords.contains(match.captured().toLower()))
            return false;
    }
    return true;
}

/// An apostrophe keeps a spreadsheet from reading a value or a formula, also where its locale starts a cell at each
/// semicolon.
QString textCell(QString text)
{
    static const QRegularExpression formula(QStringLiteral("(^|;)(?=[\\s\"]*[-=+@＝＋－＠])"));
    text.replace(formula, "\\1'");
    if (!text.startsWith('\'') && looksLikeAValue(text))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QString numberCell(int number)
{
    return QString::number(number);
}

QString choiceCell(std::optional<bestcard::Choice> choice, const QStringList &names)
{
    if (!choice)
        return {};
    switch (choice->kind) {
    case bestcard::Choice::Player: return textCell(names.value(choice->seat));
    case bestcard::Choice::Centre: return "centre";
    case bestcard::Choice::NoVote: return "no-vote";
    case bestcard::Choice::GiveUp: return "none";
    }
    return {};
}

QList<QStringList> bestCardRows(const bestcard::PublicView &view)
{
    QList<QStringList> rows{
        {"round", "seat", "player", "points", "total", "green", "ballot", "verdict", "best_card", "note"}};
    QList<int> totals(view.names.size(), 0);
    const auto addRow = [&](const QString &round, Seat seat, int points, const QStringList &details) {
        totals[seat] += points;
        rows.append(QStringList{round, numberCell(seat + 1), textCell(view.names[seat]), numberCell(points),
                                numberCell(totals[seat])}
                    + details);
    };
    auto adjustment = view.adjustments.cbegin();
    const auto addAdjustments = [&](qsizetype afterRound) {
        for (; adjustment != view.adjustments.cend() && adjustment->afterRound <= afterRound; ++adjustment)
            addRow({}, adjustment->seat, adjustment->by, {"", "", "", "", "adjustment"});
    };

    for (const bestcard::RoundView &round : view.rounds) {
        addAdjustments(round.number - 1);
        for (Seat seat = 0; seat < round.seated.size(); ++seat) {
            if (!round.seated[seat])
                continue;
            addRow(numberCell(round.number), seat, round.points.value(seat).value_or(bestcard::Points()).sum(),
                   {numberCell(round.green == seat), choiceCell(round.ballots.value(seat), view.names),
                    choiceCell(round.verdict, view.names), choiceCell(round.bestCard, view.names),
                    round.counted ? "" : "not counted"});
        }
    }
    addAdjustments(view.rounds.size());
    return rows;
}

/// The card as it stands, even a secret one. Nothing for a card that is still on paper.
std::optional<goodboy::CardView> cardFaceUp(Game game)
{
    const auto table = std::get<goodboy::PublicView>(game.publicView());
    // Only an ending publishes a secret card, so this copy of the game gets one.
    if (table.card || !game.replay(writeMove(Finish())))
        return table.card;
    std::optional<goodboy::CardView> card = std::get<goodboy::PublicView>(game.publicView()).card;
    for (Standing &standing : card->standings)
        standing.winner = false;
    return card;
}

QList<QStringList> goodBoyRows(const QStringList &names, const std::optional<goodboy::CardView> &card)
{
    QList<QStringList> rows{{"seat", "player", "total", "catches", "out", "left", "winner"}};
    for (Seat seat = 0; seat < names.size(); ++seat) {
        QStringList row{numberCell(seat + 1), textCell(names[seat])};
        if (card) {
            const Standing &standing = card->standings[seat];
            row += QStringList{numberCell(standing.score), numberCell(card->catches[seat]), numberCell(standing.out),
                               numberCell(standing.left), numberCell(standing.winner)};
        }
        row.resize(rows.first().size());
        rows.append(row);
    }
    return rows;
}

} // namespace

Separator usualSeparator(const QLocale &locale)
{
    return locale.decimalPoint() == u',' ? Separator::Semicolon : Separator::Comma;
}

QByteArray writeCsv(const Game &game, Separator separator)
{
    const PublicView view = game.publicView();
    const QList<QStringList> rows = game.kind() == GameKind::GoodBoy
        ? goodBoyRows(namesOf(view), cardFaceUp(game))
        : bestCardRows(std::get<bestcard::PublicView>(view));
    QString text = QChar(QChar::ByteOrderMark);
    for (const QStringList &row : rows)
        text += row.join(QLatin1Char(char(separator))) + "\r\n";
    return text.toUtf8();
}

} // namespace goodcard
