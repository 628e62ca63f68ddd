#pragma once

#include "core/common/Settings.h"
#include "core/stats/Recap.h"
#include "core/table/Table.h"
#include "ui/common/FileDialogs.h"
#include "ui/print/Document.h"

#include <QWidget>

class QAbstractButton;
class QButtonGroup;

namespace goodcard::printing {

class Preview;

/// What to print, on which paper, and how it will look.
class PrintPage : public QWidget {
    Q_OBJECT
public:
    /// `table` may be null.
    PrintPage(Desk &desk, const Table *table, FileDialogs &files, Settings &settings);
    PrintPage(Desk &desk, const Recap &recap, FileDialogs &files, Settings &settings);
    /// With the card of a match that is being set up.
    PrintPage(Desk &desk, const goodboy::Setup &draft, FileDialogs &files, Settings &settings);

private:
    enum Choice {
        MatchSheet,
        NamedSheet,
        GoodBoySheet,
        GoodBoyKit,
        BestCardSheet,
        BestCardKit,
        RecapSheet,
        Certificates
    };

    PrintPage(Desk &desk, const Table *table, std::optional<Recap> recap, FileDialogs &files, Settings &settings);

    QLayout *makeChoices();
    QLayout *makePapers();
    QLayout *makeOutputs();
    QLayout *makePager();
    Paper paper() const;
    /// Holds the views as they are now, so a dialog can keep it.
    std::function<Document(Paper)> maker() const;
    void refresh();

    Desk &m_desk;
    const Table *m_table;
    std::optional<Recap> m_recap;
    std::optional<PublicView> m_draft;
    FileDialogs &m_files;
    Settings &m_settings;
    QButtonGroup *m_choices;
    QButtonGroup *m_papers;
    QAbstractButton *m_frontsOnly;
    Preview *m_preview;
};

} // namespace goodcard::printing
