#include "ui/window/LessonPage.h"

#include "core/common/Text.h"
#include "ui/common/Button.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QBoxLayout>
#include <QGridLayout>

namespace goodcard {

namespace {

QLayout *makeExamples(const QList<words::Example> &examples, GameKind game)
{
    auto *rows = new QGridLayout;
    rows->setHorizontalSpacing(em(1.2));
    rows->setVerticalSpacing(em(0.4));
    rows->setColumnStretch(0, 1);
    rows->setColumnStretch(1, 2);
    for (const auto &[label, text] : examples) {
        const int row = rows->rowCount();
        rows->addWidget(makeHeading(label, faceOf(game), 1.2), row, 0);
        rows->addWidget(makeHeading(text, Face::Body, 1.2), row, 1);
    }
    return rows;
}

} // namespace

LessonPage::LessonPage(Desk &desk, Room &room, GameKind game)
    : m_room(room)
    , m_game(game)
    , m_contents(makeColumn({}))
    , m_sheet(makeRow({}))
    , m_next(new Button("nextStep", {}))
{
    setWindowTitle(tr("How to play %1").arg(isolated(gameTitle(game))));
    QBoxLayout *steps = makeRow({new Panel(m_sheet)});
    steps->insertLayout(0, m_contents);
    steps->setStretch(1, 1);
    m_sheet->setSpacing(em(1.5));

    const bool isGoodBoy = game == GameKind::GoodBoy;
    const GameKind other = isGoodBoy ? GameKind::BestCard : GameKind::GoodBoy;
    auto *otherGame = new Button("otherGame", tr("How to play %1").arg(isolated(gameTitle(other))), Qt::Key_O);
    auto *previous = new Button("previousStep", Text::tr("Step back"), Qt::Key_Backspace);
    connect(previous, &Button::clicked, this, [this] { turnTo(std::max(m_step - 1, 0)); });
    connect(m_next, &Button::clicked, this,
            [this, &desk] { m_step + 1 < m_markers.size() ? turnTo(m_step + 1) : desk.closePage(); });
    connect(otherGame, &Button::clicked, this,
            [&desk, &room, other] { desk.showPage(new LessonPage(desk, room, other)); });

    QBoxLayout *page = makeColumn({});
    page->addLayout(steps, 1);
    page->addLayout(makeRow({otherGame, nullptr, previous->alsoOnClicker(Qt::Key_PageUp),
                             m_next->makePrimary()->alsoOnClicker(Qt::Key_PageDown)}));
    page->setContentsMargins(em(), em(0.6), em(), em(0.8));
    setLayout(page);
    previous->makeRepeatable();
    previous->setFocusPolicy(Qt::TabFocus); // Enter stays with the next step.
    m_next->makeRepeatable();
    m_next->setFocus();
}

void LessonPage::showEvent(QShowEvent *)
{
    // Not before: a set-up page tells the room its rules as it goes out of sight.
    if (m_steps.isEmpty())
        listSteps();
    turnTo(m_step);
}

void LessonPage::listSteps()
{
    m_steps = words::lesson(m_game, m_room.rulesToTeach(m_game));
    for (const words::LessonStep &step : std::as_const(m_steps)) {
        const int index = int(m_markers.size());
        auto *marker = new Button(QStringLiteral("step%1").arg(index + 1), step.title, numberKey(index));
        marker->setCheckable(true);
        marker->setFixedWidth(em(16));
        marker->setFocusPolicy(Qt::TabFocus); // Enter stays with the next step.
        marker->setAccessibleDescription(step.text);
        connect(marker, &Button::clicked, this, [this, index] { turnTo(index); });
        m_markers.append(marker);
        m_contents->addWidget(marker);
    }
    m_contents->addStretch(1);
}

void LessonPage::turnTo(int step)
{
    m_step = step;
    for (int index = 0; index < m_markers.size(); ++index)
        m_markers[index]->setChecked(index == step);
    m_next->setLabel(step + 1 < m_steps.size() ? Text::tr("Next step") : Text::tr("Got it"));

    const words::LessonStep &lesson = m_steps.at(step);
    QLabel *title = makeHeading(lesson.title, faceOf(m_game), 2);
    QLabel *text = makeHeading(lesson.text, Face::Body, 1.3);
    text->setObjectName("lessonText");
    QBoxLayout *column = makeColumn({nullptr, title, text, nullptr});
    column->setSpacing(em(0.8));
    column->insertLayout(3, makeExamples(lesson.examples, m_game));
    clearLayout(m_sheet);
    m_sheet->addWidget(new Picture(lesson.drawing, 12));
    m_sheet->addLayout(column, 1);
    m_room.showLesson(m_game, step);
}

} // namespace goodcard
