#include "tests/goodboy/Playing.h"

#include "core/table/SeatLocks.h"
#include "ui/common/PlayerTile.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QCoreApplication>
#include <QDateTimeEdit>

namespace goodcard::test {

goodboy::Setup weekend(const Rig &rig, const QStringList &names, goodboy::Rules rules, Seat firstHandler)
{
    return {.players = names,
            .rules = rules,
            .firstHandler = firstHandler,
            .startsAt = rig.clock.now(),
            .endsAt = rig.clock.now().addDays(2)};
}

goodboy::PublicView tableOf(Rig &rig)
{
    return rig.view<goodboy::PublicView>();
}

QList<int> marksOf(Rig &rig)
{
    QList<int> marks;
    for (const Standing &standing : standingsOf(rig.match().publicView()))
        marks.append(standing.score);
    return marks;
}

QString pinOf(Seat seat)
{
    return QString::number(4810 + seat);
}

void startCheckedIn(Rig &rig, const goodboy::Setup &setup, int seats)
{
    SeatLocks locks = rig.start(setup).locks();
    for (Seat seat = 0; seat < seats; ++seat) {
        if (!locks.choosePin(seat, pinOf(seat)))
            qFatal("The PIN was not stored");
        rig.table().markBriefed(seat);
    }
    if (rig.find("stopCheckIn"))
        rig.click("stopCheckIn");
}

void openPrivatePage(Rig &rig, Seat seat)
{
    rig.type("c");
    QList<Seat> others = rig.state().awaited();
    others.removeAll(seat);
    rig.table().passOver(others);
    rig.press(Qt::Key_Return);
    rig.type(pinOf(seat));
    if (!rig.find("privatePage"))
        qFatal("The private page did not open: %s", qPrintable(rig.text("error")));
}

void clickRow(Rig &rig, const QString &name, int row)
{
    const auto *list = rig.find<QAbstractItemView>(name);
    const QModelIndex cell = list->model()->index(row, list->model()->columnCount() - 1);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(cell).center());
    rig.settle();
}

QStringList spokenRows(Rig &rig, const QString &name)
{
    if (const QList<PlayerTile *> tags = rig.find(name)->findChildren<PlayerTile *>(); !tags.isEmpty()) {
        QStringList names;
        for (const PlayerTile *tag : tags)
            names.append(tag->accessibleName());
        return names;
    }
    const QAbstractItemModel *model = rig.find<QAbstractItemView>(name)->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column) {
            const QVariant spoken = model->index(row, column).data(Qt::AccessibleTextRole);
            cells.append((spoken.isValid() ? spoken : model->index(row, column).data()).toString());
        }
        rows.append(cells.join(' '));
    }
    return rows;
}

void choose(Rig &rig, const QString &name, int index)
{
    rig.find<QComboBox>(name)->setCurrentIndex(index);
}

void setTime(Rig &rig, const QString &name, const char *isoInstant)
{
    const QDateTime local = instant(isoInstant).toLocalTime();
    rig.find<QDateTimeEdit>(name)->setDate(local.date());
    rig.find<QDateTimeEdit>(name)->setTime(local.time());
}

bool isEnabled(Rig &rig, const QString &action)
{
    return rig.window().findChild<QAction *>(action)->isEnabled();
}

PaintCounter::PaintCounter()
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool PaintCounter::eventFilter(QObject *, QEvent *event)
{
    m_count += event->type() == QEvent::Paint ? 1 : 0;
    return false;
}

} // namespace goodcard::test
