#pragma once

#include <QCoreApplication>

// The translation contexts of code outside a QObject, as in `ShowText::tr("…")`. Each tells a translator where its
// sentences stand.

namespace goodcard {

/// A sentence that stands in several contexts, and so is translated here, once.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// best card! on the laptop.
struct BestCardText {
    Q_DECLARE_TR_FUNCTIONS(BestCardText)
};

/// Good Boy! on the laptop.
struct GoodBoyText {
    Q_DECLARE_TR_FUNCTIONS(GoodBoyText)
};

/// The window's menus and dialogs.
struct WindowText {
    Q_DECLARE_TR_FUNCTIONS(WindowText)
};

/// Why the rules or the table refuse a move.
struct RefusalText {
    Q_DECLARE_TR_FUNCTIONS(RefusalText)
};

/// The lessons, which are shown and read aloud.
struct LessonText {
    Q_DECLARE_TR_FUNCTIONS(LessonText)
};

/// The practice game and the story of the sample weekend.
struct PracticeText {
    Q_DECLARE_TR_FUNCTIONS(PracticeText)
};

/// The big screen.
struct ShowText {
    Q_DECLARE_TR_FUNCTIONS(ShowText)
};

/// A guest's phone.
struct PhoneText {
    Q_DECLARE_TR_FUNCTIONS(PhoneText)
};

/// A party's page, awards and recap.
struct PartyText {
    Q_DECLARE_TR_FUNCTIONS(PartyText)
};

/// The hall of fame, replays, exports and backups.
struct RecordsText {
    Q_DECLARE_TR_FUNCTIONS(RecordsText)
};

/// Score sheets and kits.
struct PaperText {
    Q_DECLARE_TR_FUNCTIONS(PaperText)
};

/// Files and the archive, and what can be wrong with them.
struct FileText {
    Q_DECLARE_TR_FUNCTIONS(FileText)
};

/// The command line.
struct CommandText {
    Q_DECLARE_TR_FUNCTIONS(CommandText)
};

} // namespace goodcard
