#include "ui/window/LessonPage.h"

#include "ui/common/Button.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QBoxLayout>

namespace goodcard {

LessonPage::LessonPage(Desk &desk, Room &room, GameKind game)
    : m_room(room)
    , m_game(game)
{
    setWindowTitle(tr("How to play %1").arg(words::isolated(gameTitle(game))));
    QBoxLayout *steps = makeRow({});
    const QList<words::LessonStep> lesson = words::lesson(game);
    for (const words::LessonStep &step : lesson) {
        const int index = int(m_markers.size());
        auto *marker =
            new Button(QStringLiteral("step%1").arg(index + 1), tr("Step %1").arg(index + 1), numberKey(index));
        marker->setCheckable(true);
        marker->setAccessibleDescription(step.title + '\n' + step.text);
        connect(marker, &Button::clicked, this, [this, index] { turnTo(index); });
        m_markers.append(marker);
        QBoxLayout *column =
            makeColumn({makeHeading(step.title, faceOf(game), 1.2), makeText(step.text), nullptr, marker});
        column->insertWidget(0, new Picture(step.drawing, 6), 0, Qt::AlignHCenter);
        steps->addWidget(new Panel(column), 1);
    }

    const bool isGoodBoy = game == GameKind::GoodBoy;
    const GameKind other = isGoodBoy ? GameKind::BestCard : GameKind::GoodBoy;
    auto *next = new Button("nextStep", tr("Next step"));
    auto *otherGame = new Button("otherGame", tr("How to play %1").arg(words::isolated(gameTitle(other))), Qt::Key_O);
    auto *previous = new Button("previousStep", tr("Step back"), Qt::Key_Backspace);
    connect(previous, &Button::clicked, this, [this] { turnTo(std::max(m_step - 1, 0)); });
    connect(next, &Button::clicked, this,
            [this, &desk] { m_step + 1 < m_markers.size() ? turnTo(m_step + 1) : desk.closePage(); });
    connect(otherGame, &Button::clicked, this,
            [&desk, &room, other] { desk.showPage(new LessonPage(desk, room, other)); });

    QBoxLayout *page =
        makeColumn({makeHeading(tr("Our rulings, where the original game is silent"), Face::Display, 1.1),
                    makeNote(words::rulings(game).join('\n'))});
    page->insertLayout(0, steps, 1);
    page->addLayout(makeRow({otherGame, nullptr, previous->alsoOnClicker(Qt::Key_PageUp),
                             next->makePrimary()->alsoOnClicker(Qt::Key_PageDown)}));
    page->setContentsMargins(em(), em(0.6), em(), em(0.8));
    setLayout(page);
    previous->makeRepeatable();
    previous->setFocusPolicy(Qt::TabFocus); // Enter stays with the next step.
    next->makeRepeatable();
    next->setFocus();
}

void LessonPage::showEvent(QShowEvent *)
{
    turnTo(m_step);
}

void LessonPage::turnTo(int step)
{
    m_step = step;
    for (int index = 0; index < m_markers.size(); ++index)
        m_markers[index]->setChecked(index == step);
    m_room.showLesson(m_game, step);
}

} // namespace goodcard
