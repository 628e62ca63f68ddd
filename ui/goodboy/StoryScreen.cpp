#include "ui/goodboy/StoryScreen.h"

#include "ui/common/GoodBoyWords.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/EventList.h"
#include "ui/goodboy/Forms.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace goodcard::goodboy {

namespace {

/// The first hundred, which keeps a huge imported match quick to show.
template <class T, class Describe> QStringList describeEach(const QList<T> &items, Describe describe)
{
    constexpr qsizetype limit = 100;
    QStringList lines;
    for (const T &item : items.first(std::min(limit, items.size())))
        lines.append(describe(item));
    if (items.size() > limit)
        lines.append(StoryScreen::tr("And %n more.", nullptr, int(items.size() - limit)));
    return lines;
}

QString withTime(const QDateTime &at, const QString &text)
{
    //: A time, then a name or a sentence.
    return StoryScreen::tr("%1: %2").arg(words::dayAndTime(at), text);
}

} // namespace

StoryScreen::StoryScreen(Table &table, const HostActions &actions)
    : m_events(new EventList(tr("Who caught whom")))
    , m_notes(makeColumn({}))
    , m_mend(
          makeButton("mendGap", tr("Mend the gaps…"), Qt::Key_M, this, [this, &table] { askAboutGaps(this, table); }))
    , m_tools(new QWidget)
{
    const auto correct = [this, &table] { askToCorrect(this, table, m_events->currentFact()); };
    const auto withdraw = [this, &table] { askToWithdraw(this, table, m_events->currentFact()); };
    m_tools->setLayout(makeRow({makeButton("correctChosen", tr("Correct…"), Qt::Key_E, this, correct),
                                makeButton("withdrawChosen", tr("Withdraw…"), Qt::Key_W, this, withdraw),
                                makeButton(actions.addEntry), nullptr}));
    connect(m_events, &EventList::doubleClicked, this, correct);
    m_events->setFont(scaledFont(Face::Body, 1.15));

    auto *notes = new QWidget;
    notes->setLayout(m_notes);
    auto *scroller = new QScrollArea;
    scroller->setAccessibleName(tr("Honours and gaps"));
    scroller->setWidget(notes);
    scroller->setWidgetResizable(true);
    for (QWidget *list : std::initializer_list<QWidget *>{scroller, m_events})
        list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // They scroll, so that the page need not.
    scroller->setFrameShape(QFrame::NoFrame);
    notes->setBackgroundRole(QPalette::Base);
    QBoxLayout *catches = makeColumn({makeHeading(tr("Who caught whom"), Face::Display, 1.2), m_events, m_tools});
    catches->setStretchFactor(m_events, 1);
    QBoxLayout *row = makeRow({new Panel(catches), new Panel(makeColumn({scroller, m_mend}))});
    row->setStretch(0, 3);
    row->setStretch(1, 2);
    setLayout(row);
}

void StoryScreen::setView(const FinalView &view)
{
    const QStringList &names = view.table.names;
    QList<Event> gaps = view.table.card->events;
    m_events->setEvents(gaps, names);
    gaps.removeIf([](const Event &event) { return !event.gap; });
    m_mend->setVisible(!gaps.isEmpty());
    m_tools->setVisible(!view.fromPaper);

    clearLayout(m_notes);
    addSection("storyHonours", tr("Honours"), words::honours(view));
    const QStringList gapLines = describeEach(gaps, [&](const Event &gap) { return describeGap(gap, names); });
    addSection("gaps", tr("Gaps in the chain"),
               gaps.isEmpty() ? QStringList(tr("None. Every move of the card is accounted for.")) : gapLines);
    addSection("withdrawn", tr("Withdrawn entries"),
               describeEach(view.withdrawn, [&](const Fact &fact) { return words::event({fact}, names); }));
    addSection("readings", tr("Who read the card"), describeEach(view.readings, [&](const Reading &reading) {
                   return withTime(reading.at, words::isolated(names.value(reading.seat)));
               }));
    addSection("resets", tr("PIN resets"), describeEach(view.table.pinResets, [&](const PinResetNotice &notice) {
                   return describeReset(notice, names);
               }));
    m_notes->addStretch(1);
}

void StoryScreen::addSection(const char *name, const QString &title, const QStringList &lines)
{
    if (lines.isEmpty())
        return;
    m_notes->addWidget(makeHeading(title, Face::Display, 1.2));
    m_notes->addWidget(makeText(lines.join('\n'), name));
    m_notes->addSpacing(em(0.4));
}

} // namespace goodcard::goodboy
