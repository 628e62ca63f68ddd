#include "core/common/Roster.h"

#include <QHash>
#include <QLocale>

#include <algorithm>

namespace goodcard {

namespace {

/// Control characters would reach a terminal as commands.
QString printable(const QString &name)
{
    QString text = name.simplified();
    std::ranges::replace_if(
        text, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(QChar::ReplacementCharacter));
    return text;
}

} // namespace

bool hasLengthUpTo(const QString &text, int maxLength)
{
    const QString trimmed = text.trimmed();
    return !trimmed.isEmpty() && trimmed.size() <= 2 * qsizetype(maxLength) && trimmed.toUcs4().size() <= maxLength;
}

bool isValidName(const QString &name)
{
    return hasLengthUpTo(name, maxNameLength);
}

QString nameKey(const QString &name)
{
    return printable(name).normalized(QString::NormalizationForm_C).toCaseFolded();
}

QStringList labelsFor(const QStringList &names)
{
    QHash<QString, int> bearers;
    for (const QString &name : names)
        ++bearers[nameKey(name)];

    QHash<QString, int> numbered;
    QStringList labels;
    for (const QString &name : names) {
        const QString key = nameKey(name);
        QString label = printable(name);
        // Skips a number that a player called "Sam (1)" already wears.
        while (bearers.value(key) > 1 && bearers.contains(nameKey(label)))
            label = QStringLiteral("%1 (%2)").arg(printable(name), QString::number(++numbered[key]));
        labels.append(label);
    }
    return labels;
}

QString isolated(const QString &name)
{
    const auto isRightToLeft = [](QChar c) { return c.direction() == QChar::DirR || c.direction() == QChar::DirAL; };
    const bool mixes = QLocale().textDirection() == Qt::RightToLeft || std::ranges::any_of(name, isRightToLeft);
    return mixes ? u'\u2068' + name + u'\u2069' : name;
}

QList<Seat> seatsOf(const QList<bool> &seated)
{
    QList<Seat> seats;
    for (Seat seat = 0; seat < seated.size(); ++seat) {
        if (seated[seat])
            seats.append(seat);
    }
    return seats;
}

QStringList seatedNames(const QStringList &names, const QList<bool> &seated)
{
    QStringList staying;
    for (const Seat seat : seatsOf(seated))
        staying.append(names.value(seat));
    return staying;
}

Objection checkSeat(const QList<bool> &seated, Seat seat)
{
    if (seat < 0 || seat >= seated.size())
        return Refusal::NoSuchSeat;
    return {};
}

Objection checkSeated(const QList<bool> &seated, Seat seat)
{
    if (const Objection objection = checkSeat(seated, seat))
        return objection;
    if (!seated[seat])
        return Refusal::SeatHasLeft;
    return {};
}

} // namespace goodcard
