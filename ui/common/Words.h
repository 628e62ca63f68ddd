#pragma once

#include "core/match/Views.h"

// Sentences that window, projector, paper and phones share, so that each is translated once.
namespace goodcard::words {

/// "Ana, Ben and Cleo".
QString nameList(const QStringList &names);
/// For a button, a menu or a tab, where a lone & would become a shortcut.
QString escapeMnemonics(QString text);
/// For a tooltip, which would otherwise guess that a name is HTML.
QString plainToolTip(const QString &text);

/// "−2" or "3", in that order also in right-to-left text.
QString number(int value);
/// "−2", "0" or "+3".
QString signedNumber(int value);

/// "Ana wins!" or "Ana and Ben share the win!"
QString winners(const Standings &standings);

/// "2 days, 3 hours, 5 minutes", without the parts that are zero.
QString duration(qint64 seconds);
/// "9:41".
QString minutesAndSeconds(qint64 seconds);
/// Hours and minutes as a format of Qt: 12 or 24 hours, as the regional settings have it.
QString clockFormat();
/// A local date and time, with the weekday.
QString dateAndTime(const QDateTime &time);
/// A local weekday and time.
QString dayAndTime(const QDateTime &time);

/// A row of a small table: a command and a sentence that hides it, or a speaker and their words.
using Example = std::pair<QString, QString>;

struct LessonStep {
    QString title;
    QString text;
    QString drawing; ///< A name for `art::draw`.
    QList<Example> examples;
};

/// How to play, on every screen and on paper: by those rules or, without them, as the game is written. What is our
/// ruling or advice says so.
QList<LessonStep> lesson(GameKind game, const std::optional<Setup> &rules = {});

} // namespace goodcard::words
