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

QString withoutAccents(const QString &text)
{
    return text.normalized(QString::NormalizationForm_D).removeIf([](QChar c) { return c.isMark(); });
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

bool isValidId(const QString &id)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern("([A-Za-z0-9][A-Za-z0-9_.-]{0,63})?"));
    return pattern.match(id).hasMatch();
}

QString nameKey(const QString &name)
{
    QString key = printable(name);
    if (std::ranges::all_of(key, [](QChar c) { return c.unicode() < 0x80 && c != u'`'; }))
        return key.toCaseFolded();

    // The tags from U+E0020 on stay, since they tell flags apart.
    static const QRegularExpression unseen(
        R"((?![\x{E0020}-\x{E007F}])[\p{Cf}\x{34F}\x{115F}\x{1160}\x{17B4}\x{17B5}\x{180B}-\x{180F}\x{3164})"
        R"(\x{FE00}-\x{FE0F}\x{FFA0}\x{1D159}\x{E0100}-\x{E01EF}])");
    static const QRegularExpression apostrophe(R"([`\x{B4}\x{2B9}\x{2BB}-\x{2BD}\x{2018}\x{2019}\x{201B}\x{2032}])");
    static const QRegularExpression hyphen(R"([\p{Pd}\x{2212}])");
    // Apostrophes also come first, because the compatibility form of ´ is a space with an accent.
    key = key.remove(unseen).replace(apostrophe, "'").normalized(QString::NormalizationForm_KC).toCaseFolded();
    key.replace(apostrophe, "'").replace(hyphen, "-").replace(u'\u2800', u' ').replace(u'ß', "ss");
    return key.normalized(QString::NormalizationForm_KC).simplified();
}

bool lookAlike(const QString &one, const QString &other)
{
    QString shorter = withoutAccents(nameKey(one));
    QString longer = withoutAccents(nameKey(other));
    if (shorter.size() > longer.size())
        shorter.swap(longer);
    if (shorter == longer || (shorter.size() >= 3 && longer.startsWith(shorter)))
        return true;
    if (longer.size() < 4)
        return false;

    // What is left between the common start and the common end is one letter, or two that changed places.
    while (!shorter.isEmpty() && shorter.front() == longer.front()) {
        shorter.remove(0, 1);
        longer.remove(0, 1);
    }
    while (!shorter.isEmpty() && shorter.back() == longer.back()) {
        shorter.chop(1);
        longer.chop(1);
    }
    return longer.size() == 1 || (longer.size() == 2 && shorter == QString(longer.back()) + longer.front());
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
