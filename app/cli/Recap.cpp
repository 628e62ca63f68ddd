#include "app/cli/Commands.h"
#include "core/common/Text.h"
#include "ui/common/PartyWords.h"
#include "ui/print/PartyPages.h"
#include "ui/print/PdfWriting.h"
#include "ui/projector/Pictures.h"
#include "ui/projector/scenes/RecapPicture.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace goodcard::cli {

namespace {

QJsonArray namesJson(const Recap &recap, const QList<int> &players)
{
    QJsonArray names;
    for (const int player : players)
        names.append(recap.players.at(player).fame.name);
    return names;
}

QJsonValue timeJson(const QDateTime &time)
{
    return time.isValid() ? time.toUTC().toString(Qt::ISODateWithMs).remove(".000") : QJsonValue();
}

QJsonObject momentJson(const Recap &recap, const Moment &moment)
{
    QList<int> players;
    for (const std::optional<int> player : {moment.player, moment.other}) {
        if (player)
            players.append(*player);
    }
    QJsonObject json{
        {"id", Moment::ids.at(moment.kind)}, {"players", namesJson(recap, players)}, {"at", timeJson(moment.at)}};
    if (moment.kind == Moment::Quote)
        json.insert("quote", moment.quote);
    else
        json.insert("figure", moment.figure);
    if (moment.kind == Moment::ClosestVote)
        json.insert("against", moment.against);
    return json;
}

QJsonObject recapJson(const Recap &recap)
{
    QJsonArray standings;
    for (const PartyPlayer &player : recap.players) {
        standings.append(QJsonObject{{"name", player.fame.name},
                                     {"label", player.fame.label},
                                     {"rank", player.rank},
                                     {"wins", player.wins},
                                     {"soleWins", player.fame.overall.soleWins()},
                                     {"sharedWins", player.fame.overall.sharedWins},
                                     {"matches", player.fame.overall.matches}});
    }
    QJsonArray awards;
    for (const Award &award : recap.awards) {
        QJsonObject json{
            {"id", Award::ids.at(award.kind)}, {"players", namesJson(recap, award.players)}, {"figure", award.figure}};
        if (award.outOf > 0)
            json.insert("outOf", award.outOf);
        QJsonArray pairs;
        for (const auto &[one, other] : award.pairs)
            pairs.append(namesJson(recap, {one, other}));
        if (!pairs.isEmpty())
            json.insert("pairs", pairs);
        awards.append(json);
    }
    QJsonArray moments;
    for (const Moment &moment : recap.moments)
        moments.append(momentJson(recap, moment));
    return {{"title", recap.party.name},
            {"from", timeJson(recap.party.from)},
            {"to", timeJson(recap.party.to)},
            {"matches", recap.matches},
            {"champions", namesJson(recap, recap.champions())},
            {"standings", standings},
            {"awards", awards},
            {"moments", moments}};
}

/// A day alone counts whole.
QDateTime endOfSpan(const QString &text)
{
    return text.size() == 10 ? QDate::fromString(text, Qt::ISODate).endOfDay()
                             : QDateTime::fromString(text, Qt::ISODate);
}

Result<Recap> askedFor(const Invocation &call, const Party &span)
{
    return call.readArchive().and_then([&](Archive &&archive) {
        return latestParty(archive, QDateTime::currentDateTimeUtc()).and_then([&](const std::optional<Party> &latest) {
            Party party = span.from.isValid() || span.to.isValid() ? span : latest.value_or(Party());
            if (call.has("title"))
                party.name = span.name;
            return recapOf(archive, party);
        });
    });
}

Result<void> saveRecap(const Recap &recap, const Invocation &call, std::optional<printing::Paper> paper)
{
    if (!paper)
        return show::savePicture(show::recapPicture(recap), call.value("output"));
    // As for score sheets, so that the same party gives the same file.
    QHashSeed::setDeterministicGlobalSeed();
    const auto make = call.has("certificates") ? printing::certificates : printing::recapSheet;
    return printing::savePdf(make(recap, *paper), call.value("output"));
}

} // namespace

Status recap(const Invocation &call)
{
    const Party span{.name = call.value("title").simplified(),
                     .from = QDateTime::fromString(call.value("from"), Qt::ISODate),
                     .to = endOfSpan(call.value("to"))};
    for (const auto &[option, time] : {std::pair{QString("from"), span.from}, {"to", span.to}}) {
        if (call.has(option) && !time.isValid()) {
            return wrongUsage(CommandText::tr("--%1 takes a day or a time, such as 2026-10-24T18:30:00Z, and not “%2”.")
                                  .arg(option, call.value(option)));
        }
    }
    if (span.to.isValid() && span.to < span.from)
        return wrongUsage(Text::tr("A party cannot end before it begins."));
    if (!span.name.isEmpty() && !isValidName(span.name))
        return wrongUsage(Text::tr("A party’s name has at most %n character(s).", nullptr, maxNameLength));
    const QString suffix = QFileInfo(call.value("output")).suffix().toLower();
    const bool pdf = suffix == u"pdf";
    if (call.has("output") && !pdf && suffix != u"png")
        return wrongUsage(CommandText::tr("“recap” writes a file that ends in .pdf or .png."));
    if (!pdf && (call.has("paper") || call.has("certificates")))
        return wrongUsage(CommandText::tr("--paper and --certificates need -o and a PDF to write."));
    const auto paper = call.has("paper") ? printing::paperNamed(call.value("paper")) : printing::usualPaper();
    if (!paper)
        return wrongUsage(CommandText::tr("--paper is a4 or letter, not “%1”.").arg(call.value("paper")));

    const Result<Recap> found = askedFor(call, span);
    if (!found)
        return refuse(found.error());
    const QString none = CommandText::tr("There is no finished match to recap.");
    if (call.has("output")) {
        const Result<void> saved =
            found->matches > 0 ? saveRecap(*found, call, pdf ? paper : std::nullopt) : failure(none);
        if (!saved || !call.has("json"))
            return saved ? Done : refuse(saved.error());
    }
    if (call.has("json"))
        return printJson(QJsonDocument(recapJson(*found)));
    return print((found->matches > 0 ? words::recapText(*found) : none).toUtf8() + '\n');
}

} // namespace goodcard::cli
