#include "app/cli/Commands.h"
#include "core/common/Text.h"
#include "ui/print/Documents.h"
#include "ui/print/PdfWriting.h"

#include <QFileInfo>

namespace goodcard::cli {

namespace {

std::optional<GameKind> kitNamed(const QString &word)
{
    for (const GameKind game : {GameKind::GoodBoy, GameKind::BestCard}) {
        if (word == gameWord(game))
            return game;
    }
    return {};
}

} // namespace

Status printPdf(const Invocation &call)
{
    using namespace printing;
    const QString output = call.value("output");
    const std::optional<Paper> paper = call.has("paper") ? paperNamed(call.value("paper")) : usualPaper();
    const std::optional<GameKind> game = kitNamed(call.value("kit"));
    if (output.isEmpty())
        return wrongUsage(CommandText::tr("“print” needs -o and the PDF to write."));
    if (!paper)
        return wrongUsage(CommandText::tr("--paper is a4 or letter, not “%1”.").arg(call.value("paper")));
    if (call.has("kit") && !game)
        return wrongUsage(CommandText::tr("--kit is best-card or good-boy, not “%1”.").arg(call.value("kit")));
    if (call.operands().isEmpty() == !game)
        return wrongUsage(CommandText::tr("“print” needs either a match file or --kit."));
    if (call.has("fronts-only") && game != GameKind::BestCard)
        return wrongUsage(CommandText::tr("--fronts-only is for the best card! kit."));

    // Qt writes a PDF's fonts in the order of a hash table, which would differ from run to run.
    QHashSeed::setDeterministicGlobalSeed();
    const auto save = [&](const Document &document) {
        const Result<void> saved = savePdf(document, output);
        return saved ? Done : refuse(saved.error());
    };
    if (game)
        return save(kit(*game, {}, *paper, call.has("fronts-only") ? Sides::FrontsOnly : Sides::Both));
    const Result<Replay> replay = loadMatchFile(call.operands().first());
    if (!replay)
        return refuse(replay.error());
    if (QFileInfo(output) == QFileInfo(call.operands().first()))
        return refuse(CommandText::tr("%1 is the match file itself. Choose another name for the PDF.").arg(output));
    return save(scoreSheet(replay->game.publicView(), replay->game.finalView(), *paper));
}

} // namespace goodcard::cli
