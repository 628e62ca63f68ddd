#include "ui/records/ReplayPage.h"

#include "core/common/Text.h"
#include "core/table/Room.h"
#include "ui/common/Button.h"
#include "ui/common/Desk.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/records/ReplayBoard.h"

#include <QBoxLayout>

namespace goodcard {

ReplayPage::ReplayPage(Desk &desk, Room &room, const bestcard::FinalView &result)
    : m_room(room)
    , m_steps(replaySteps(result))
    , m_places(new PlaceModel(this))
    , m_sentence(makeHeading({}, Face::Marker, 2))
    , m_detail(makeNote({}, "detail"))
    , m_first(new Button("first", tr("Beginning"), Qt::Key_Home))
    , m_previous(new Button("previous", Text::tr("Step back"), isRightToLeft() ? Qt::Key_Right : Qt::Key_Left))
    , m_last(new Button("last", tr("Result"), Qt::Key_End))
    , m_next(new Button("next", Text::tr("Next step"), isRightToLeft() ? Qt::Key_Left : Qt::Key_Right))
    , m_done(new Button("done", Text::tr("Done")))
{
    setObjectName("replayPage");
    //: %1 is the title of a game.
    setWindowTitle(tr("Replay: %1").arg(isolated(gameTitle(GameKind::BestCard))));
    m_sentence->setObjectName("sentence");
    m_detail->setFont(scaledFont(Face::Body, 1.2));
    QBoxLayout *page = makeColumn({m_sentence, m_detail, new ReplayBoard(m_places)});
    page->setSpacing(em(0.3));
    page->setStretch(2, 1);
    page->addLayout(makeControls());
    page->setContentsMargins(em(), em(0.7), em(), em(0.7));
    setLayout(page);
    connect(m_done, &Button::clicked, this, [&desk] { desk.closePage(); });
    turnTo(0);
}

void ReplayPage::showEvent(QShowEvent *)
{
    turnTo(m_step);
}

QLayout *ReplayPage::makeControls()
{
    connect(m_first, &Button::clicked, this, [this] { turnTo(0); });
    connect(m_previous, &Button::clicked, this, [this] { turnTo(m_step - 1); });
    connect(m_next, &Button::clicked, this, [this] { turnTo(m_step + 1); });
    connect(m_last, &Button::clicked, this, [this] { turnTo(m_steps.size() - 1); });
    m_previous->alsoOnClicker(Qt::Key_PageUp)->makeRepeatable();
    m_next->makePrimary()->alsoOnClicker(Qt::Key_PageDown)->makeRepeatable();
    return makeRow({m_first, m_last, nullptr, m_previous, m_next, m_done->makePrimary()});
}

void ReplayPage::turnTo(qsizetype step)
{
    m_step = step;
    const ReplayView &view = m_steps.at(step);
    m_places->setPlaces(view.places);
    m_sentence->setText(view.sentence);
    m_detail->setText(view.detail);

    const bool atResult = step == m_steps.size() - 1;
    m_first->setEnabled(step > 0);
    m_previous->setEnabled(step > 0);
    m_last->setEnabled(!atResult);
    m_next->setVisible(!atResult);
    m_done->setVisible(atResult);
    (atResult ? m_done : m_next)->setFocus();
    if (isVisible()) {
        announce(m_detail);
        announce(m_sentence);
        m_room.showReplay(view);
    }
}

} // namespace goodcard
