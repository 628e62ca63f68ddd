#include "ui/print/Documents.h"

#include "ui/print/BestCardPages.h"
#include "ui/print/GoodBoyPages.h"

namespace goodcard::printing {

namespace {

goodboy::PublicView unplayed(const goodboy::PublicView &table)
{
    const QStringList names = seatedNames(table.names, table.seated);
    return {.rules = table.rules,
            .names = names,
            .seated = QList<bool>(names.size(), true),
            .commands = table.commands,
            // A finished match's deadline is of no use to the next one.
            .endsAt = table.over ? QDateTime() : table.endsAt};
}

goodboy::PublicView blankGoodBoy()
{
    return {.rules = {.secret = true, .openStart = true}, .commands = goodboy::usualCommands()};
}

std::optional<Setup> rulesWithRealCards(const std::optional<PublicView> &view)
{
    const auto *table = view ? std::get_if<bestcard::PublicView>(&*view) : nullptr;
    if (!table)
        return {};
    bestcard::Setup setup{.rules = table->rules};
    setup.rules.appDeals = false;
    return setup;
}

} // namespace

Document scoreSheet(const PublicView &view, const std::optional<FinalView> &result, Paper paper)
{
    if (const auto *table = std::get_if<bestcard::PublicView>(&view))
        return bestCardSheet(*table, paper);
    const auto &table = std::get<goodboy::PublicView>(view);
    if (!table.card)
        return namedSheet(view, paper);
    return goodBoySheet(table, result ? &std::get<goodboy::FinalView>(*result) : nullptr, paper);
}

Document namedSheet(const PublicView &view, Paper paper)
{
    if (const auto *table = std::get_if<bestcard::PublicView>(&view))
        return bestCardSheet({.rules = table->rules, .names = seatedNames(table->names, table->seated)}, paper);
    return goodBoySheet(unplayed(std::get<goodboy::PublicView>(view)), nullptr, paper);
}

Document blankSheet(GameKind game, Paper paper)
{
    if (game == GameKind::GoodBoy)
        return goodBoySheet(blankGoodBoy(), nullptr, paper);
    return bestCardSheet({.rules = {.bestColour = true}, .names = QStringList(bestcard::maxPlayers, QString())}, paper);
}

Document kit(GameKind game, const std::optional<PublicView> &view, Paper paper, Sides sides)
{
    if (game == GameKind::BestCard)
        return bestCardKit(rulesWithRealCards(view), paper, sides);
    const auto *table = view ? std::get_if<goodboy::PublicView>(&*view) : nullptr;
    return goodBoyKit(table ? unplayed(*table) : blankGoodBoy(), paper);
}

} // namespace goodcard::printing
