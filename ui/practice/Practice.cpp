#include "ui/practice/Practice.h"

#include "core/common/Text.h"

namespace goodcard {

void installPractice(Desk &desk, Room &room, Dice &dice)
{
    desk.addAction("practice", PracticeText::tr("&Practise best card! against bots"), Qt::CTRL | Qt::Key_2,
                   {Place::Practice}, [&] { desk.check(startPracticeGame(room, dice)); });
    desk.addAction("sampleWeekend", PracticeText::tr("A sample &weekend of Good Boy!"), Qt::CTRL | Qt::Key_1,
                   {Place::Practice}, [&] { startSampleWeekend(desk, room); });
    // A slip of the finger must not take a real match off the laptop.
    QObject::connect(&room, &Room::tableChanged, &desk, [&desk, &room] {
        for (QAction *action : desk.actions(Place::Practice))
            action->setEnabled(!room.table() || room.table()->state().practice);
    });
}

QString learnerName()
{
    //: The name of the user in a practice game.
    return PracticeText::tr("Rookie");
}

void accompany(Room &room, Table &table, const std::function<void()> &play, const std::function<QString()> &coach)
{
    // On a timer, so that no move is made from inside the announcement of another.
    auto *soon = new QTimer(&table);
    soon->setSingleShot(true);
    QObject::connect(&room, &Room::stateChanged, soon, qOverload<>(&QTimer::start));
    QObject::connect(soon, &QTimer::timeout, soon, [=, &room, &table] {
        if (room.table() != &table) {
            soon->deleteLater();
            return;
        }
        // The laptop may well have been left on the page with the QR code.
        const bool isCovered = room.state().isCovered();
        if (!isCovered || table.state().seats.at(learner).place == PlayedAt::Phone)
            play();
        if (const QString line = isCovered ? QString() : coach(); !line.isEmpty() && line != room.narration())
            room.narrate(line);
    });
}

} // namespace goodcard
