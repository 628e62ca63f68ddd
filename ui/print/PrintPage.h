#pragma once

#include "ui/common/Desk.h"
#include "ui/print/Document.h"

#include <QWidget>

class QButtonGroup;

namespace goodcard::printing {

class Preview;

/// What to print, on which paper, and how it will look.
class PrintPage : public QWidget {
    Q_OBJECT
public:
    explicit PrintPage(Desk &desk);

private:
    enum Choice { MatchSheet, NamedSheet, GoodBoySheet, GoodBoyKit, BestCardSheet, BestCardKit };

    QLayout *makeChoices();
    QLayout *makePapers();
    QLayout *makeOutputs();
    QLayout *makePager();
    Paper paper() const;
    /// Holds the views as they are now, so a dialog can keep it.
    std::function<Document(Paper)> maker() const;
    void refresh();

    Desk &m_desk;
    std::shared_ptr<Match> m_match; ///< May be null.
    QButtonGroup *m_choices;
    QButtonGroup *m_papers;
    Preview *m_preview;
};

} // namespace goodcard::printing
