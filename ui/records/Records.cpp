#include "ui/records/Records.h"

#include "core/common/Text.h"
#include "ui/records/Backups.h"
#include "ui/records/BgStatsPage.h"
#include "ui/records/FamePage.h"
#include "ui/records/MatchFiles.h"
#include "ui/records/ReplayPage.h"

#include <QAction>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace goodcard {

namespace {

void openAnyFiles(Desk &desk, const QStringList &paths)
{
    if (paths.size() == 1 && QFileInfo(paths.first()).suffix() == QLatin1String(backupSuffix))
        restoreBackup(desk, paths.first());
    else
        openMatchFiles(desk, paths);
}

/// Takes files that are dropped on the window.
class FileDrops : public QObject {
public:
    explicit FileDrops(Desk &desk)
        : QObject(&desk)
        , m_desk(desk)
    {
        desk.window()->setAcceptDrops(true);
        desk.window()->installEventFilter(this);
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
            return false;
        auto *drop = static_cast<QDropEvent *>(event);
        const QList<QUrl> urls = drop->mimeData()->urls();
        if (urls.isEmpty() || !std::ranges::all_of(urls, &QUrl::isLocalFile))
            return false;
        drop->setDropAction(Qt::CopyAction); // After a move, the file manager would delete the file.
        drop->accept();
        if (event->type() == QEvent::Drop) {
            QStringList paths;
            for (const QUrl &url : urls)
                paths.append(url.toLocalFile());
            openAnyFiles(m_desk, paths);
        }
        return true;
    }

private:
    Desk &m_desk;
};

/// For a page about the result, which is out of date once the match is corrected or reopened.
void showUntilChanged(Desk &desk, QWidget *page)
{
    QObject::connect(&desk, &Desk::publicViewChanged, page, [&desk, page] {
        if (page->isVisible())
            desk.closePage();
    });
    desk.showPage(page);
}

void showReplay(Desk &desk)
{
    if (Result<Playback> playback = Playback::of(desk.match()->file()); desk.check(playback))
        showUntilChanged(desk, new ReplayPage(std::move(*playback)));
}

} // namespace

void installRecords(Desk &desk)
{
    const auto add = [&desk](const char *name, const QString &text, const QKeySequence &key, const QList<Place> &places,
                             void (*act)(Desk &)) {
        QAction *action = desk.addAction(name, text, key, places);
        QObject::connect(action, &QAction::triggered, &desk, [&desk, act] { act(desk); });
        return action;
    };
    const QList<Place> file{Place::FileMenu};
    const QList<Place> home{Place::Home, Place::FileMenu};
    const QList<Place> result{Place::Result, Place::MatchMenu};
    add("hallOfFame", Text::tr("&Hall of fame"), Qt::CTRL | Qt::Key_H, home,
        [](Desk &at) { at.showPage(new FamePage(at)); });
    add("openFile", Text::tr("&Open a match file…"), Qt::CTRL | Qt::Key_O, home, askToOpenMatch)
        ->setIconText(Text::tr("Open a file"));
    QAction *save = add("saveFile", Text::tr("Save the &match file…"), Qt::CTRL | Qt::Key_S, file, askToSaveMatch);
    QAction *csv = add("exportCsv", Text::tr("&Export the scores as CSV…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, file,
                       askToExportCsv);
    add("backUp", Text::tr("&Back up the archive…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, file, askToBackUp);
    add("restore", Text::tr("&Restore a backup…"), Qt::CTRL | Qt::SHIFT | Qt::Key_B, file, askToRestore);
    QAction *replay = add("replay", Text::tr("Rep&lay move by move"), Qt::CTRL | Qt::Key_U, result, showReplay);
    replay->setIconText(Text::tr("Replay"));
    QAction *bgStats = add("bgStats", Text::tr("Send to &BG Stats"), Qt::CTRL | Qt::Key_B, result,
                           [](Desk &at) { showUntilChanged(at, makeBgStatsPage(at)); });
    bgStats->setIconText(QStringLiteral("BG Stats"));

    const auto refresh = [&desk, save, csv, replay, bgStats] {
        for (QAction *action : {save, csv})
            action->setEnabled(desk.match() != nullptr);
        for (QAction *action : {replay, bgStats})
            action->setEnabled(desk.match() && isOver(desk.match()->publicView()));
    };
    refresh();
    QObject::connect(&desk, &Desk::matchChanged, &desk, refresh);
    QObject::connect(&desk, &Desk::publicViewChanged, &desk, refresh);
    new FileDrops(desk);
}

void openMatchFile(Desk &desk, const QString &path)
{
    openAnyFiles(desk, {path});
}

} // namespace goodcard
