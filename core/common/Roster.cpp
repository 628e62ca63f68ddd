#include "core/common/Roster.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace goodcard {

namespace {

/// Embeddings, overrides and isolates, which reach beyond a name that leaves them open.
bool steersDirection(QChar c)
{
    return (c >= u'\u202A' && c <= u'\u202E') || (c >= u'\u2066' && c <= u'\u2069');
}

/// Control characters would reach a terminal as commands.
QString printable(const QString &name)
{
    QString text = QString(name).removeIf(steersDirection).simplified();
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

Objection checkNewName(const QString &name)
{
    // Not separators, controls or lone marks, nor the Hangul fillers, the blank Braille cell or the null notehead.
    static const QRegularExpression visible(
        R"([^\p{Z}\p{Cc}\p{Cf}\p{M}\x{115F}\x{1160}\x{3164}\x{FFA0}\x{2800}\x{1D159}])");
    if (!isValidName(name))
        return Refusal::BadName;
    return name.contains(visible) ? Objection() : Refusal::InvisibleName;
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

bool hasEmoji(const QString &text)
{
    return std::ranges::any_of(text, [](QChar c) {
        return (c >= u'\u2600' && c <= u'\u27BF') || (c.unicode() >= 0xD83C && c.unicode() <= 0xD83E);
    });
}

QString abridged(const QString &text)
{
    if (!hasEmoji(text))
        return text;
    // A flag, or pictures with their modifiers that joiners make one.
    static const QRegularExpression longRun(
        R"((?(DEFINE)(?<picture>[\x{2600}-\x{27BF}\x{1F000}-\x{1FAFF}][\x{FE0F}\x{1F3FB}-\x{1F3FF}\x{E0020}-\x{E007F}]*+))"
        R"((?<emoji>(?>[\x{1F1E6}-\x{1F1FF}]{2}|(?&picture)(?:\x{200D}(?&picture))*))))"
        R"(((?&emoji){2})(?&emoji){4,}((?&emoji)))");
    return QString(text).replace(longRun, "\\3…\\4");
}

QString isolated(const QString &name)
{
    const auto isRightToLeft = [](QChar c) {
        return c.direction() == QChar::DirR || c.direction() == QChar::DirAL || c.direction() == QChar::DirRLO
            || c.direction() == QChar::DirRLE;
    };
    const bool mixes = QLocale().textDirection() == Qt::RightToLeft || std::ranges::any_of(name, isRightToLeft);
    return mixes ? u'\u2068' + abridged(name) + u'\u2069' : abridged(name);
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
