#pragma once

#include "tests/table/Laptop.h"

namespace goodcard::test {

/// A tipsy host and their guests, who do what the screens offer in a seeded order. It remembers what each guest has
/// been told, so that `fault` can hold the program to it.
class SimulatedParty {
public:
    explicit SimulatedParty(quint32 seed);

    /// Somebody does something.
    void step();
    /// A promise that is broken or a screen that disagrees. Empty if there is none.
    QString fault() const;
    /// All that has been done, in order.
    const QStringList &story() const { return m_story; }
    /// How often each kind of deed has been done, also those that have not.
    const QMap<QString, int> &counts() const { return m_counts; }

private:
    struct Person {
        QString name; ///< Nobody else at this party has it.
        QByteArray phone; ///< Empty for those who have none.
        QStringList formerNames;
        bool isOnline = true;
        bool wasSeen = true; ///< Their phone has connected since the last restart.
        bool hasLeft = false;
        bool isTyped = false; ///< The host has typed their name for this match.
        bool isInSetUp = false; ///< The same for the set-up.

        // What they have been told.
        bool isIn = false; ///< They have a seat in the laptop's match, or it is coming.
        bool isInNext = false;
        bool isOnPhone = false; ///< That seat is their phone's.
        bool isOnPhoneNext = false;
    };

    struct Deed {
        const char *name;
        int weight;
        /// False if it is not on offer, or was refused.
        bool (SimulatedParty::*act)();
    };
    static const QList<Deed> &deeds();

    // Guests.
    bool askToJoin();
    bool claimSeat();
    bool signUp();
    bool neverMind();
    bool goOffOrOnline();
    bool leave();
    bool sitOut();
    bool rename();
    bool comeBack();

    // The host.
    bool admit();
    bool decline();
    bool typeName();
    bool mistype();
    bool play();
    bool playBestCard();
    bool playGoodBoy();
    bool toggleShow();
    bool undo();
    bool redo();
    bool end();
    bool reopen();
    bool restart();
    bool rematch();
    bool keepPlayers();
    bool openSetUp();
    bool leaveSetUp();
    bool removeLine();
    bool startSetUp();

    Table &table() const { return m_laptop->table(); }
    Lobby &lobby() const { return m_laptop->room.lobby(); }
    bool allows(Action action) const { return m_laptop->room.allows(action); }
    void launch();
    /// Null if there is no such person.
    Person *pick(const std::function<bool(const Person &)> &isWanted);
    Person *pickOnline();
    Person &personNamed(const QString &name);
    Seat seatOf(const Person &person) const;
    GameKind anyGame() { return m_dice.roll(5) < 2 ? GameKind::GoodBoy : GameKind::BestCard; }
    /// Those players are to be in the match that has just been started.
    void expectInNewMatch(const QStringList &names, const QStringList &formerPlayers);
    void hearPromises();

    /// In June some of these people played, and so did strangers with the names of others.
    void playInJune();
    /// The ids under which the archive has seated them, but for the match with that id.
    QSet<QString> recordsOf(const Person &person, const QString &except = {}) const;
    /// The host renames the seat, and answers truthfully if asked who that is.
    bool renameTo(Seat seat, const Person &person);
    void tellNamesakesApart();

    int placesOf(const Person &person) const;
    int linesOf(const Person &person) const { return int(lobby().names().count(person.name)); }
    QString faultOfPromises(const Person &person) const;
    QString faultOfPhone(const Person &person) const;
    QString faultOfRecords() const;
    QString faultOfSeats() const;
    QString faultOfRestart() const;

    Dice m_dice;
    QTemporaryDir m_folder;
    std::unique_ptr<Laptop> m_laptop;
    QList<Person> m_people;
    QString m_june;
    QStringList m_strangers; ///< Their ids.
    QStringList m_story;
    QMap<QString, int> m_counts;
    QString m_detail; ///< Of the deed under way, for the story.
    QStringList m_failures;
    bool m_isPaced = false;
};

} // namespace goodcard::test
