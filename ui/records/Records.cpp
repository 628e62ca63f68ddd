#include "ui/records/Records.h"

#include "core/common/Text.h"
#include "ui/common/Languages.h"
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

/// Takes files that are dropped on the window.
class FileDrops : public QObject {
public:
    FileDrops(QWidget *window, std::function<void(const QStringList &)> take)
        : QObject(window)
        , m_take(std::move(take))
    {
        window->setAcceptDrops(true);
        window->installEventFilter(this);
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
            m_take(paths);
        }
        return true;
    }

private:
    std::function<void(const QStringList &)> m_take;
};

/// Takes files that are double-clicked on macOS, which sends an event where other systems pass an argument.
class FileOpenings : public QObject {
public:
    FileOpenings(QObject *parent, std::function<void(const QStringList &)> take)
        : QObject(parent)
        , m_take(std::move(take))
    {
        QCoreApplication::instance()->installEventFilter(this);
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        m_take({static_cast<QFileOpenEvent *>(event)->file()});
        return true;
    }

private:
    std::function<void(const QStringList &)> m_take;
};

/// For a page about the result, which is out of date once the match is corrected or reopened.
void showUntilChanged(Desk &desk, const Room &room, QWidget *page)
{
    QObject::connect(&room, &Room::viewChanged, page, [&desk, page] {
        if (page->isVisible())
            desk.closePage();
    });
    desk.showPage(page);
}

void showReplay(Desk &desk, Room &room)
{
    Table &table = *room.table();
    if (table.kind() == GameKind::GoodBoy) {
        // The story is on the match's own page, which another may be covering.
        desk.closePage();
        table.teller().showStory(0);
    } else if (const std::optional<FinalView> &result = table.state().result) {
        showUntilChanged(desk, room, new ReplayPage(desk, room, std::get<bestcard::FinalView>(*result)));
    }
}

} // namespace

void installRecords(Desk &desk, Room &room, Library &library, FileDialogs &files, const OpenParty &openParty)
{
    const QList<Place> file{Place::FileMenu};
    const QList<Place> home{Place::Home, Place::FileMenu};
    const QList<Place> keepsakes{Place::Keepsakes};
    const auto shifted = Qt::CTRL | Qt::SHIFT;
    const auto today = [&] { return room.clock().now().toLocalTime().date(); };
    const auto open = [&](const QStringList &paths) { openFiles(desk, room, library, paths); };

    desk.addAction("hallOfFame", RecordsText::tr("&Hall of fame"), Qt::CTRL | Qt::Key_H, home,
                   [&, today, openParty] { desk.showPage(new FamePage(desk, library, today(), openParty)); });
    desk.addAction(
            "openFile", RecordsText::tr("&Open a match file…"), Qt::CTRL | Qt::Key_O, home,
            [&, open] { files.askWhatToOpen(RecordsText::tr("Open a match file"), matchFileType(), true, open); })
        ->setIconText(RecordsText::tr("Open a file"));
    QAction *save =
        desk.addAction("saveFile", RecordsText::tr("Save the &match file…"), Qt::CTRL | Qt::Key_S, keepsakes, [&] {
            askToWrite(files, *room.table(), RecordsText::tr("Save the match file"), matchFileType(),
                       room.table()->matchFile());
        });
    const auto offerCsv = [&](const QString &name, const QString &text, const QKeySequence &key, Separator separator) {
        enableWhile(room, Action::ExportScores, desk.addAction(name, text, key, keepsakes, [&, separator] {
            askToWrite(files, *room.table(), RecordsText::tr("Export the scores"),
                       {RecordsText::tr("Spreadsheets"), "csv"}, room.table()->csv(separator));
        }));
    };
    const Separator usual = usualSeparator(regionFor("LC_NUMERIC"));
    offerCsv("exportCsv",
             usual == Separator::Comma ? RecordsText::tr("&Export the scores as CSV…")
                                       : RecordsText::tr("&Export the scores as CSV with semicolons…"),
             shifted | Qt::Key_E, usual);
    // A spreadsheet splits at the system's list separator, which the decimal point does not always tell.
    if (usual == Separator::Comma)
        offerCsv("exportSemicolons", RecordsText::tr("Export the scores as CSV with semi&colons…"), {},
                 Separator::Semicolon);
    else
        offerCsv("exportCommas", RecordsText::tr("Export the scores as CSV with &commas…"), {}, Separator::Comma);
    desk.startGroup(Place::FileMenu);
    desk.addAction("backUp", RecordsText::tr("&Back up the archive…"), shifted | Qt::Key_S, file,
                   [&, today] { askToBackUp(files, library, today()); });
    desk.addAction("restore", RecordsText::tr("&Restore a backup…"), shifted | Qt::Key_B, file, [&] {
        files.askWhatToOpen(RecordsText::tr("Restore a backup"), backupType(), false,
                            [&](const QStringList &paths) { restoreBackup(desk, library, paths.value(0)); });
    });
    QAction *replay = desk.addAction("replay", RecordsText::tr("Rep&lay the match"), Qt::CTRL | Qt::Key_U,
                                     {Place::Result}, [&] { showReplay(desk, room); });
    QAction *bgStats = desk.addAction("bgStats", RecordsText::tr("Send to &BG Stats"), Qt::CTRL | Qt::Key_B, keepsakes,
                                      [&] { showUntilChanged(desk, room, makeBgStatsPage(desk, *room.table())); });
    enableWhile(room, Action::Manage, save);
    enableWhile(room, Action::Replay, replay)->setIconText(RecordsText::tr("Replay"));
    enableWhile(room, Action::UseResult, bgStats);
    new FileDrops(desk.window(), open);
    new FileOpenings(desk.window(), open);
}

void openFiles(Desk &desk, Room &room, Library &library, const QStringList &paths)
{
    if (paths.size() == 1 && QFileInfo(paths.first()).suffix() == backupType().suffix)
        restoreBackup(desk, library, paths.first());
    else
        openMatchFiles(desk, room, library, paths);
}

} // namespace goodcard
