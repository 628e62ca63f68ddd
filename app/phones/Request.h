#pragma once

#include "core/bestcard/Cards.h"
#include "core/goodboy/Moves.h"

// All that a phone can say. Nothing here names the seat that acts, and none of the host's moves can be spelt.
namespace goodcard::phones {

struct Hello {
    QString code;
    QByteArray token;
    QString language;
};

struct Ping { };

/// During set-up: takes the name at `line` of the list, or else adds one.
struct SignUp {
    QString name;
    std::optional<int> line;
};

struct Claim {
    Seat seat = 0;
    QString pin;
};

struct ChoosePin {
    QString pin;
};

struct Peek { };

struct Vote {
    bestcard::Choice choice;
    int vote = 0;
};

/// A catch or a challenge: a new one, or one of the sender's own written anew.
struct Entry {
    goodboy::EntryKind kind = goodboy::EntryKind::Catch;
    Seat other = 0;
    QDateTime when;
    bool justNow = false; ///< `when` is only the time of the tap.
    std::optional<int> replaces;
};

struct Retract {
    int entry = 1;
};

struct Request {
    QString id; ///< Comes back in the answer, and makes a repeated entry harmless.
    QString match;
    std::variant<Hello, Ping, SignUp, Claim, ChoosePin, Peek, Vote, Entry, Retract> what;
};

/// Nothing if it is not a message of the protocol.
std::optional<Request> readRequest(const QByteArray &message);

} // namespace goodcard::phones
