#include "ui/print/PrintPage.h"

#include "core/common/Text.h"
#include "ui/common/Button.h"
#include "ui/common/Widgets.h"
#include "ui/print/Documents.h"
#include "ui/print/PartyPages.h"
#include "ui/print/PdfWriting.h"
#include "ui/print/Preview.h"
#include "ui/print/PrintDialog.h"

#include <QBoxLayout>
#include <QButtonGroup>

namespace goodcard::printing {

namespace {

Button *addOption(QButtonGroup *group, int id, Button *button)
{
    button->setCheckable(true);
    // Enter is for printing, and would otherwise go to the option that was clicked last.
    button->setFocusPolicy(Qt::TabFocus);
    group->addButton(button, id);
    return button;
}

} // namespace

PrintPage::PrintPage(Desk &desk, const Table *table, FileDialogs &files, Settings &settings)
    : PrintPage(desk, table, {}, files, settings)
{
}

PrintPage::PrintPage(Desk &desk, const Recap &recap, FileDialogs &files, Settings &settings)
    : PrintPage(desk, nullptr, recap, files, settings)
{
}

PrintPage::PrintPage(Desk &desk, const goodboy::Setup &draft, FileDialogs &files, Settings &settings)
    : PrintPage(desk, nullptr, {}, files, settings)
{
    m_draft = goodboy::PublicView{.rules = draft.rules,
                                  .names = labelsFor(draft.players),
                                  .seated = QList<bool>(draft.players.size(), true),
                                  .commands = draft.commands.value_or(goodboy::usualCommands()),
                                  .endsAt = draft.endsAt};
    refresh();
}

PrintPage::PrintPage(Desk &desk, const Table *table, std::optional<Recap> recap, FileDialogs &files, Settings &settings)
    : m_desk(desk)
    , m_table(table)
    , m_recap(std::move(recap))
    , m_files(files)
    , m_settings(settings)
    , m_choices(new QButtonGroup(this))
    , m_papers(new QButtonGroup(this))
    , m_frontsOnly(new Button("frontsOnly", tr("Fronts only"), Qt::Key_F))
    , m_preview(new Preview(this))
{
    setObjectName("printPage");
    setWindowTitle(Text::tr("Print"));
    QBoxLayout *controls = makeColumn({});
    controls->addLayout(makeChoices());
    controls->addStretch();
    controls->addLayout(makePapers());
    controls->addLayout(makeOutputs());
    auto *panel = new Panel(controls);
    panel->setFixedWidth(em(22));

    QBoxLayout *pages = makeColumn({m_preview});
    pages->addLayout(makePager());
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(panel);
    layout->addLayout(pages, 1);

    connect(m_choices, &QButtonGroup::idClicked, this, [this] {
        m_preview->setDocument({});
        refresh();
    });
    connect(m_papers, &QButtonGroup::idClicked, this, [this] {
        m_settings.set(setting::paper, paperWord(paper()));
        refresh();
    });
    connect(m_frontsOnly, &Button::toggled, this, &PrintPage::refresh);
    if (table)
        connect(table, &Table::viewChanged, this, &PrintPage::refresh);
    refresh();
}

QLayout *PrintPage::makeChoices()
{
    QBoxLayout *column = makeColumn({});
    const auto offer = [&](Choice choice, const QString &name, const QString &label, const QString &detail) {
        auto *button = new Button(name, label, numberKey(m_choices->buttons().size()));
        button->setDetail(detail);
        column->addWidget(addOption(m_choices, choice, button));
    };
    if (m_recap) {
        offer(RecapSheet, "recapSheet", tr("The recap"), tr("The whole party on one page"));
        offer(Certificates, "certificates", tr("Certificates"), tr("For the champion, and for each award"));
        m_choices->button(RecapSheet)->setChecked(true);
        m_choices->button(Certificates)->setEnabled(!certificates(*m_recap, Paper::A4).pages.isEmpty());
        return column;
    }
    const goodboy::PublicView *goodBoy = m_table ? m_table->state().goodBoy() : nullptr;
    if (m_table) {
        const QString state = m_table->allows(Action::UseResult) ? tr("The final score") : tr("The score so far");
        offer(MatchSheet, "matchSheet", tr("This match"),
              goodBoy && (!goodBoy->card || m_table->state().untold) ? tr("The X’s stay hidden until it is over")
                                                                     : state);
        offer(NamedSheet, "namedSheet", tr("A fresh score sheet"), tr("With these players’ names"));
    }
    offer(GoodBoyKit, "goodBoyKit", Text::tr("Good Boy! kit"),
          goodBoy ? tr("The card and the poster for this match") : tr("The card and the poster"));
    offer(GoodBoySheet, "goodBoySheet", Text::tr("Good Boy! score sheet"), tr("Blank, for a pencil"));
    offer(BestCardKit, "bestCardKit", Text::tr("best card! kit"), tr("Cards, colours, ballots and rules"));
    offer(BestCardSheet, "bestCardSheet", Text::tr("best card! score sheet"), tr("Blank, for a pencil"));
    const bool playsOnPaper = goodBoy && goodBoy->rules.paper && !goodBoy->over;
    m_choices->button(m_table && !playsOnPaper ? MatchSheet : GoodBoyKit)->setChecked(true);
    return column;
}

QLayout *PrintPage::makePapers()
{
    QLayout *row = makeRow({addOption(m_papers, int(Paper::A4), new Button("a4", tr("A4"), Qt::Key_A)),
                            //: The American paper size.
                            addOption(m_papers, int(Paper::Letter), new Button("letter", tr("Letter"), Qt::Key_L))});
    m_frontsOnly->setCheckable(true);
    m_frontsOnly->setFocusPolicy(Qt::TabFocus);
    m_frontsOnly->setToolTip(tr("For a printer that prints on one side"));
    row->addWidget(m_frontsOnly);
    const Paper chosen = paperNamed(m_settings.get(setting::paper)).value_or(usualPaper());
    m_papers->button(int(chosen))->setChecked(true);
    return row;
}

QLayout *PrintPage::makeOutputs()
{
    auto *save = new Button("savePdf", tr("Save as PDF…"), Qt::Key_S);
    connect(save, &Button::clicked, this, [this] {
        const Document &document = m_preview->document();
        m_files.askWhereToSave(tr("Save as PDF"), {tr("PDF files"), "pdf"}, document.title,
                               std::bind_front(savePdf, document));
    });
    Button *print = (new Button("sendToPrinter", Text::tr("Print…")))->makePrimary();
    connect(print, &Button::clicked, this, [this] { askToPrint(m_desk, paper(), maker()); });
    return makeColumn({save, print});
}

QLayout *PrintPage::makePager()
{
    auto *back = new Button("previousPages", Text::tr("Previous"), Qt::Key_PageUp);
    auto *next = new Button("nextPages", Text::tr("Next"), Qt::Key_PageDown);
    QLabel *position = makeNote({}, "pagePosition");
    position->setAlignment(Qt::AlignCenter);
    connect(back, &Button::clicked, this, [this] { m_preview->turn(-1); });
    connect(next, &Button::clicked, this, [this] { m_preview->turn(1); });
    connect(m_preview, &Preview::turned, this, [this, back, next, position] {
        const int first = m_preview->firstShown() + 1;
        const int last = m_preview->firstShown() + m_preview->shownCount();
        const qsizetype count = m_preview->document().pages.size();
        position->setText(first == last ? Text::tr("Page %1 of %2").arg(first).arg(count)
                                        : tr("Pages %1 to %2 of %3").arg(first).arg(last).arg(count));
        back->setEnabled(first > 1);
        next->setEnabled(last < count);
    });
    QBoxLayout *row = makeRow({back, position, next});
    row->setStretchFactor(position, 1);
    return row;
}

Paper PrintPage::paper() const
{
    return Paper(m_papers->checkedId());
}

std::function<Document(Paper)> PrintPage::maker() const
{
    const TableState state = m_table ? m_table->state() : TableState();
    return [choice = Choice(m_choices->checkedId()), view = m_table ? std::optional(state.view) : m_draft,
            result = state.result, untold = state.untold, recap = m_recap,
            sides = m_frontsOnly->isChecked() ? Sides::FrontsOnly : Sides::Both](Paper size) {
        switch (choice) {
        case MatchSheet: return untold ? namedSheet(*view, size) : scoreSheet(*view, result, size);
        case NamedSheet: return namedSheet(*view, size);
        case GoodBoySheet: return blankSheet(GameKind::GoodBoy, size);
        case BestCardSheet: return blankSheet(GameKind::BestCard, size);
        case GoodBoyKit: return kit(GameKind::GoodBoy, view, size);
        case RecapSheet: return recapSheet(*recap, size);
        case Certificates: return certificates(*recap, size);
        case BestCardKit: break;
        }
        return kit(GameKind::BestCard, view, size, sides);
    };
}

void PrintPage::refresh()
{
    m_frontsOnly->setVisible(m_choices->checkedId() == BestCardKit);
    m_preview->setDocument(maker()(paper()));
}

} // namespace goodcard::printing
