#include "ui/records/MergeDialogs.h"

#include "core/archive/Merging.h"
#include "core/common/Text.h"
#include "ui/common/FormDialog.h"
#include "ui/common/Words.h"
#include "ui/records/FameWords.h"

#include <QComboBox>

namespace goodcard {

void askToMerge(Desk &desk, Library &library, const QString &keptId)
{
    Result<HallOfFame> hall = hallOfFame(library.archive());
    if (!desk.check(hall))
        return;
    std::sort(hall->players.begin(), hall->players.end(),
              [](const FameEntry &a, const FameEntry &b) { return a.label.localeAwareCompare(b.label) < 0; });
    auto *dialog = new FormDialog(
        desk.window(), RecordsText::tr("Merge two entries"),
        RecordsText::tr("Their matches will count for one person. You can separate them again."), Text::tr("&Merge"));
    QComboBox *merged = dialog->addPlayers("merged", RecordsText::tr("&This entry"), {}, {});
    QComboBox *kept = dialog->addPlayers("kept", RecordsText::tr("is &really"), {}, {});
    for (const FameEntry &entry : std::as_const(hall->players)) {
        const QString text = isolated(entry.label) + " · " + words::finishedMatches(entry.overall.matches);
        merged->addItem(text, entry.id);
        kept->addItem(text, entry.id);
    }
    kept->setCurrentIndex(kept->findData(keptId));
    // A namesake or a misspelling is most likely a neighbour in the alphabet.
    const int next = kept->currentIndex() + 1;
    merged->setCurrentIndex(next < kept->count() ? next : std::max(0, next - 2));
    dialog->ask([&library, merged, kept] {
        return mergePlayers(library.archive(), merged->currentData().toString(), kept->currentData().toString())
            .map([&] { library.reloadAll(); });
    });
}

void askToSeparate(Desk &desk, Library &library, const FameEntry &entry)
{
    auto *dialog = new FormDialog(
        desk.window(), RecordsText::tr("Separate a merged entry"),
        RecordsText::tr("It gets back the matches from before it was merged with %1.").arg(isolated(entry.label)),
        RecordsText::tr("&Separate"));
    QComboBox *merged = dialog->addPlayers("merged", RecordsText::tr("&This entry"), {}, {});
    for (const Player &player : entry.merged)
        merged->addItem(player.name.simplified(), player.id);
    dialog->ask([&library, merged] {
        return separatePlayer(library.archive(), merged->currentData().toString()).map([&] { library.reloadAll(); });
    });
}

} // namespace goodcard
