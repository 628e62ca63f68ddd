#include "core/match/Views.h"

namespace goodcard {

QString gameWord(GameKind kind)
{
    return QString::fromLatin1(gameWords.at(size_t(kind)));
}

QString gameTitle(GameKind kind)
{
    return kind == GameKind::GoodBoy ? QStringLiteral("Good Boy!") : QStringLiteral("best card!");
}

QStringList namesOf(const PublicView &view)
{
    return std::visit([](const auto &table) { return table.names; }, view);
}

QList<bool> seatedOf(const PublicView &view)
{
    return std::visit([](const auto &table) { return table.seated; }, view);
}

bool isOver(const PublicView &view)
{
    return std::visit([](const auto &table) { return table.over; }, view);
}

Steps stepsOf(const PublicView &view)
{
    return std::visit([](const auto &table) { return table.steps; }, view);
}

Standings standingsOf(const PublicView &view)
{
    if (const auto *table = std::get_if<goodboy::PublicView>(&view))
        return table->card ? table->card->standings : Standings();
    return std::get<bestcard::PublicView>(view).standings;
}

} // namespace goodcard
