#include "ui/goodboy/TellingBoard.h"

#include "core/common/Settings.h"
#include "core/common/Text.h"
#include "ui/common/GoodBoyWords.h"
#include "ui/goodboy/CardSheet.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/EventList.h"
#include "ui/goodboy/Forms.h"
#include "ui/goodboy/LatestStep.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

namespace {

art::Mood moodOf(const Telling &telling)
{
    if (telling.question == Telling::Gather || telling.isStory())
        return art::Mood::Happy;
    return telling.isCheck() ? art::Mood::Calm : art::Mood::Sly;
}

} // namespace

TellingBoard::TellingBoard(Table &table, const Settings &settings, const HostActions &actions)
    : Board(table)
    , m_banner(new Banner)
    , m_dog(new Picture(art::dog(art::Mood::Sly), 15))
    , m_sheets(new QWidget)
    , m_latest(new LatestStep(settings.get(setting::reducedMotion)))
    , m_steps(new EventList(tr("The story so far"), words::storyLine))
    , m_hint(makeHeading(tr("One X short? Click the name. One too many? Click its line."), Face::Body, 1.15))
    , m_buttons(makeRow({}))
{
    auto *card = new CardSheet(table);
    connect(card, &CardSheet::picked, this, [this](Seat seat) { m_table.check(m_table.teller().name(seat)); });
    connect(m_steps, &EventList::picked, this, [this](const Fact &step) {
        if (!telling().isStory())
            askAboutStep(this, m_table, step);
    });

    QBoxLayout *story = makeColumn({m_latest, m_steps, m_hint});
    story->setStretch(1, 1);
    auto *side = new Panel(story);
    side->setFixedWidth(em(22));
    QBoxLayout *sheets = makeRow({new Panel(makeColumn({card})), side});
    sheets->setSpacing(em(0.8));
    m_sheets->setLayout(sheets);

    addTellingButtons(actions);
    addCheckButtons();
    addStoryButtons();
    auto *middle = new QWidget;
    middle->setLayout(makeColumn({m_dog, m_sheets}));
    middle->layout()->setAlignment(m_dog, Qt::AlignCenter);
    QBoxLayout *column = makeColumn({m_banner, middle});
    column->setStretch(1, 1);
    column->addLayout(m_buttons);
    setLayout(column);
}

void TellingBoard::addTellingButtons(const HostActions &actions)
{
    using enum Telling::Question;
    offer({Gather}, "beginTelling", tr("Start the telling"), {},
          [](Teller &teller) { return teller.ask(WhatHappened); })
        ->makePrimary()
        ->alsoOnClicker(Qt::Key_PageDown);
    offer({Gather}, makeButton("typeTotals", tr("Just type the totals…"), Qt::Key_T, this, [totals = actions.totals] {
              totals->trigger();
          }));

    // Not on Enter, where a second press of the button before would end the story at its start.
    offer({WhatHappened}, "stillHaveIt", tr("I still have it"), Qt::Key_H, &Teller::stillHasIt)
        ->makePrimary()
        ->setDetail(tr("The story ends here"));
    offer({WhatHappened}, "foundIt", tr("Someone found it"), Qt::Key_F,
          [](Teller &teller) { return teller.ask(WhoFoundIt); });
    offer({WhatHappened}, "remind", tr("Remind me"), Qt::Key_R, &Teller::remind);
    offer({WhatHappened}, "someoneElse", tr("Someone else had it"), Qt::Key_E,
          [](Teller &teller) { return teller.ask(WhoHadIt); });
    m_quote = offer({WhatHappened}, makeButton("addQuote", tr("Add a quote…"), Qt::Key_Q, this, [this] {
                        askAboutStep(this, m_table, telling().card.events.last().fact);
                    }));
    m_resume = offer({Gather, WhatHappened}, "resumePlay", tr("Keep playing"), Qt::Key_K, &Teller::resumePlay);
}

void TellingBoard::addCheckButtons()
{
    using enum Telling::Question;
    offer({DidItHappen}, "noteHappened", tr("Yes, add it"), Qt::Key_Y, [](Teller &teller) {
        return teller.settleNote(true);
    })->makePrimary();
    offer({DidItHappen}, "noteDropped", tr("No, drop the note"), Qt::Key_N,
          [](Teller &teller) { return teller.settleNote(false); });
    offer({AreNumbersRight}, "nameWinners", tr("Every number is right. Who won?"), {}, &Teller::nameWinners)
        ->makePrimary();
    offer({WhoCaught}, "nobodyKnows", tr("Nobody remembers"), Qt::Key_N,
          [](Teller &teller) { return teller.name(nobody); });
    offer({WhoFoundIt, WhoHadIt, WhoCaught}, "stepBack", Text::tr("Back"), Qt::Key_Escape, &Teller::takeBack);
}

void TellingBoard::addStoryButtons()
{
    using enum Telling::Question;
    const auto stepBy = [](int steps) {
        return [steps](Teller &teller) {
            teller.showStory(teller.storyStep().value_or(0) + steps);
            return Attempt();
        };
    };
    Button *next = offer({Story, StoryEnd}, "next", tr("And then?"), {}, stepBy(1));
    next->makePrimary()->alsoOnClicker(Qt::Key_PageDown)->makeRepeatable();
    Button *previous = offer({Story, StoryEnd}, "previous", Text::tr("Step back"), Qt::Key_Backspace, stepBy(-1));
    previous->alsoOnClicker(Qt::Key_PageUp)->makeRepeatable();
    offer({Story, StoryEnd}, "endStory", tr("Back to the result"), Qt::Key_Escape, [](Teller &teller) {
        teller.showStory({});
        return Attempt();
    });
}

Button *TellingBoard::offer(const Questions &questions, Button *button)
{
    button->setFixedHeight(em(3));
    m_buttons->addWidget(button, 1);
    m_offers.append({button, questions});
    return button;
}

Button *TellingBoard::offer(const Questions &questions, const char *name, const QString &label, const QKeySequence &key,
                            const std::function<Attempt(Teller &)> &answer)
{
    return offer(questions,
                 makeButton(name, label, key, this, [this, answer] { m_table.check(answer(m_table.teller())); }));
}

void TellingBoard::refresh()
{
    const Telling &now = telling();
    const QStringList &names = viewOf(m_table).names;
    const words::Question asked = words::question(now, names);
    m_banner->tell(moodOf(now), asked.headline, asked.advice);

    m_dog->setVisible(now.question == Telling::Gather);
    m_sheets->setVisible(now.question != Telling::Gather);
    m_latest->setEvents(now.card.events, names);
    // The check needs the room for the whole list.
    m_latest->setVisible(!now.card.events.isEmpty() && !now.isCheck());
    m_steps->setEvents(newestFirst(now.card.events), names);
    m_steps->setPlaceholder(now.question == Telling::WhatHappened ? tr("Click the name of whoever was caught.")
                                                                  : QString());
    m_hint->setVisible(now.question == Telling::AreNumbersRight);

    // A button that goes would pass the focus, and Enter with it, to another.
    if (qobject_cast<Button *>(focusWidget()))
        setFocus();
    for (const auto &[button, questions] : std::as_const(m_offers)) {
        const bool applies = (button != m_resume || now.mayResume) && (button != m_quote || !now.card.events.isEmpty());
        button->setVisible(questions.contains(now.question) && applies);
    }
}

} // namespace goodcard::goodboy
