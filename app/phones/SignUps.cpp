#include "app/phones/SignUps.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace goodcard::phones {

namespace {

/// Without the number that a name gains when a namesake arrives.
QString plainKey(QString name)
{
    static const QRegularExpression number(" \\(\\d+\\)\\z");
    return nameKey(name.remove(number));
}

/// Each name's key, and how many namesakes come before it.
QList<std::pair<QString, int>> identities(const QStringList &names)
{
    QHash<QString, int> seen;
    QList<std::pair<QString, int>> result;
    for (const QString &name : names) {
        const QString key = plainKey(name);
        result.append({key, seen[key]++});
    }
    return result;
}

} // namespace

SignUps::Outcome SignUps::take(const QByteArray &token, const SignUp &wish, const QStringList &names, bool hasRoom)
{
    const auto listed = identities(names);
    const QHash<Seat, QByteArray> phones = phonesIn(names);
    const QString key = plainKey(wish.name);
    const auto hold = [&](const std::pair<QString, int> &identity) {
        // Whoever held a name that the host struck out has no claim to it when it comes back.
        m_names.removeIf([&](const auto &held) { return held.value() == identity || !listed.contains(held.value()); });
        m_names.insert(token, identity);
    };
    for (Seat seat = 0; seat < listed.size(); ++seat) {
        if (listed[seat].first == key && wish.line.value_or(seat + 1) == seat + 1
            && phones.value(seat, token) == token) {
            hold(listed[seat]);
            return Listed;
        }
    }
    if (wish.line || !hasRoom)
        return Taken;
    hold(identities(names + QStringList(wish.name)).constLast());
    return ToBeAdded;
}

QHash<Seat, QByteArray> SignUps::phonesIn(const QStringList &names) const
{
    const auto listed = identities(names);
    QHash<Seat, QByteArray> phones;
    for (auto held = m_names.begin(); held != m_names.end(); ++held) {
        if (const qsizetype seat = listed.indexOf(held.value()); seat >= 0)
            phones.insert(Seat(seat), held.key());
    }
    return phones;
}

QJsonObject SignUps::screen(const QByteArray &token, const QStringList &names) const
{
    const QHash<Seat, QByteArray> phones = phonesIn(names);
    QJsonObject screen{{"screen", "set-up"}};
    QJsonArray lines;
    for (Seat seat = 0; seat < names.size(); ++seat) {
        const bool mine = phones.value(seat) == token;
        lines.append(QJsonObject{{"name", names[seat]}, {"mine", mine}, {"taken", phones.contains(seat) && !mine}});
        if (mine)
            screen.insert("note", Text::tr("You’re in, %1. The host is setting up.").arg(words::isolated(names[seat])));
    }
    screen.insert("names", lines);
    return screen;
}

} // namespace goodcard::phones
