#pragma once

#include "app/Companion.h"
#include "core/common/Dice.h"
#include "core/common/Settings.h"
#include "tests/support/FakeClock.h"

#include <QTemporaryDir>

namespace goodcard::test {

/// Ana, Ben, Cleo, Dev, Eli, Fay, Gus, Hal, Ivy.
QStringList players(int count);
/// Nine that try a layout: long, right-to-left, CJK, emoji, markup and two alike.
QStringList awkwardNames();

/// What the room is told to do, in brief.
struct Call {
    std::optional<Seat> seat;
    bool needsLaptop = false;

    bool operator==(const Call &) const = default;
};

/// The real window on a real archive in a temporary folder, with a fake clock and seeded dice.
/// Its ways of acting end the test program if their widget is not there for a user.
class Rig {
public:
    explicit Rig(quint32 seed = 1);
    ~Rig();
    Q_DISABLE_COPY_MOVE(Rig)

    /// Drops everything in memory and starts again from the folder.
    void restart();

    FakeClock clock;
    QString folder() const { return m_folder.path(); }
    MainWindow &window() { return m_companion->window(); }
    Desk &desk() { return m_companion->desk(); }
    Library &library() { return *m_library; }
    Settings &settings() { return *m_settings; }
    Room &room() { return m_companion->room(); }
    Table &table() { return *room().table(); }
    const TableState &state() { return table().state(); }
    show::Feed &feed() { return m_companion->feed(); }
    phones::PhoneService &phones() { return m_companion->phones(); }
    /// The match behind the laptop's table, to look at. Moves go through the table.
    const Match &match() { return **library().open(table().id()); }
    template <class View> View view() { return std::get<View>(match().publicView()); }

    Call call() { return {state().called(), room().needsLaptop()}; }

    /// Skips the set-up page.
    Table &start(const Setup &setup);

    /// The dialog that is open, or else the window.
    QWidget *front();
    /// The widget of that object name that is showing in `front`, or null.
    template <class W = QWidget> W *find(const QString &name) { return qobject_cast<W *>(showing(name)); }
    void click(const QString &name);
    /// To the widget that has the focus, by way of the shortcuts.
    void press(QKeyCombination key);
    void type(const QString &text);
    /// Types over all that a field holds.
    void enter(const QString &name, const QString &text);
    void trigger(const QString &action);
    /// An item of the menu that is open.
    void choose(const QString &item);
    /// An item of a player's menu, by way of the keyboard's list of players.
    void chooseFor(Seat seat, const QString &item);
    /// Of a label that is showing, or empty.
    QString text(const QString &name);
    /// Runs what is pending, so that widgets are laid out and discarded ones are gone.
    void settle();
    /// Saves the window as NAME.png if GOODCARD_SHOTS names a folder.
    void shoot(const QString &name);

private:
    QWidget *showing(const QString &name);

    QTemporaryDir m_folder;
    Dice m_dice;
    std::unique_ptr<Library> m_library;
    std::unique_ptr<Settings> m_settings;
    std::unique_ptr<Companion> m_companion;
};

} // namespace goodcard::test
