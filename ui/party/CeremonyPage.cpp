#include "ui/party/CeremonyPage.h"

#include "core/common/Text.h"
#include "ui/common/Button.h"
#include "ui/common/PartyWords.h"
#include "ui/common/Widgets.h"
#include "ui/platform/ScreenReader.h"

#include <QBoxLayout>
#include <QShowEvent>

namespace goodcard {

CeremonyPage::CeremonyPage(Desk &desk, Room &room, const Recap &recap)
    : m_room(room)
    , m_ceremony{std::make_shared<Recap>(recap)}
    , m_drawing(new Picture({}, 9))
    , m_title(makeHeading({}, Face::Display, 2.2))
    , m_names(makeHeading({}, Face::Display, 1.8))
    , m_reason(makeText({}, "reason"))
    , m_position(makeNote({}, "position"))
    , m_back(new Button("previousStep", Text::tr("Previous"), isRightToLeft() ? Qt::Key_Right : Qt::Key_Left))
    , m_next(new Button("nextStep", Text::tr("Next")))
{
    setObjectName("ceremonyPage");
    setWindowTitle(tr("Closing ceremony"));
    m_title->setObjectName("honour");
    m_names->setObjectName("honoured");
    for (QLabel *label : {m_title, m_names, m_reason, m_position})
        label->setAlignment(Qt::AlignCenter);
    QBoxLayout *stage = makeColumn({nullptr, m_drawing, m_title, m_names, m_reason, nullptr});
    stage->setAlignment(m_drawing, Qt::AlignHCenter);
    QBoxLayout *controls = makeRow(
        {m_back->alsoOnClicker(Qt::Key_PageUp), m_position, m_next->makePrimary()->alsoOnClicker(Qt::Key_PageDown)});
    controls->setStretchFactor(m_position, 1);
    QBoxLayout *page = makeColumn({new Panel(stage)});
    page->addLayout(controls);
    page->setStretch(0, 1);
    page->setContentsMargins(em(), em(0.6), em(), em(0.8));
    setLayout(page);

    // Enter goes on, also after a click on the other button.
    m_back->setFocusPolicy(Qt::TabFocus);
    connect(m_back, &Button::clicked, this, [this] { turnTo(m_ceremony.position - 1); });
    connect(m_next, &Button::clicked, this, [this, &desk] {
        m_ceremony.step().part == Ceremony::Closing ? desk.closePage() : turnTo(m_ceremony.position + 1);
    });
    m_next->setFocus();
}

void CeremonyPage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        turnTo(m_ceremony.position);
}

void CeremonyPage::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous())
        m_room.narrate({});
}

void CeremonyPage::turnTo(int position)
{
    m_ceremony.position = position;
    const words::Honour said = words::announcement(m_ceremony);
    m_drawing->setDrawing(said.drawing);
    m_title->setText(said.title);
    m_names->setText(said.quote.isEmpty() ? said.who() : said.quote);
    m_reason->setText(said.reason);
    m_position->setText(tr("Step %1 of %2").arg(position + 1).arg(m_ceremony.steps().size()));
    m_back->setEnabled(position > 0);
    m_next->setLabel(m_ceremony.step().part == Ceremony::Closing ? Text::tr("Done") : Text::tr("Next"));
    m_room.showCeremony(m_ceremony);
    m_room.narrate(said.sentence());
    desktop::announce(this, said.sentence());
}

} // namespace goodcard
